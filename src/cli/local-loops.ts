import { drivers } from '../local/footprint.ts';
import type { Control } from '../loop/command.ts';
import { messageOf, UsageError } from '../loop/errors.ts';
import { hasEnded, type Loop } from '../loop/loop.ts';
import { findLoop } from '../loop/state.ts';
import { commit } from '../phases/commit.ts';
import { applyControl } from '../phases/control.ts';
import { cancelRun, carryOut } from '../phases/effects.ts';
import { inTerminalWords, terminalSummary } from '../render/terminal.ts';
import { nextStep, type Place } from '../render/terminal-status.ts';
import type { Loops } from './loops.ts';
import { screen } from './screen.ts';
import { inSession, type Session } from './session.ts';
import type { TerminalFlags } from './terminal-flags.ts';

function whatWasDone(before: Loop, control: Control): string {
  if (control.kind === 'stop') return `Loop ${before.id} is stopping.`;
  if (control.kind === 'approve') return `Loop ${before.id} has your approval.`;
  if (control.kind === 'reject') return `The proposals of loop ${before.id} are rejected.`;
  return before.asking
    ? `Loop ${before.id} has your answer.`
    : `Loop ${before.id} had asked nothing, so its next round gets this as a remark.`;
}

async function obey({ run, bell }: Session, before: Loop, given: Control): Promise<Loop> {
  // Nothing would ever finish the round of a command that was killed.
  const isOrphaned = before.claim && (await run.scheduler.hasEnded(before.claim.run));
  const control = given.kind === 'stop' && isOrphaned ? { ...given, now: true } : given;
  const committed = await commit(run, (state) => applyControl(run, state, control, { by: undefined })).catch(
    (error: unknown) => {
      throw error instanceof UsageError ? new UsageError(inTerminalWords(messageOf(error), before)) : error;
    },
  );
  if (committed.decision.cancel) await cancelRun(run, committed.decision.cancel);
  await bell.ring();
  for (const fault of (await carryOut(run, committed)).faults) screen.warning(fault);
  return findLoop(committed.after, before.id) ?? before;
}

export function withLocalLoops<T>(flags: TerminalFlags, use: (loops: Loops) => Promise<T>): Promise<T> {
  return inSession(flags, (session) => {
    const place = async (): Promise<Place> => ({ drivers: await drivers(session.repository.home) });
    return use({
      store: session.run.store,
      signal: session.signal,
      place,
      async control(before, control): Promise<string> {
        const loop = await obey(session, before, control);
        if (hasEnded(loop)) return terminalSummary(loop);
        const here = await place();
        const pid = control.kind !== 'stop' && loop.status === 'running' && here.drivers.get(loop.id);
        return `${whatWasDone(before, control)}\n${pid ? `It goes on in process ${pid}.` : nextStep(loop, here)}`;
      },
    });
  });
}
