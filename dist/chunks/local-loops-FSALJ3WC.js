import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import {
  inSession,
  obey
} from "./chunk-OCDRSYPU.js";
import {
  drivers
} from "./chunk-DWNP7NNJ.js";
import {
  nextStep
} from "./chunk-7ZMXPHUZ.js";
import {
  terminalSummary
} from "./chunk-5V5K733M.js";
import "./chunk-FGGF5ZWO.js";
import "./chunk-WKAK3BPC.js";
import "./chunk-DVYZQZE3.js";
import "./chunk-2YVGD7BS.js";
import "./chunk-7A3GSDJP.js";
import "./chunk-5EVUN5D5.js";
import "./chunk-T4UASBEG.js";
import "./chunk-VNCZEU6X.js";
import "./chunk-KODVSXNP.js";
import "./chunk-RPARDZKJ.js";
import "./chunk-3IVNTJVU.js";
import "./chunk-7Q6QZ33C.js";
import "./chunk-NWNAM22G.js";
import "./chunk-QL4LJOJY.js";
import "./chunk-GNAX6M26.js";
import "./chunk-RW4WQ3OF.js";
import "./chunk-IISTXCFU.js";
import "./chunk-LX6DXOCZ.js";
import {
  hasEnded
} from "./chunk-JTYCPHER.js";
import "./chunk-PP7YTY75.js";
import "./chunk-4VUFJ6DL.js";
import "./chunk-5VC3FAOP.js";
import "./chunk-XRKJTBLY.js";
import "./chunk-ZR3PKP5C.js";
import "./chunk-65N34TWY.js";
import "./chunk-P73CZCWG.js";
import "./chunk-DZNQ67PP.js";
import "./chunk-6POV473S.js";
import "./chunk-ABYEIU6F.js";
import "./chunk-K5Q5QNMK.js";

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
