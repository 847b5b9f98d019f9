import { messageOf, PassingError, UserError } from '../loop/errors.ts';
import { hasEnded, type Loop, nextRound } from '../loop/loop.ts';
import { changedLoops, findLoop, type Message, type State } from '../loop/state.ts';
import type { RunRef } from '../loop/stored.ts';
import type { Committed } from '../store/store.ts';
import type { Outcome, Run } from './ports.ts';
import { type Receipt, recordReceipts } from './receipts.ts';

/** What is left to do in the outside world. */
export interface Errands {
  loops: Loop[];
  messages: Message[];
  /** Whether another run may have tried before. */
  again: boolean;
}

/** A fault that a later run will not meet is only a warning. The errand stays due either way. */
function note(run: Run, faults: string[], error: unknown): void {
  if (error instanceof UserError) faults.push(error.message);
  else if (error instanceof PassingError) run.log.warning(`${error.message} A later run will try again.`);
  else throw error;
}

async function serve(
  run: Run,
  state: State,
  start: Loop,
  errands: Errands,
  faults: string[],
): Promise<Receipt> {
  const receipt: Receipt = { loop: start, learned: {}, posted: [], finished: false };
  const loop = (): Loop => ({ ...start, ...receipt.learned });
  try {
    try {
      receipt.learned = await run.delivery.show(start);
    } catch (error) {
      // A refused pull request must not silence the loop, but a late one, or its last update, is worth waiting for.
      if ((start.pullOwed || hasEnded(start)) && !(error instanceof UserError)) throw error;
      note(run, faults, error);
    }
    await run.delivery.showCheck(start).catch((error: unknown) => note(run, faults, error));
    const due = state.index.outbox.filter(({ loopId }) => loopId === start.id);
    for (const message of due.filter(({ id }) => errands.messages.some((own) => own.id === id))) {
      const ownIssue = await run.conversation.ensureThread(loop());
      if (ownIssue) receipt.learned = { ...receipt.learned, ownIssue };
      receipt.posted.push({ message, as: await run.conversation.post(message, loop(), errands.again) });
    }
    if (hasEnded(start) && !loop().pullOwed && receipt.posted.length === due.length) {
      await run.conversation.leave(loop());
      receipt.finished = true;
    }
  } catch (error) {
    note(run, faults, error);
  }
  return receipt;
}

/** Shows each loop's work, posts its comments, and records what was done. */
export async function runErrands(run: Run, state: State, errands: Errands): Promise<Outcome> {
  const faults: string[] = [];
  const replied: Message[] = [];
  for (const message of errands.messages.filter(({ kind }) => kind === 'reply')) {
    await run.conversation.reply(message, errands.again).then(
      () => replied.push(message),
      (error: unknown) => note(run, faults, error),
    );
  }
  const receipts: Receipt[] = [];
  for (const loop of errands.loops) receipts.push(await serve(run, state, loop, errands, faults));
  try {
    await run.store.transact((current) => recordReceipts(current, receipts, replied));
  } catch (error) {
    note(run, faults, error);
  }
  return { loops: receipts.map(({ loop, learned }) => ({ ...loop, ...learned })), faults };
}

async function dispatch(run: Run, loop: Loop): Promise<void> {
  try {
    await run.scheduler.dispatch(loop);
    run.log.info(`Dispatched round ${nextRound(loop)} of ${loop.id}.`);
  } catch (error) {
    run.log.warning(
      `Round ${nextRound(loop)} of ${loop.id} was not dispatched, so it waits for cron. ${messageOf(error)}`,
    );
  }
}

export async function cancelRun(run: Run, other: RunRef): Promise<void> {
  await run.scheduler.cancel(other).catch((error: unknown) => {
    run.log.warning(
      `Run ${other.id} was not cancelled, but nothing of it will be published. ${messageOf(error)}`,
    );
  });
}

/** Does what a committed change calls for. */
export async function carryOut(run: Run, { before, after }: Committed): Promise<Outcome> {
  const changed = changedLoops(before, after);
  const messages = after.index.outbox.filter((message) => !before.index.outbox.includes(message));
  const looksDifferent = (loop: Loop): boolean => {
    const earlier = findLoop(before, loop.id);
    return (
      earlier?.status !== loop.status ||
      earlier.rounds.length !== loop.rounds.length ||
      earlier.quotaRefusals !== loop.quotaRefusals ||
      messages.some(({ loopId }) => loopId === loop.id)
    );
  };
  const served = await runErrands(run, after, {
    loops: changed.filter(looksDifferent),
    messages,
    again: false,
  });

  const woken = changed.filter(
    ({ id, wokenAt }) => wokenAt !== undefined && wokenAt !== findLoop(before, id)?.wokenAt,
  );
  for (const loop of woken) await dispatch(run, loop);
  return { ...served, loops: [...served.loops, ...changed.filter((loop) => !looksDifferent(loop))] };
}
