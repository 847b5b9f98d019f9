import { UserError } from '../loop/errors.ts';
import { claimName } from '../loop/loop.ts';
import { protectedPaths } from '../loop/protect.ts';
import { lostResult, type Result } from '../loop/result.ts';
import { optionsOf } from '../loop/settings.ts';
import type { Claimed } from '../loop/state.ts';
import type { Change, Run } from './ports.ts';

export interface Received {
  result: Result;
  change?: Change;
}

/** Reads what `work` left. Whatever is wrong with it makes a failed round that names the cause. */
export async function receive(run: Run, { loop, claim }: Claimed): Promise<Received> {
  const name = claimName(loop, claim);
  try {
    const result = await run.results.read();
    if (result.claim !== name) throw new UserError('Its result belongs to another claim.');
    if (!result.changed) return { result };
    const change = await run.changes.fromBundle(run.results.bundle, claim);
    const forbidden = change.paths.find(protectedPaths(optionsOf(loop).protect));
    if (forbidden) throw new UserError(`Its result changes the protected path ${forbidden}.`);
    return { result, change };
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    return { result: lostResult(name, error.message) };
  }
}
