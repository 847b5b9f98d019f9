import * as z from 'zod';
import { MINUTE } from './duration.ts';
import { UsageError } from './errors.ts';
import { type GivenOptions, givenOptionsSchema } from './options.ts';
import { SPELLINGS, spellingSchema } from './spellings.ts';

/** The sources of a loop's options are stored apart, so that either can change while the other stands. */
export const settingsSchema = z.object({
  spelling: spellingSchema.optional(),
  inputs: givenOptionsSchema,
  flags: givenOptionsSchema,
});
export type Settings = z.infer<typeof settingsSchema>;

export type Options = GivenOptions &
  Required<Pick<GivenOptions, 'prompt' | 'maxRounds' | 'wait' | 'timeout'>> & {
    /** `rule`: a stop rule ends it. `count`: it runs every round. `open`: nothing was said. */
    ending: 'rule' | 'count' | 'open';
  };

const DEFAULT_ROUNDS = 10;
const TILLEND_ROUNDS = 50;
const CONVERGE_ROUNDS = 5;

function hasStopRule({ tillend, converge, until }: GivenOptions): boolean {
  return Boolean(tillend || converge || until);
}

/** The options in force: flags beat inputs, which beat the spelling's defaults. */
export function optionsOf({ settings }: { settings: Settings }): Options {
  const { byDefault, wait, mostRounds } = SPELLINGS[settings.spelling ?? '/loop'];
  const given = { ...settings.inputs, ...settings.flags };
  if (byDefault === 'converge' && !hasStopRule(given)) given.converge ??= true;

  const unlessConverging = given.tillend ? TILLEND_ROUNDS : DEFAULT_ROUNDS;
  const rounds = given.converge || byDefault === 'converge' ? CONVERGE_ROUNDS : unlessConverging;
  const withoutRule = byDefault === 'open' && given.maxRounds === undefined ? 'open' : 'count';
  return {
    prompt: '',
    wait,
    timeout: 30 * MINUTE,
    ...given,
    maxRounds: Math.min(given.maxRounds ?? rounds, mostRounds),
    ending: hasStopRule(given) ? 'rule' : withoutRule,
  };
}

/** Why these options cannot make a working loop, or nothing if they can. */
export function whyNotRunnable(settings: Settings): string | undefined {
  const options = optionsOf({ settings });
  if (!options.prompt.trim()) return 'A loop needs a prompt: say what should be done.';
  if (!options.run) return 'Nothing would do the work. Set `run` to a shell command.';
  return undefined;
}

export function assertRunnable(settings: Settings): void {
  const problem = whyNotRunnable(settings);
  if (problem) throw new UsageError(problem);
}
