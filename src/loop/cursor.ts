import { DAY, HOUR, MINUTE } from './duration.ts';
import { type Index, type State, withIndex } from './state.ts';

// Listings lag behind writes, so each one goes back over the end of the last.
const OVERLAP = 10 * MINUTE;
const FIRST_LOOK_BACK = HOUR;
// A workflow that is this far behind the others has been deleted or disabled.
const ABANDONED_AFTER = 30 * DAY;

/** Comments written before this time are no longer this workflow's to read. */
export function windowStart(index: Index, workflow: string, now: number): number {
  const cursor = index.cursors[workflow];
  return cursor === undefined ? now - FIRST_LOOK_BACK : cursor - OVERLAP;
}

export function markHandled(state: State, key: string, createdAt: number): State {
  return withIndex(state, { handled: { ...state.index.handled, [key]: createdAt } });
}

/** Moves a workflow's cursor, and forgets the handled comments that no window reaches any more. */
export function moveCursor(state: State, workflow: string, to: number): State {
  const moved = { ...state.index.cursors, [workflow]: Math.max(to, state.index.cursors[workflow] ?? to) };
  const cursors = Object.entries(moved).filter(([, at]) => at > to - ABANDONED_AFTER);
  const oldestRead = Math.min(to - FIRST_LOOK_BACK, ...cursors.map(([, at]) => at)) - OVERLAP;
  const handled = Object.entries(state.index.handled).filter(([, createdAt]) => createdAt >= oldestRead);
  return withIndex(state, { cursors: Object.fromEntries(cursors), handled: Object.fromEntries(handled) });
}
