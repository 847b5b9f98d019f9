import { markHandled } from '../loop/cursor.ts';
import { type Loop, threadsOf } from '../loop/loop.ts';
import { type State, withLoop } from '../loop/state.ts';
import { steer } from '../loop/transitions.ts';
import { parseComment } from '../parse/command.ts';
import { readAnswer } from '../parse/reply.ts';
import { keyOf, remarkIn } from './comment-key.ts';
import { type LookUps, lookUpsOnce } from './look-ups.ts';
import type { Comment, Run } from './ports.ts';

const KEPT_REVIEWS = 500;

async function steeredBy(
  run: Run,
  start: Loop,
  comments: Comment[],
): Promise<{ loop: Loop; taken: Comment[] }> {
  const steered = { loop: start, taken: [] as Comment[] };
  for (const comment of comments.toSorted((a, b) => a.createdAt - b.createdAt)) {
    const text = !parseComment(comment.body) && readAnswer(comment.body, '');
    if (!text || !(await run.conversation.canWrite(comment.author))) continue;
    steered.loop = steer(steered.loop, remarkIn(comment, text));
    steered.taken.push(comment);
  }
  return steered;
}

/** Reviews have no listing across the repository, so they are read only before a round or a merge. */
export async function withNewReviews(
  run: Run,
  before: Loop,
  lookUps: LookUps = lookUpsOnce(run),
): Promise<Loop> {
  if (!before.pull) return before;
  const seen = before.seenReviews ?? [];
  const reviews = await lookUps.reviews(before.pull);
  const { loop, taken } = await steeredBy(
    run,
    before,
    reviews.filter(({ id }) => !seen.includes(id)),
  );
  return taken.length > 0
    ? { ...loop, seenReviews: [...seen, ...taken.map(({ id }) => id)].slice(-KEPT_REVIEWS) }
    : loop;
}

/** Takes up what writers said in these feeds while the loop was not listening. */
export async function withWaitingFeedback(
  run: Run,
  state: State,
  before: Loop,
  { feeds, since }: { feeds: Comment['feed'][]; since: number },
): Promise<State> {
  const comments: Comment[] = [];
  for (const thread of threadsOf(before)) {
    for (const feed of feeds)
      if (feed === 'comment' || thread === before.pull?.number)
        comments.push(...(await run.conversation.readThread(thread, feed)));
  }
  const known = new Set([...before.inbox, ...before.decisions].map(({ key }) => key));
  const isWaiting = (comment: Comment): boolean =>
    comment.createdAt >= since && !known.has(keyOf(comment)) && !(keyOf(comment) in state.index.handled);
  const { loop, taken } = await steeredBy(run, before, comments.filter(isWaiting));
  return taken.reduce(
    (next, comment) => markHandled(next, keyOf(comment), comment.createdAt),
    withLoop(state, loop),
  );
}
