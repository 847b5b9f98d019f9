import { mkdtemp, realpath, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { LocalRepository } from '../git/local-repository.ts';
import { connectLocally, type LocalRun } from '../local/connect.ts';
import { UserError } from '../loop/errors.ts';
import { STATE_BRANCH } from '../loop/layout.ts';
import type { Log } from '../phases/ports.ts';
import { systemClock } from '../process/clock.ts';
import { interruption } from '../process/interruption.ts';
import { logText } from '../render/escape.ts';

export interface Session {
  run: LocalRun;
  repository: LocalRepository;
  signal: AbortSignal;
}

export const EXIT = { complete: 0, error: 1, usage: 2, unfinished: 3 } as const;

export const log: Log = {
  info: (text) => console.log(logText(text)),
  warning: (text) => console.error(logText(`Warning: ${text}`)),
};

/** Runs a command against the repository of the current folder, in a work tree that is removed afterwards. */
export async function inSession(command: (session: Session) => Promise<number>): Promise<number> {
  const { env } = process;
  const repository = await LocalRepository.find(process.cwd(), env);
  const signal = interruption('Interrupted. To go on, run `untildone resume`.');
  const scratch = await realpath(await mkdtemp(join(tmpdir(), 'untildone-')));
  try {
    const run = await connectLocally(repository, { scratch, env, log, signal, clock: systemClock(signal) });
    const { cursors } = (await run.store.read()).index;
    if (Object.keys(cursors).some((workflow) => workflow !== run.workflow.file)) {
      throw new UserError(
        `The local branch ${STATE_BRANCH} is a copy of GitHub's. Rename or delete it to run loops here.`,
      );
    }
    return await command({ run, repository, signal });
  } catch (error) {
    throw signal.aborted ? signal.reason : error;
  } finally {
    await rm(scratch, { recursive: true, force: true });
  }
}
