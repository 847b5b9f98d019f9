import { UsageError, UserError } from '../loop/errors.ts';
import { LOOP_ID, type Loop } from '../loop/loop.ts';
import { liveLoops } from '../loop/state.ts';
import { parseFlags } from '../parse/command.ts';
import { recall } from '../phases/history.ts';
import { secretsIn } from '../process/secrets.ts';
import { commandIn, continuation, drive } from './drive.ts';
import { inSession, log, type Session } from './session.ts';

async function chosenLoop({ run }: Session, id: string | undefined): Promise<Loop> {
  const state = await run.store.read();
  const loops = id ? [await recall(run, state, id)] : liveLoops(state);
  const [loop] = loops;
  if (loops.length > 1)
    throw new UsageError(`Say which loop to resume: ${loops.map((each) => each?.id).join(', ')}.`);
  if (loop) return loop;
  throw new UserError(
    state.unreadable[0]?.problem ??
      `There is no ${id ? `loop ${id}` : 'live loop here'}. Start one with \`untildone run\`, or give the id of one that has ended.`,
  );
}

/** `untildone resume`: goes on with a loop that is waiting, paused, interrupted or has ended. */
export function resume(words: string[]): Promise<number> {
  secretsIn(process.env, undefined).assertNoneIn(words.join(' '), 'The command line');
  const id = LOOP_ID.test(words[0] ?? '') ? words[0] : undefined;
  const parsed = parseFlags(words.slice(id ? 1 : 0));
  if ('message' in parsed) throw new UsageError(parsed.message);
  const { value: flags, notices } = parsed;

  return inSession(async (session) => {
    const loop = await chosenLoop(session, id);
    const text = loop.asking && (await session.run.conversation.answerInFile(loop));
    const hasFlags = Object.keys(flags).length > 0;
    if (text && hasFlags) throw new UsageError('Resume once without flags, so that your answer is taken.');
    for (const notice of notices) log.warning(notice);
    if (text) return drive(session, { kind: 'command', command: commandIn(session, text, loop) });
    // A question is asked again, not skipped.
    if (!hasFlags && (loop.status === 'running' || loop.status === 'hil:pending'))
      return drive(session, continuation(loop));
    return drive(session, { kind: 'command', command: { kind: 'resume', loopId: loop.id, flags, notices } });
  });
}
