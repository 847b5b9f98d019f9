import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import {
  inSession,
  obeyHere
} from "./cli-chunk-SCUOBJTQ.js";
import "./cli-chunk-HYZY4AQQ.js";
import {
  nextStep
} from "./cli-chunk-WSGVZVPF.js";
import "./cli-chunk-WUJMID4E.js";
import "./cli-chunk-M6LWRVLO.js";
import "./cli-chunk-VLETRG2S.js";
import "./cli-chunk-LDELN4FC.js";
import "./cli-chunk-57QCKHJN.js";
import "./cli-chunk-I74HGNQY.js";
import "./cli-chunk-MWBVMJRB.js";
import {
  drivers
} from "./cli-chunk-B4PAI4DP.js";
import "./cli-chunk-BK5R5TZ2.js";
import "./cli-chunk-FH7XANO4.js";
import "./cli-chunk-F4OJXOC6.js";
import "./cli-chunk-UNHCMEUO.js";
import "./cli-chunk-Z55LXPMS.js";
import "./cli-chunk-EDBGNSNN.js";
import "./cli-chunk-3ICV554T.js";
import "./cli-chunk-4MWXOXOW.js";
import "./cli-chunk-RRJNRYHP.js";
import "./cli-chunk-5KIMKHZI.js";
import "./cli-chunk-7I3JT5ZX.js";
import "./cli-chunk-WTS6ME7E.js";
import "./cli-chunk-GETQXN34.js";
import "./cli-chunk-DNSE34CS.js";
import "./cli-chunk-DTLYMSDM.js";
import "./cli-chunk-JDIBNQKG.js";
import {
  terminalSummary
} from "./cli-chunk-M65622FZ.js";
import "./cli-chunk-JTSNJEQB.js";
import "./cli-chunk-ILKQJVC2.js";
import "./cli-chunk-HFRCB3S2.js";
import "./cli-chunk-5ZC3JAVI.js";
import {
  hasEnded
} from "./cli-chunk-37SUDDKI.js";
import "./cli-chunk-2SDCYEAD.js";
import "./cli-chunk-CRFMZCEG.js";
import "./cli-chunk-LXZAG5K5.js";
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
        const { loop } = await obeyHere(session, before, control);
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
