import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import {
  inSession
} from "./chunk-DF4PXJZK.js";
import {
  drivers
} from "./chunk-DWNP7NNJ.js";
import {
  nextStep
} from "./chunk-LFQMTZF4.js";
import "./chunk-SK2D2X2W.js";
import {
  inTerminalWords,
  terminalSummary
} from "./chunk-6SUE6FHJ.js";
import "./chunk-CLPV6OTE.js";
import {
  applyControl,
  cancelRun,
  carryOut,
  commit
} from "./chunk-A3JW7I66.js";
import "./chunk-TNSH7JH2.js";
import "./chunk-2YVGD7BS.js";
import "./chunk-NS4X5IAG.js";
import "./chunk-EMI7GP4W.js";
import {
  findLoop
} from "./chunk-E3KDCBM2.js";
import "./chunk-N5LEHSDW.js";
import {
  screen
} from "./chunk-3IVNTJVU.js";
import "./chunk-NWNAM22G.js";
import "./chunk-QL4LJOJY.js";
import "./chunk-GNAX6M26.js";
import "./chunk-IISTXCFU.js";
import {
  hasEnded
} from "./chunk-CYFKTMXS.js";
import "./chunk-PP7YTY75.js";
import "./chunk-5VC3FAOP.js";
import "./chunk-4VUFJ6DL.js";
import "./chunk-XRKJTBLY.js";
import "./chunk-THUOS5I4.js";
import "./chunk-GFKZ5QWQ.js";
import "./chunk-5J5K3CX7.js";
import "./chunk-X5RK4UNS.js";
import "./chunk-DZNQ67PP.js";
import "./chunk-6POV473S.js";
import {
  UsageError,
  messageOf
} from "./chunk-ABYEIU6F.js";
import "./chunk-K5Q5QNMK.js";

// src/cli/local-loops.ts
function whatWasDone(before, control) {
  if (control.kind === "stop") return `Loop ${before.id} is stopping.`;
  if (control.kind === "approve") return `Loop ${before.id} has your approval.`;
  if (control.kind === "reject") return `The proposals of loop ${before.id} are rejected.`;
  return before.asking ? `Loop ${before.id} has your answer.` : `Loop ${before.id} had asked nothing, so its next round gets this as a remark.`;
}
async function obey({ run, bell }, before, given) {
  const isOrphaned = before.claim && await run.scheduler.hasEnded(before.claim.run);
  const control = given.kind === "stop" && isOrphaned ? { ...given, now: true } : given;
  const committed = await commit(run, (state) => applyControl(run, state, control, { by: void 0 })).catch(
    (error) => {
      throw error instanceof UsageError ? new UsageError(inTerminalWords(messageOf(error), before)) : error;
    }
  );
  if (committed.decision.cancel) await cancelRun(run, committed.decision.cancel);
  await bell.ring();
  for (const fault of (await carryOut(run, committed)).faults) screen.warning(fault);
  return findLoop(committed.after, before.id) ?? before;
}
function withLocalLoops(flags, use) {
  return inSession(flags, (session) => {
    const place = async () => ({ drivers: await drivers(session.repository.home) });
    return use({
      store: session.run.store,
      signal: session.signal,
      place,
      async control(before, control) {
        const loop = await obey(session, before, control);
        if (hasEnded(loop)) return terminalSummary(loop);
        const here = await place();
        const pid = control.kind !== "stop" && loop.status === "running" && here.drivers.get(loop.id);
        return `${whatWasDone(before, control)}
${pid ? `It goes on in process ${pid}.` : nextStep(loop, here)}`;
      }
    });
  });
}
export {
  withLocalLoops
};
