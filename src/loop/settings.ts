import * as z from 'zod';
import { MINUTE } from './duration.ts';
import { UsageError } from './errors.ts';
import { type GivenOptions, givenOptionsSchema } from './options.ts';

/** The sources of a loop's options are stored apart, so that either can change while the other stands. */
export const settingsSchema = z.object({ inputs: givenOptionsSchema, flags: givenOptionsSchema });
export type Settings = z.infer<typeof settingsSchema>;

export type Options = GivenOptions &
  Required<Pick<GivenOptions, 'prompt' | 'maxRounds' | 'wait' | 'timeout'>> & {
    /** `rule`: a stop rule ends it. `count`: it runs every round. `open`: nothing was said. */
    ending: 'rule' | 'count' | 'open';
  };

const DEFAULT_ROUNDS = 10;
const TILLEND_ROUNDS = 50;

/** The options in force: flags beat inputs, which beat the defaults. */
export function optionsOf({ settings }: { settings: Settings }): Options {
  const given = { ...settings.inputs, ...settings.flags };
  const withoutRule = given.maxRounds === undefined ? 'open' : 'count';
  return {
    prompt: '',
    maxRounds: given.tillend ? TILLEND_ROUNDS : DEFAULT_ROUNDS,
    wait: MINUTE,
    timeout: 30 * MINUTE,
    ...given,
    ending: given.tillend ? 'rule' : withoutRule,
  };
}

/** Refuses options that cannot make a working loop. */
export function assertRunnable(settings: Settings): void {
  const options = optionsOf({ settings });
  if (!options.prompt.trim()) throw new UsageError('A loop needs a prompt: say what should be done.');
  if (!options.run) throw new UsageError('Nothing would do the work. Set `run` to a shell command.');
}
