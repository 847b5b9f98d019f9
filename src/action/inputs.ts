import { MINUTE } from '../loop/duration.ts';
import { UsageError } from '../loop/errors.ts';
import { duration, onOrOff, text, wholeNumber } from '../loop/option-values.ts';
import { type GivenOptions, LOOP_OPTIONS, type OptionTable } from '../loop/options.ts';
import { readOptions, withLeastWait } from '../parse/option-text.ts';

/** The inputs that are about the run and not about a loop. */
export const ACTION_OPTIONS = {
  token: { kind: text('token'), help: 'The token for the API and for git.' },
  command: { kind: text('command'), help: "A command. By default, the dispatch's `command` input." },
  commentCommands: {
    kind: onOrOff,
    help: 'Whether this workflow starts loops from comments. By default it does, unless `prompt` is set.',
  },
  chainWithin: {
    kind: duration(0),
    help: 'A round due within this time gets a run dispatched for it. Later ones, and all with 0, are left to cron.',
  },
  maxParallel: { kind: wholeNumber(1, 100), help: 'How many rounds may run at once in the repository.' },
} as const satisfies OptionTable;

export const LEAST_WAIT = MINUTE;

export interface Inputs {
  token: string;
  command: string | undefined;
  commentCommands: boolean;
  chainWithin: number;
  maxParallel: number;
  loop: GivenOptions;
  notices: string[];
}

export function readInputs(input: (name: string) => string): Inputs {
  const action = readOptions(ACTION_OPTIONS, input);
  const loop = withLeastWait(readOptions(LOOP_OPTIONS, input), LEAST_WAIT);
  const { token, command, chainWithin = 15 * MINUTE, maxParallel = 3 } = action.value;
  if (!token)
    throw new UsageError(
      "`token` is empty. Leave it out to use the workflow's own, or check the secret's name.",
    );
  return {
    token,
    command,
    commentCommands: action.value.commentCommands ?? !loop.value.prompt,
    chainWithin,
    maxParallel,
    loop: loop.value,
    notices: [...action.notices, ...loop.notices],
  };
}
