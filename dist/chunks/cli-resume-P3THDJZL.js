import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import {
  assertNotCheckedOut,
  continuation,
  drive,
  takenError
} from "./cli-chunk-7UV4PYZU.js";
import "./cli-chunk-AQJFSHCD.js";
import {
  answerInFile,
  commit,
  inSession,
  obeyHere
} from "./cli-chunk-SCUOBJTQ.js";
import "./cli-chunk-HYZY4AQQ.js";
import {
  replyTo
} from "./cli-chunk-WSGVZVPF.js";
import {
  chosenLoop,
  withLoops
} from "./cli-chunk-M3C6FTHX.js";
import "./cli-chunk-WUJMID4E.js";
import "./cli-chunk-M6LWRVLO.js";
import "./cli-chunk-VLETRG2S.js";
import {
  ignoredHere
} from "./cli-chunk-3VQNJZS6.js";
import {
  EXIT
} from "./cli-chunk-PQV7FDAD.js";
import {
  secretsOf,
  takeTerminalFlags
} from "./cli-chunk-LDELN4FC.js";
import "./cli-chunk-57QCKHJN.js";
import "./cli-chunk-4XQ5QMDM.js";
import "./cli-chunk-I74HGNQY.js";
import {
  assertCanTake
} from "./cli-chunk-MWBVMJRB.js";
import {
  drivers
} from "./cli-chunk-B4PAI4DP.js";
import "./cli-chunk-BK5R5TZ2.js";
import {
  parseFlags
} from "./cli-chunk-FH7XANO4.js";
import {
  mapLoops
} from "./cli-chunk-F4OJXOC6.js";
import "./cli-chunk-UNHCMEUO.js";
import {
  screen
} from "./cli-chunk-Z55LXPMS.js";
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
  inTerminalWords
} from "./cli-chunk-M65622FZ.js";
import {
  rulesSentence
} from "./cli-chunk-JTSNJEQB.js";
import "./cli-chunk-ILKQJVC2.js";
import "./cli-chunk-HFRCB3S2.js";
import "./cli-chunk-5ZC3JAVI.js";
import {
  LOOP_ID,
  hasEnded,
  overruled,
  withFlags
} from "./cli-chunk-37SUDDKI.js";
import {
  UsageError
} from "./cli-chunk-2SDCYEAD.js";
import "./cli-chunk-CRFMZCEG.js";
import "./cli-chunk-LXZAG5K5.js";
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
    const done = await obeyHere(session, loop, reply);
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
