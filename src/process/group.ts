import { setTimeout } from 'node:timers/promises';

const POLL_MS = 20;

/** Ends a process group: each signal in turn gets `graceMs` to work, and SIGKILL takes what is left. */
export async function endGroup(pid: number, signals: NodeJS.Signals[], graceMs: number): Promise<void> {
  for (const signal of signals) {
    if (!signalGroup(pid, signal)) return;
    for (let waited = 0; waited < graceMs; waited += POLL_MS) {
      await setTimeout(POLL_MS);
      if (!signalGroup(pid, 0)) return;
    }
  }
  signalGroup(pid, 'SIGKILL');
}

/** False when the group has no process left that this user may signal. */
function signalGroup(pid: number, signal: NodeJS.Signals | 0): boolean {
  try {
    return process.kill(-pid, signal);
  } catch {
    return false;
  }
}
