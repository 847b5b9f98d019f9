import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import {
  assertNotCheckedOut,
  continuation,
  drive,
  takenError
} from "./chunk-5RF7GPCZ.js";
import {
  answerInFile,
  inSession,
  obey
} from "./chunk-OCDRSYPU.js";
import {
  drivers
} from "./chunk-DWNP7NNJ.js";
import {
  replyTo
} from "./chunk-7ZMXPHUZ.js";
import {
  chosenLoop,
  withLoops
} from "./chunk-5A5AZMKH.js";
import {
  inTerminalWords
} from "./chunk-5V5K733M.js";
import "./chunk-FGGF5ZWO.js";
import "./chunk-ND6GEB5Z.js";
import {
  commit
} from "./chunk-WKAK3BPC.js";
import {
  assertCanTake
} from "./chunk-DVYZQZE3.js";
import "./chunk-2YVGD7BS.js";
import {
  parseFlags
} from "./chunk-7A3GSDJP.js";
import "./chunk-5EVUN5D5.js";
import "./chunk-T4UASBEG.js";
import {
  mapLoops
} from "./chunk-VNCZEU6X.js";
import {
  rulesSentence
} from "./chunk-KODVSXNP.js";
import {
  ignoredHere
} from "./chunk-AIYWM7PT.js";
import {
  EXIT
} from "./chunk-MFTX4NIL.js";
import {
  secretsOf,
  takeTerminalFlags
} from "./chunk-RPARDZKJ.js";
import {
  screen
} from "./chunk-3IVNTJVU.js";
import "./chunk-7Q6QZ33C.js";
import "./chunk-NWNAM22G.js";
import "./chunk-QL4LJOJY.js";
import "./chunk-GNAX6M26.js";
import "./chunk-RW4WQ3OF.js";
import "./chunk-IISTXCFU.js";
import "./chunk-LX6DXOCZ.js";
import {
  LOOP_ID,
  hasEnded
} from "./chunk-JTYCPHER.js";
import "./chunk-PP7YTY75.js";
import "./chunk-4VUFJ6DL.js";
import "./chunk-5VC3FAOP.js";
import "./chunk-XRKJTBLY.js";
import {
  overruled,
  withFlags
} from "./chunk-ZR3PKP5C.js";
import "./chunk-65N34TWY.js";
import "./chunk-P73CZCWG.js";
import "./chunk-DZNQ67PP.js";
import "./chunk-6POV473S.js";
import {
  UsageError
} from "./chunk-ABYEIU6F.js";
import "./chunk-K5Q5QNMK.js";

// src/cli/resume.ts
async function changeOptions({ run }, loop, flags) {
  const changed = (each) => each.id === loop.id ? { ...each, settings: withFlags(each.settings, flags) } : each;
  await commit(run, async (state) => ({ state: mapLoops(state, changed) }));
  for (const notice of overruled({ ...loop.settings, flags })) screen.warning(notice);
  screen.info(`${inTerminalWords(rulesSentence(changed(loop)), loop)}
`);
}
async function resumeHere(session, control) {
  const { run, repository, footprint } = session;
  const loop = await chosenLoop(run, "resume", control.loopId);
  const pid = (await drivers(repository.home)).get(loop.id);
  if (pid) throw takenError(loop.id, pid);
  const { flags, notices } = control;
  assertCanTake(loop, flags);
  await assertNotCheckedOut(session, loop);
  footprint.drives(loop.id);
  for (const notice of [...notices, ...ignoredHere(flags)]) screen.warning(notice);
  const plain = { ...control, loopId: loop.id, notices: [] };
  if (hasEnded(loop)) return drive(session, { kind: "command", command: plain });
  const text = await answerInFile(session, loop);
  const reply = text && replyTo(loop, text);
  if (Object.keys(flags).length > 0) await changeOptions(session, loop, flags);
  if (reply) {
    const done = await obey(session, loop, reply);
    if (done.reply) screen.info(`${inTerminalWords(done.reply, loop)}
`);
    return drive(session, continuation(done.loop));
  }
  if (loop.status === "paused") return drive(session, { kind: "command", command: { ...plain, flags: {} } });
  return drive(session, continuation(loop));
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
