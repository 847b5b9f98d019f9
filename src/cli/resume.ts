import { drivers } from '../local/footprint.ts';
import type { Control } from '../loop/command.ts';
import { UsageError } from '../loop/errors.ts';
import { LOOP_ID } from '../loop/loop.ts';
import { parseFlags } from '../parse/command.ts';
import { replyTo } from './answers.ts';
import { continuation, drive, takenError } from './drive.ts';
import { EXIT } from './exit.ts';
import { chosenLoop } from './loops.ts';
import { screen } from './screen.ts';
import { inSession, type Session } from './session.ts';
import { secretsOf, takeTerminalFlags } from './terminal-flags.ts';
import { withLoops } from './with-loops.ts';

async function resumeHere(session: Session, control: Extract<Control, { kind: 'resume' }>): Promise<number> {
  const { run, repository, footprint } = session;
  const loop = await chosenLoop(run, 'resume', control.loopId);
  const pid = (await drivers(repository.home)).get(loop.id);
  if (pid) throw takenError(loop.id, pid);
  footprint.drives(loop.id);

  const text = loop.status !== 'running' && loop.asking && (await run.conversation.answerInFile(loop));
  const hasFlags = Object.keys(control.flags).length > 0;
  if (text && hasFlags) throw new UsageError('Resume once without flags, so that your answer is taken.');
  if (!hasFlags) for (const notice of control.notices) screen.warning(notice);
  if (text) return drive(session, { kind: 'command', command: replyTo(loop, run.secrets.mask(text)) });
  // A question is asked again, not skipped.
  if (!hasFlags && (loop.status === 'running' || loop.status === 'hil:pending'))
    return drive(session, continuation(loop));
  const notices = hasFlags ? control.notices : [];
  return drive(session, { kind: 'command', command: { ...control, loopId: loop.id, notices } });
}

/** `untildone resume`: goes on with a loop that is waiting, paused, interrupted or has ended. */
export function resume(argv: string[]): Promise<number> {
  const { flags: own, rest } = takeTerminalFlags(argv);
  if (own.file) throw new UsageError('`--file` starts a loop: `untildone run --file <loop file>`.');
  secretsOf(own).assertNoneIn(rest.join(' '), 'The command line');
  const loopId = LOOP_ID.test(rest[0]?.toLowerCase() ?? '') ? rest[0] : undefined;
  const words = rest.slice(loopId ? 1 : 0);
  const parsed = parseFlags(words);
  if ('message' in parsed) throw new UsageError(parsed.message);
  const control = { kind: 'resume', loopId, flags: parsed.value, notices: parsed.notices } as const;
  if (!own.repo) return inSession(own, (session) => resumeHere(session, control));

  return withLoops(own, async (loops) => {
    for (const notice of control.notices) screen.warning(notice);
    screen.info(await loops.control(await chosenLoop(loops, 'resume', loopId), control, words));
    return EXIT.complete;
  });
}
