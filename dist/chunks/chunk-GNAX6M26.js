import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);

// src/process/clock.ts
import { setTimeout } from "node:timers/promises";
function systemClock(signal) {
  return { now: () => Date.now(), sleep: (milliseconds) => setTimeout(milliseconds, void 0, { signal }) };
}

export {
  systemClock
};
