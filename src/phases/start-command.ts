import type { StartCommand } from '../loop/command.ts';
import { UsageError } from '../loop/errors.ts';
import { assertRunnable, overruled } from '../loop/settings.ts';
import type { Start } from '../loop/start.ts';
import { liveLoops, type State } from '../loop/state.ts';
import { head } from '../loop/text.ts';
import { withLeastWait } from '../parse/option-text.ts';
import { code } from '../render/escape.ts';
import { startReply } from '../render/replies.ts';
import { begin } from './begin.ts';
import { withWaitingFeedback } from './feedback.ts';
import type { Obeyed, Sender } from './orders.ts';
import type { Run, Thread } from './ports.ts';

const CONTEXT_BYTES = 16_000;

/** A branch has at most one live loop. */
export function assertBranchIsFree(state: State, branch: string): void {
  const holder = liveLoops(state).find((loop) => loop.branch === branch);
  if (!holder) return;
  throw new UsageError(
    `Loop ${holder.id} is already working on ${code(branch)}. Comment to steer it, or end it first with ${code(`/loop stop ${holder.id}`)}.`,
  );
}

async function onPull(run: Run, state: State, pull: NonNullable<Thread['pull']>): Promise<Partial<Start>> {
  const refuse = (cause: string): UsageError =>
    new UsageError(
      `No loop can work here: ${cause}. Give the command on an issue, and it gets a branch of its own.`,
    );
  if (pull.isFork)
    throw refuse("this pull request comes from a fork, which the workflow's token cannot push to");
  if (!pull.isOpen) throw refuse('this pull request is closed');
  if (pull.head === (await run.delivery.defaultBase())) throw refuse('its head is the default branch');
  assertBranchIsFree(state, pull.head);
  return { branch: pull.head, base: pull.base, pull: { number: pull.number, url: pull.url } };
}

async function placeOf(run: Run, state: State, { thread, at }: Sender): Promise<Partial<Start>> {
  if (thread === undefined) return {};
  const described = await run.conversation.describe(thread);
  if (!described) throw new UsageError('This thread has been deleted.');
  const { title, body, pull } = described;
  const origin = { thread, title, body: head(body, CONTEXT_BYTES) };
  return { origin, listenFrom: at, ...(pull && (await onPull(run, state, pull))) };
}

export async function startFrom(
  run: Run,
  state: State,
  command: StartCommand,
  from: Sender,
): Promise<Obeyed> {
  const { value: flags, notices } = withLeastWait(
    { value: command.flags, notices: command.notices },
    run.leastWait,
  );
  const settings = { spelling: command.spelling, inputs: run.inputs, flags };
  assertRunnable(settings);
  const begun = await begin(run, state, {
    ...(await placeOf(run, state, from)),
    settings,
    startedBy: from.by,
  });
  // "Address the review" is what most loops on a pull request are for.
  const waiting = { feeds: ['inline' as const], since: 0 };
  return {
    state: await withWaitingFeedback(run, begun.state, begun.loop, waiting),
    loopId: begun.loop.id,
    reply: startReply(begun.loop, [...notices, ...overruled(settings)]),
  };
}
