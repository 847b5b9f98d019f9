import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import {
  assertNotCheckedOut,
  continuation,
  drive,
  takenError
} from "./cli-chunk-XJJTB6MV.js";
import "./cli-chunk-AQJFSHCD.js";
import {
  answerInFile,
  commit,
  inSession,
  obey
} from "./cli-chunk-UVPBNZH2.js";
import "./cli-chunk-I7NVZ6RC.js";
import {
  replyTo
} from "./cli-chunk-AL32QSZU.js";
import {
  chosenLoop,
  withLoops
} from "./cli-chunk-TI4DKJR6.js";
import "./cli-chunk-PPSV2ZUK.js";
import "./cli-chunk-I74HGNQY.js";
import "./cli-chunk-CAI7EY3D.js";
import "./cli-chunk-APOOMUXC.js";
import {
  ignoredHere
} from "./cli-chunk-BGKKDGE2.js";
import {
  EXIT
} from "./cli-chunk-LXGW77XI.js";
import {
  secretsOf,
  takeTerminalFlags
} from "./cli-chunk-WEXUOQJY.js";
import "./cli-chunk-57QCKHJN.js";
import "./cli-chunk-4XQ5QMDM.js";
import {
  assertCanTake
} from "./cli-chunk-6KKFRFOG.js";
import "./cli-chunk-UGBHQFZK.js";
import {
  parseFlags
} from "./cli-chunk-YFUC7P45.js";
import {
  mapLoops
} from "./cli-chunk-2BA53YJZ.js";
import {
  drivers
} from "./cli-chunk-S5Y3K43L.js";
import "./cli-chunk-MRO454MJ.js";
import "./cli-chunk-7WUGMD4H.js";
import {
  screen
} from "./cli-chunk-AIGEUL22.js";
import "./cli-chunk-FFWTYZPJ.js";
import "./cli-chunk-D6YBCUQP.js";
import "./cli-chunk-4MWXOXOW.js";
import "./cli-chunk-6LU3RSRH.js";
import "./cli-chunk-OEXEW3HC.js";
import "./cli-chunk-DNSE34CS.js";
import "./cli-chunk-XF2EURGZ.js";
import {
  inTerminalWords
} from "./cli-chunk-MTLJ52QZ.js";
import {
  rulesSentence
} from "./cli-chunk-XRQ72ISG.js";
import "./cli-chunk-QYHLIPOP.js";
import "./cli-chunk-L3T2Q4O5.js";
import "./cli-chunk-GHDFFRKR.js";
import {
  LOOP_ID,
  hasEnded
} from "./cli-chunk-LKWFWQUH.js";
import {
  overruled,
  withFlags
} from "./cli-chunk-FM6HU3KG.js";
import "./cli-chunk-WM2JUGCF.js";
import {
  UsageError
} from "./cli-chunk-I7B3RTV4.js";
import "./cli-chunk-GETQXN34.js";
import "./cli-chunk-JHGXJS5L.js";
import "./cli-chunk-FVPZN3P3.js";
import "./cli-chunk-JJ7R3VKJ.js";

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
