import { setTimeout } from 'node:timers/promises';
import type { Clock } from '../phases/ports.ts';

export function systemClock(signal?: AbortSignal): Clock {
  return { now: () => Date.now(), sleep: (milliseconds) => setTimeout(milliseconds, undefined, { signal }) };
}
