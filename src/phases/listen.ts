import { markHandled, windowStart } from '../loop/cursor.ts';
import { messageOf } from '../loop/errors.ts';
import type { Loop } from '../loop/loop.ts';
import { liveLoopOn, type State, withLoop } from '../loop/state.ts';
import { answer, steer } from '../loop/transitions.ts';
import { readAnswer } from '../parse/reply.ts';
import { questionComment } from '../render/question.ts';
import type { Comment, Listing, Run } from './ports.ts';

export interface Inbound extends Listing {
  readAt: number;
}

export interface Heard {
  state: State;
  handled: Comment[];
  /** How far the cursor may move: it never passes a comment that is undecided. */
  decidedUpTo: number;
}

export async function readComments(run: Run, state: State): Promise<Inbound> {
  const since = windowStart(state.index, run.workflow.file, run.clock.now());
  const listing = await run.conversation.read(since, { inline: state.loops.some((loop) => loop.pull) });
  return { ...listing, readAt: run.clock.now() };
}

function cameAfterQuestion({ asking }: Loop, comment: Comment): boolean {
  if (!asking?.posted) return false;
  // Times are in whole seconds, so ids tell the order where they can.
  return comment.feed === 'comment' ? comment.id > asking.posted.id : comment.createdAt >= asking.posted.at;
}

/** A writer's comment answers a waiting loop, and steers any other. */
function afterComment(run: Run, loop: Loop, comment: Comment): Loop {
  const text = readAnswer(comment.body, loop.asking ? questionComment(loop, run.repoUrl) : '');
  if (!text) return loop;
  const remark = { by: comment.author, text, where: comment.where };
  return cameAfterQuestion(loop, comment) ? answer(loop, remark, run.clock.now()) : steer(loop, remark);
}

/** Gives each new comment its effect, in order. */
export async function hear(run: Run, start: State, inbound: Inbound): Promise<Heard> {
  const since = windowStart(start.index, run.workflow.file, inbound.readAt);
  // A loop that cannot be read may be waiting for any of these comments.
  const heard: Heard = {
    state: start,
    handled: [],
    decidedUpTo: start.unreadable.length > 0 ? since : inbound.readAt,
  };
  const heldThreads = new Set<number>();
  const hold = (comment: Comment): void => {
    heldThreads.add(comment.thread);
    heard.decidedUpTo = Math.min(heard.decidedUpTo, comment.createdAt);
  };

  for (const comment of inbound.comments) {
    const key = `${comment.feed}:${comment.id}`;
    const loop = liveLoopOn(heard.state, comment.thread);
    if (!loop || comment.createdAt < since || key in heard.state.index.handled) continue;
    // Until the question is known to be posted, an answer cannot be told from an earlier remark.
    if (heldThreads.has(comment.thread) || (loop.asking && !loop.asking.posted)) {
      hold(comment);
      continue;
    }
    const next = afterComment(run, loop, comment);
    try {
      if (next === loop || !(await run.conversation.canWrite(comment.author))) continue;
    } catch (error) {
      run.log.warning(`A comment by ${comment.author} is left for a later run. ${messageOf(error)}`);
      hold(comment);
      continue;
    }
    heard.state = markHandled(withLoop(heard.state, next), key, comment.createdAt);
    heard.handled.push(comment);
  }
  return heard;
}
