import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import {
  continuation,
  drive,
  takenError
} from "./chunk-TF7PEUIC.js";
import {
  inSession
} from "./chunk-DF4PXJZK.js";
import {
  drivers
} from "./chunk-DWNP7NNJ.js";
import {
  replyTo
} from "./chunk-3EUOSHUN.js";
import "./chunk-LFQMTZF4.js";
import {
  chosenLoop,
  withLoops
} from "./chunk-T4CIBNM3.js";
import {
  secretsOf,
  takeTerminalFlags
} from "./chunk-SK2D2X2W.js";
import "./chunk-6SUE6FHJ.js";
import "./chunk-CLPV6OTE.js";
import "./chunk-CKRCV3B2.js";
import "./chunk-A3JW7I66.js";
import "./chunk-TNSH7JH2.js";
import "./chunk-2YVGD7BS.js";
import {
  parseFlags
} from "./chunk-NS4X5IAG.js";
import "./chunk-EMI7GP4W.js";
import "./chunk-E3KDCBM2.js";
import "./chunk-N5LEHSDW.js";
import {
  EXIT
} from "./chunk-MFTX4NIL.js";
import {
  screen
} from "./chunk-3IVNTJVU.js";
import "./chunk-NWNAM22G.js";
import "./chunk-QL4LJOJY.js";
import "./chunk-GNAX6M26.js";
import "./chunk-IISTXCFU.js";
import {
  LOOP_ID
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
  UsageError
} from "./chunk-ABYEIU6F.js";
import "./chunk-K5Q5QNMK.js";

// src/cli/resume.ts
async function resumeHere(session, control) {
  const { run, repository, footprint } = session;
  const loop = await chosenLoop(run, "resume", control.loopId);
  const pid = (await drivers(repository.home)).get(loop.id);
  if (pid) throw takenError(loop.id, pid);
  footprint.drives(loop.id);
  const text = loop.status !== "running" && loop.asking && await run.conversation.answerInFile(loop);
  const hasFlags = Object.keys(control.flags).length > 0;
  if (text && hasFlags) throw new UsageError("Resume once without flags, so that your answer is taken.");
  if (!hasFlags) for (const notice of control.notices) screen.warning(notice);
  if (text) return drive(session, { kind: "command", command: replyTo(loop, run.secrets.mask(text)) });
  if (!hasFlags && (loop.status === "running" || loop.status === "hil:pending"))
    return drive(session, continuation(loop));
  const notices = hasFlags ? control.notices : [];
  return drive(session, { kind: "command", command: { ...control, loopId: loop.id, notices } });
}
function resume(argv) {
  const { flags: own, rest } = takeTerminalFlags(argv);
  if (own.file) throw new UsageError("`--file` starts a loop: `untildone run --file <loop file>`.");
  secretsOf(own).assertNoneIn(rest.join(" "), "The command line");
  const loopId = LOOP_ID.test(rest[0]?.toLowerCase() ?? "") ? rest[0] : void 0;
  const words = rest.slice(loopId ? 1 : 0);
  const parsed = parseFlags(words);
  if ("message" in parsed) throw new UsageError(parsed.message);
  const control = { kind: "resume", loopId, flags: parsed.value, notices: parsed.notices };
  if (!own.repo) return inSession(own, (session) => resumeHere(session, control));
  return withLoops(own, async (loops) => {
    for (const notice of control.notices) screen.warning(notice);
    screen.info(await loops.control(await chosenLoop(loops, "resume", loopId), control, words));
    return EXIT.complete;
  });
}
export {
  resume
};
