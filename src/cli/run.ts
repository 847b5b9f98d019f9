import type { GivenOptions } from '../loop/options.ts';
import { assertRunnable } from '../loop/settings.ts';
import type { Noticed } from '../parse/option-text.ts';
import { drive } from './drive.ts';
import { inSession, log } from './session.ts';

/** `untildone run`: starts a loop in this repository and sees it through. */
export function run({ value: flags, notices }: Noticed<GivenOptions>): Promise<number> {
  const inputs: GivenOptions = { wait: 0 };
  assertRunnable({ inputs, flags });
  for (const notice of notices) log.warning(notice);
  return inSession(async (session) => {
    const base = await session.repository.resolve(flags.base ?? 'HEAD');
    if (await session.repository.hasUncommittedEdits()) {
      log.warning('You have uncommitted edits. The loop starts from the last commit and will not see them.');
    }
    return drive(session, { kind: 'start', settings: { inputs, flags: { ...flags, base } } });
  });
}
