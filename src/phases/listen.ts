import { markHandled, windowStart } from '../loop/cursor.ts';
import { messageOf, PassingError, UserError } from '../loop/errors.ts';
import { liveLoopsOn, type State } from '../loop/state.ts';
import { keyOf } from './comment-key.ts';
import { withMessages } from './commit.ts';
import { heed, type Meaning, meaningOf } from './heed.ts';
import type { Obeyed } from './orders.ts';
import type { Comment, Listing, Run } from './ports.ts';

export interface Inbound extends Listing {
  readAt: number;
}

type Handled = Omit<Obeyed, 'state'> & { comment: Comment; refused?: boolean };

export interface Heard {
  state: State;
  handled: Handled[];
  faults: string[];
  /** How far the cursor may move: it never passes a comment that is undecided. */
  decidedUpTo: number;
}

export async function readComments(run: Run, state: State): Promise<Inbound> {
  const since = windowStart(state.index, run.workflow.file, run.clock.now());
  const listing = await run.conversation.read(since, { inline: state.loops.some((loop) => loop.pull) });
  const readAt = run.clock.now();
  // The reply may have put back a fast clock, by which the listing began too late.
  const fellShort = windowStart(state.index, run.workflow.file, readAt) < since;
  return fellShort ? readComments(run, state) : { ...listing, readAt };
}

/** Until a question is known to be posted, an answer cannot be told from an earlier remark. */
function awaitsPosting(state: State, comment: Comment): boolean {
  return liveLoopsOn(state, comment.thread).some(({ asking }) => asking && !asking.posted);
}

/** A loop can be stopped or looked at whatever else is stuck. */
function goesFirst(meaning: Meaning, state: State, comment: Comment): boolean {
  const isUrgent = meaning.kind === 'command' && ['stop', 'status'].includes(meaning.command.kind);
  return isUrgent && liveLoopsOn(state, comment.thread).length > 0;
}

/** Gives each new comment its effect, in order. */
export async function hear(run: Run, start: State, inbound: Inbound): Promise<Heard> {
  const since = windowStart(start.index, run.workflow.file, inbound.readAt);
  // A loop that cannot be read may be waiting for any of these comments.
  const decidedUpTo = start.unreadable.length > 0 ? since : inbound.readAt;
  const heard: Heard = { state: start, handled: [], faults: [], decidedUpTo };
  const held = new Set<number>();
  const leftToAnother = new Set<number>();
  const hold = (comment: Comment): void => {
    held.add(comment.thread);
    heard.decidedUpTo = Math.min(heard.decidedUpTo, comment.createdAt);
  };

  const take = async (comment: Comment, key: string): Promise<void> => {
    const { state } = heard;
    const { thread } = comment;
    const meaning = meaningOf(run, state, comment);
    if (meaning?.kind === 'not-ours') leftToAnother.add(thread);
    if (!meaning || meaning.kind === 'not-ours') return;
    // What follows a start is about the loop that another workflow has yet to start.
    if (leftToAnother.has(thread) && liveLoopsOn(state, thread).length === 0) return;
    if ((held.has(thread) || awaitsPosting(state, comment)) && !goesFirst(meaning, state, comment))
      return hold(comment);
    if (!(await run.conversation.canWrite(comment.author))) return;

    const { state: next, ...effects } = await heed(run, state, comment, meaning);
    const replies = effects.reply ? [{ kind: 'reply' as const, thread, body: effects.reply }] : [];
    heard.state = markHandled(withMessages(run, next, replies), key, comment.createdAt);
    heard.handled.push({ ...effects, comment });
  };

  for (const comment of inbound.comments) {
    const key = keyOf(comment);
    if (comment.createdAt < since || key in heard.state.index.handled) continue;
    await take(comment, key).catch((error: unknown) => {
      const left = `A comment by ${comment.author} is left for a later run. ${messageOf(error)}`;
      if (error instanceof UserError) heard.faults.push(left);
      else if (error instanceof PassingError) run.log.warning(left);
      else throw error;
      hold(comment);
    });
  }
  return heard;
}
