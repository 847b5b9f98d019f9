import { UsageError, UserError } from '../loop/errors.ts';
import { hasEnded } from '../loop/loop.ts';
import { goOn } from '../loop/transitions.ts';
import { answerWith, change, continuation, drive } from './drive.ts';
import { inSession } from './session.ts';

/** `untildone resume`: goes on with a loop that is waiting, paused or was interrupted. */
export function resume(id: string | undefined): Promise<number> {
  return inSession(async (session) => {
    const { store, conversation } = session.run;
    const { loops, unreadable } = await store.read();
    const live = loops.filter((each) => !hasEnded(each) && each.id === (id ?? each.id));
    const [loop] = live;
    if (!loop)
      throw new UserError(
        unreadable[0]?.problem ?? `There is no live loop ${id ?? 'here'}. Start one with \`untildone run\`.`,
      );
    if (live.length > 1)
      throw new UsageError(`Say which loop to resume: ${live.map((each) => each.id).join(', ')}.`);

    const text = loop.asking && (await conversation.answerInFile(loop));
    if (text) await change(session, loop.id, answerWith(text));
    else if (loop.status === 'paused') await change(session, loop.id, goOn);
    return drive(session, continuation(loop));
  });
}
