import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);

// src/process/group.ts
var POLL_MS = 20;
async function endGroup(pid, signals, graceMs) {
  for (const signal of signals) {
    if (!signalGroup(pid, signal)) return;
    for (let waited = 0; waited < graceMs; waited += POLL_MS) {
      await new Promise((resolve) => setTimeout(resolve, POLL_MS));
      if (!signalGroup(pid, 0)) return;
    }
  }
  signalGroup(pid, "SIGKILL");
}
function signalGroup(pid, signal) {
  try {
    return process.kill(-pid, signal);
  } catch {
    return false;
  }
}

export {
  endGroup
};
