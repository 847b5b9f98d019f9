import { UsageError } from '../loop/errors.ts';
import { assertRunnable } from '../loop/settings.ts';
import { parseArguments } from '../parse/command.ts';
import { secretsIn } from '../process/secrets.ts';
import { drive } from './drive.ts';
import { inSession, log } from './session.ts';

/** `untildone run`: starts a loop in this repository and sees it through. */
export function run(words: string[]): Promise<number> {
  secretsIn(process.env, undefined).assertNoneIn(words.join(' '), 'The command line');
  const command = parseArguments(words);
  if (command.kind === 'error') throw new UsageError(command.message);
  if (command.kind !== 'start')
    throw new UsageError('Say what should be done: untildone run <prompt> [flags]');
  assertRunnable({ inputs: {}, flags: command.flags });
  return inSession(async (session) => {
    const base = await session.repository.resolve(command.flags.base ?? 'HEAD');
    if (await session.repository.hasUncommittedEdits()) {
      log.warning('You have uncommitted edits. The loop starts from the last commit and will not see them.');
    }
    return drive(session, { kind: 'command', command: { ...command, flags: { ...command.flags, base } } });
  });
}
