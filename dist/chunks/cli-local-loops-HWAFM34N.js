import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import {
  inSession,
  obey
} from "./cli-chunk-UVPBNZH2.js";
import "./cli-chunk-I7NVZ6RC.js";
import {
  nextStep
} from "./cli-chunk-AL32QSZU.js";
import "./cli-chunk-PPSV2ZUK.js";
import "./cli-chunk-I74HGNQY.js";
import "./cli-chunk-CAI7EY3D.js";
import "./cli-chunk-APOOMUXC.js";
import "./cli-chunk-WEXUOQJY.js";
import "./cli-chunk-57QCKHJN.js";
import "./cli-chunk-4XQ5QMDM.js";
import "./cli-chunk-6KKFRFOG.js";
import "./cli-chunk-UGBHQFZK.js";
import "./cli-chunk-YFUC7P45.js";
import "./cli-chunk-2BA53YJZ.js";
import {
  drivers
} from "./cli-chunk-S5Y3K43L.js";
import "./cli-chunk-MRO454MJ.js";
import "./cli-chunk-7WUGMD4H.js";
import "./cli-chunk-AIGEUL22.js";
import "./cli-chunk-FFWTYZPJ.js";
import "./cli-chunk-D6YBCUQP.js";
import "./cli-chunk-4MWXOXOW.js";
import "./cli-chunk-6LU3RSRH.js";
import "./cli-chunk-OEXEW3HC.js";
import "./cli-chunk-DNSE34CS.js";
import "./cli-chunk-XF2EURGZ.js";
import {
  terminalSummary
} from "./cli-chunk-MTLJ52QZ.js";
import "./cli-chunk-XRQ72ISG.js";
import "./cli-chunk-QYHLIPOP.js";
import "./cli-chunk-L3T2Q4O5.js";
import "./cli-chunk-GHDFFRKR.js";
import {
  hasEnded
} from "./cli-chunk-LKWFWQUH.js";
import "./cli-chunk-FM6HU3KG.js";
import "./cli-chunk-WM2JUGCF.js";
import "./cli-chunk-I7B3RTV4.js";
import "./cli-chunk-GETQXN34.js";
import "./cli-chunk-JHGXJS5L.js";
import "./cli-chunk-FVPZN3P3.js";
import "./cli-chunk-JJ7R3VKJ.js";

// src/cli/local-loops.ts
function whatWasDone(before, control) {
  if (control.kind === "stop") return `Loop ${before.id} is stopping.`;
  if (control.kind === "approve") return `Loop ${before.id} has your approval.`;
  if (control.kind === "reject") return `The proposals of loop ${before.id} are rejected.`;
  return before.asking ? `Loop ${before.id} has your answer.` : `Loop ${before.id} had asked nothing, so its next round gets this as a remark.`;
}
function withLocalLoops(flags, use) {
  return inSession(flags, (session) => {
    const place = async () => ({ drivers: await drivers(session.repository.home) });
    return use({
      store: session.run.store,
      signal: session.signal,
      place,
      async control(before, control) {
        const { loop } = await obey(session, before, control);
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
