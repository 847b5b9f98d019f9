import { moveCursor } from '../loop/cursor.ts';
import type { Declaration } from '../loop/declared.ts';
import { formatDuration } from '../loop/duration.ts';
import {
  type Continuation,
  freeSlots,
  LONGEST_SLEEP,
  type QueuedLoop,
  queue,
  whyStale,
} from '../loop/schedule.ts';
import type { Settings } from '../loop/settings.ts';
import { changedLoops, findLoop, mapLoops, type State } from '../loop/state.ts';
import { stop } from '../loop/transitions.ts';
import type { Decision } from '../store/store.ts';
import type { RefUpdate } from '../store/transport.ts';
import { begin, beginDeclared } from './begin.ts';
import { claim } from './claim.ts';
import { commit } from './commit.ts';
import { carryOut } from './effects.ts';
import { hear, type Inbound, readComments } from './listen.ts';
import type { Comment, Outcome, Run } from './ports.ts';
import { deadClaims, failDeadClaims, recover } from './recover.ts';

/** Why the run started. Whatever the reason, it reads the state and new comments. */
export type Trigger =
  | { kind: 'event' }
  | { kind: 'cron' }
  | { kind: 'manual' }
  | { kind: 'start'; settings: Settings }
  | ({ kind: 'continue' } & Continuation);

export interface Request {
  trigger: Trigger;
  actor: string | undefined;
  declaration: Declaration | undefined;
}

export interface Plan extends Outcome {
  claim: string | undefined;
  /** Why the run did less than it might have. */
  notes: string[];
}

interface Facts {
  inbound: Inbound;
  dead: string[];
  /** The wake-up that this run is the answer to. */
  wokenAt: number | undefined;
}

interface Choice extends Decision {
  refs: RefUpdate[];
  notes: string[];
  /** The loops whose round this run may take, the most deserving first. */
  candidates: QueuedLoop[];
}

/** Serves the trigger, which may start a loop, and says which rounds the run may take. */
async function choose(
  run: Run,
  state: State,
  { trigger, actor, declaration }: Request,
  facts: Facts,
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
      id === trigger.loopId && at !== undefined && at === facts.wokenAt;
    const next = mapLoops(state, (loop) =>
      isSpent(loop.id, loop.wokenAt) ? { ...loop, wokenAt: undefined } : loop,
    );
    return { ...plain, state: next, candidates: only(next, trigger.loopId) };
  }
  if (trigger.kind === 'start') {
    const begun = await begin(run, state, { settings: trigger.settings, startedBy: actor });
    return { ...plain, state: begun.state, candidates: only(begun.state, begun.loop.id) };
  }
  if (trigger.kind === 'manual' && own(state).length > 0) return { ...plain, candidates: own(state) };
  if (trigger.kind === 'event' || !declaration) return plain;

  const begun = await beginDeclared(run, state, declaration, { byPerson: trigger.kind === 'manual', actor });
  if ('whyNot' in begun) return { ...plain, notes: [begun.whyNot] };
  return { ...plain, state: begun.state, refs: begun.refs, candidates: only(begun.state, begun.loop.id) };
}

interface Planned extends Decision {
  claim?: string;
  notes: string[];
  handled: Comment[];
}

async function decide(run: Run, before: State, request: Request, facts: Facts): Promise<Planned> {
  const now = run.clock.now();
  const stopped = mapLoops(before, (loop) => (before.stops.includes(loop.id) ? stop(loop, now) : loop));
  const heard = await hear(run, failDeadClaims(stopped, facts.dead, now), facts.inbound);
  const { candidates, ...choice } = await choose(run, heard.state, request, facts);
  let planned: Planned = { ...choice, handled: heard.handled };

  for (const loop of candidates) {
    if (freeSlots(planned.state, run.maxParallel) === 0) {
      planned.notes.push(`Loop ${loop.id} waits for a free slot: \`max-parallel\` is ${run.maxParallel}.`);
      break;
    }
    planned = {
      ...planned,
      ...(await claim(run, planned.state, loop, { declaration: request.declaration, refs: choice.refs })),
    };
    if (planned.claim) break;
  }
  // An idle run writes nothing, so the cursor moves only along with something else, or to shorten a long listing.
  const writes = planned.state.index !== before.index || changedLoops(before, planned.state).length > 0;
  if (!writes && !facts.inbound.long) return planned;
  return { ...planned, state: moveCursor(planned.state, run.workflow.file, heard.decidedUpTo) };
}

/** How long a continuation should sleep for its round to be due. */
function timeToSleep(run: Run, state: State, trigger: Trigger): number {
  if (trigger.kind !== 'continue' || whyStale(state, trigger) || state.stops.includes(trigger.loopId))
    return 0;
  const nextRunAt = findLoop(state, trigger.loopId)?.nextRunAt ?? 0;
  return Math.min(nextRunAt - run.clock.now(), LONGEST_SLEEP);
}

/** Reads the state and new comments, acts on them, and claims at most one round. */
export async function plan(run: Run, request: Request): Promise<Plan> {
  const { trigger } = request;
  let state = await run.store.read();
  const wokenAt = trigger.kind === 'continue' ? findLoop(state, trigger.loopId)?.wokenAt : undefined;
  // This comes before any sleep because it also sets the clock by the server's.
  let inbound = await readComments(run, state);
  const sleep = timeToSleep(run, state, trigger);
  if (sleep > 0) {
    run.log.info(`Waiting ${formatDuration(sleep)} for the next round.`);
    await run.clock.sleep(sleep);
    state = await run.store.read();
    inbound = await readComments(run, state);
  }

  const recovered = await recover(run);
  const facts: Facts = { inbound, wokenAt, dead: await deadClaims(run, state) };
  const committed = await commit(run, (current) => decide(run, current, request, facts));
  const { loops, faults } = await carryOut(run, committed);
  for (const comment of committed.decision.handled) await run.conversation.acknowledge(comment);

  return {
    claim: committed.decision.claim,
    notes: committed.decision.notes,
    loops: [...loops, ...recovered.loops.filter(({ id }) => !loops.some((loop) => loop.id === id))],
    faults: [...recovered.faults, ...faults, ...committed.after.unreadable.map(({ problem }) => problem)],
  };
}
