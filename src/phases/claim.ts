import { type Declaration, recordDeclared } from '../loop/declared.ts';
import { limitReached } from '../loop/limits.ts';
import { claimName, type Loop } from '../loop/loop.ts';
import { whyNotRunnable } from '../loop/settings.ts';
import { baseCommit } from '../loop/start.ts';
import { type State, withLoop } from '../loop/state.ts';
import { claimRound, halt, pauseFor, type StartingPoint } from '../loop/transitions.ts';
import type { RefUpdate } from '../store/transport.ts';
import type { Run } from './ports.ts';

async function startingPoint(run: Run, loop: Loop, refs: RefUpdate[]): Promise<StartingPoint | undefined> {
  const tips = await run.repository.branches();
  const base = baseCommit(loop.base, tips);
  if (!base) return undefined;
  const tip = refs.find(({ branch }) => branch === loop.branch)?.to ?? tips.get(loop.branch);
  return { tip: tip ?? base, onBranch: tip !== undefined, base };
}

/** Takes the loop's next round for this run, unless a limit forbids it. `refs` are about to be pushed. */
export async function claim(
  run: Run,
  start: State,
  due: Loop,
  { declaration, refs }: { declaration: Declaration | undefined; refs: RefUpdate[] },
): Promise<{ state: State; claim?: string }> {
  const declared = declaration && declaration.key === due.declaredAs;
  // Edits to the workflow apply from the next round, unless they would leave the loop unable to run.
  const edited = { ...due.settings, inputs: declared ? declaration.inputs : run.inputs };
  const settings = (due.declaredAs && !declared) || whyNotRunnable(edited) ? due.settings : edited;
  const loop: Loop = { ...due, settings, workflow: run.workflow };
  const state = declared ? recordDeclared(start, declaration, loop) : start;

  const limit = limitReached(loop, run.clock.now());
  if (limit)
    return { state: withLoop(state, halt(loop, { status: 'capped', reason: limit }, run.clock.now())) };
  const from = await startingPoint(run, loop, refs);
  if (!from)
    return {
      state: withLoop(
        state,
        pauseFor(loop, 'setup', `Its base, ${loop.base}, no longer exists.`, run.clock.now()),
      ),
    };
  const claimed = claimRound(loop, { id: run.newId(), run: run.ref }, from, run.clock.now());
  return { state: withLoop(state, claimed), claim: claimed.claim && claimName(claimed, claimed.claim) };
}
