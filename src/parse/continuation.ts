import { UsageError } from '../loop/errors.ts';
import { LOOP_ID } from '../loop/loop.ts';
import type { Continuation } from '../loop/schedule.ts';

export function parseContinuation(command: string): Continuation {
  const value = (flag: string): string | undefined =>
    new RegExp(`(?:^|\\s)--${flag}[ =](\\S+)`).exec(command)?.[1];
  const [loopId, round] = [value('loop'), value('rep')];
  if (!loopId || !round)
    throw new UsageError('`--loop` and `--rep` go together: `--loop <id> --rep <round>`.');
  if (!LOOP_ID.test(loopId)) throw new UsageError('`--loop` must be a loop id, such as `fix-lint-3`.');
  if (!/^[1-9]\d*$/.test(round)) throw new UsageError('`--rep` must be a round number, 1 or more.');
  return { loopId, round: Number(round) };
}
