import { UserError } from '../loop/errors.ts';
import { rejectionOf, withStartMeasured } from '../loop/evidence.ts';
import { finishRound } from '../loop/finish-round.ts';
import { patchFile, roundFile } from '../loop/layout.ts';
import { isMeasured } from '../loop/measurement.ts';
import { protectedPaths } from '../loop/protect.ts';
import { quotaRefusalIn } from '../loop/quota.ts';
import { lostResult, type Result } from '../loop/result.ts';
import type { SetAside } from '../loop/round.ts';
import { optionsOf } from '../loop/settings.ts';
import { type Claimed, findClaim, type State, withLoop } from '../loop/state.ts';
import { head } from '../loop/text.ts';
import { stop } from '../loop/transitions.ts';
import { commitMessage, roundRecord } from '../render/round.ts';
import type { Decision } from '../store/store.ts';
import { type Edits, PushRefused } from '../store/transport.ts';
import { commit } from './commit.ts';
import { carryOut } from './effects.ts';
import type { Change, Landing, Outcome, Run } from './ports.ts';

interface Received {
  result: Result;
  change?: Change;
}

const REFUSAL_BYTES = 1500;

/** Reads what `work` left. Whatever is wrong with it makes a failed round that names the cause. */
async function receive(run: Run, name: string, { loop, claim }: Claimed): Promise<Received> {
  try {
    const result = await run.results.read();
    if (result.claim !== name) throw new UserError('Its result belongs to another claim.');
    if (!result.changed) return { result };
    const change = await run.repository.openChange(run.results.bundle, claim.tip);
    const forbidden = change.paths.find(protectedPaths(optionsOf(loop).protect));
    if (forbidden) throw new UserError(`Its result changes the protected path ${forbidden}.`);
    return { result, change };
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    return { result: lostResult(name, error.message) };
  }
}

async function place(
  run: Run,
  claimed: Claimed,
  result: Result,
  change: Change,
  refusal?: SetAside,
): Promise<Landing> {
  if (result.failure) return { setAside: { cause: 'failed' } };
  if (refusal) return { setAside: refusal };
  if (optionsOf(claimed.loop).requireApproval && !claimed.loop.approved)
    return { setAside: { cause: 'unapproved' } };
  const rejection = rejectionOf(withStartMeasured(claimed, result.before), result);
  if (rejection) return { setAside: rejection };
  return run.repository.land(change, claimed.claim, claimed.loop.branch, commitMessage(claimed, result));
}

async function hasMoved(run: Run, { loop, claim }: Claimed): Promise<boolean> {
  return (await run.repository.branches()).get(loop.branch) !== (claim.onBranch ? claim.tip : undefined);
}

async function decide(
  run: Run,
  state: State,
  name: string,
  { result, change }: Received,
  refusal?: SetAside,
): Promise<Decision> {
  const claimed = findClaim(state, name);
  if (!claimed) return { state };
  const { loop, claim } = claimed;
  const { update, ...fate }: Landing = change ? await place(run, claimed, result, change, refusal) : {};
  fate.overtaken ??= isMeasured(optionsOf(loop)) && (await hasMoved(run, claimed));

  const files: Edits = new Map();
  if (!result.skipped && !quotaRefusalIn(result))
    files.set(roundFile(loop.id, claim.round), roundRecord(claimed, result));
  if (change && fate.setAside)
    files.set(patchFile(loop.id, claim.round), await run.repository.patchOf(change));
  const now = run.clock.now();
  const finished = finishRound(
    { claim, loop: state.stops.includes(loop.id) ? stop(loop, now) : loop },
    result,
    fate,
    now,
  );
  return { state: withLoop(state, finished), files, refs: update ? [update] : [] };
}

/** Lands the round's commit and its record together, then updates, posts and schedules. */
export async function publish(run: Run, name: string): Promise<Outcome> {
  const claimed = findClaim(await run.store.latest(), name);
  const received = claimed && (await receive(run, name, claimed));
  const land = (refusal?: SetAside): ReturnType<typeof commit> =>
    commit(run, (state) => (received ? decide(run, state, name, received, refusal) : { state }));

  // One refused branch sinks the whole push, so the record then goes alone, with the work as a patch.
  const committed = await land().catch((error: unknown) => {
    if (!(error instanceof PushRefused)) throw error;
    return land({ cause: 'refused', detail: head(error.message, REFUSAL_BYTES) });
  });
  if (!findClaim(committed.before, name))
    run.log.warning(`The claim ${name} is no longer current, so nothing is published.`);
  const { loops, faults } = await carryOut(run, committed);
  return { loops, faults: [...faults, ...committed.after.unreadable.map(({ problem }) => problem)] };
}
