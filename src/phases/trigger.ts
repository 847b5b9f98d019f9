import type { Command } from '../loop/command.ts';
import type { Declaration } from '../loop/declared.ts';
import { type Continuation, type QueuedLoop, queue, whyStale } from '../loop/schedule.ts';
import { mapLoops, type State } from '../loop/state.ts';
import type { Decision } from '../store/store.ts';
import type { RefUpdate } from '../store/transport.ts';
import { beginDeclared } from './begin.ts';
import { obey } from './obey.ts';
import type { Obeyed } from './orders.ts';
import type { Run } from './ports.ts';

/** Why the run started. Whatever the reason, it reads the state and new comments. */
export type Trigger =
  | { kind: 'event' }
  | { kind: 'cron' }
  | { kind: 'manual' }
  | { kind: 'command'; command: Command }
  | ({ kind: 'continue' } & Continuation);

export interface Request {
  trigger: Trigger;
  actor: string | undefined;
  declaration: Declaration | undefined;
}

export interface Choice extends Decision, Pick<Obeyed, 'reply' | 'loopId' | 'cancel'> {
  refs: RefUpdate[];
  notes: string[];
  /** The loops whose round this run may take, the most deserving first. */
  candidates: QueuedLoop[];
}

/** Serves the trigger, which may start a loop, and says which rounds the run may take. `wokenAt` is the wake-up that it answers. */
export async function choose(
  run: Run,
  state: State,
  { trigger, actor, declaration }: Request,
  { wokenAt, mayPush }: { wokenAt: number | undefined; mayPush: boolean },
): Promise<Choice> {
  const own = (of: State): QueuedLoop[] =>
    queue(of).filter(({ workflow }) => workflow.file === run.workflow.file);
  const due = (of: State): QueuedLoop[] => own(of).filter(({ nextRunAt }) => nextRunAt <= run.clock.now());
  const only = (of: State, id: string): QueuedLoop[] => due(of).filter((loop) => loop.id === id);
  const plain = { state, refs: [], notes: [], candidates: due(state) };

  if (trigger.kind === 'continue') {
    const stale = whyStale(state, trigger);
    if (stale) return { ...plain, notes: [`This run is stale: ${stale}.`], candidates: [] };
    const isSpent = (id: string, at: number | undefined): boolean =>
      id === trigger.loopId && at !== undefined && at === wokenAt;
    const next = mapLoops(state, (loop) =>
      isSpent(loop.id, loop.wokenAt) ? { ...loop, wokenAt: undefined } : loop,
    );
    return { ...plain, state: next, candidates: only(next, trigger.loopId) };
  }
  if (trigger.kind === 'command') {
    const obeyed = await obey(run, state, trigger.command, { by: actor });
    return { ...plain, ...obeyed, candidates: obeyed.loopId ? only(obeyed.state, obeyed.loopId) : [] };
  }
  if (trigger.kind === 'manual' && own(state).length > 0) return { ...plain, candidates: own(state) };
  if (trigger.kind === 'event' || !declaration) return plain;

  const begun = await beginDeclared(run, state, declaration, {
    byPerson: trigger.kind === 'manual',
    actor,
    mayPush,
  });
  if ('whyNot' in begun) return { ...plain, notes: [begun.whyNot] };
  return { ...plain, state: begun.state, refs: begun.refs, candidates: only(begun.state, begun.loop.id) };
}
