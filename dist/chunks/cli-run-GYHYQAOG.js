import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import {
  drive
} from "./cli-chunk-7UV4PYZU.js";
import "./cli-chunk-AQJFSHCD.js";
import {
  inSession
} from "./cli-chunk-SCUOBJTQ.js";
import "./cli-chunk-HYZY4AQQ.js";
import "./cli-chunk-WSGVZVPF.js";
import "./cli-chunk-WUJMID4E.js";
import "./cli-chunk-M6LWRVLO.js";
import "./cli-chunk-VLETRG2S.js";
import {
  ignoredHere
} from "./cli-chunk-3VQNJZS6.js";
import "./cli-chunk-PQV7FDAD.js";
import {
  secretsOf,
  takeTerminalFlags
} from "./cli-chunk-LDELN4FC.js";
import "./cli-chunk-57QCKHJN.js";
import "./cli-chunk-4XQ5QMDM.js";
import "./cli-chunk-I74HGNQY.js";
import "./cli-chunk-MWBVMJRB.js";
import "./cli-chunk-B4PAI4DP.js";
import "./cli-chunk-BK5R5TZ2.js";
import {
  parseArguments,
  parseFlags
} from "./cli-chunk-FH7XANO4.js";
import "./cli-chunk-F4OJXOC6.js";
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
import "./cli-chunk-M65622FZ.js";
import "./cli-chunk-JTSNJEQB.js";
import "./cli-chunk-ILKQJVC2.js";
import "./cli-chunk-HFRCB3S2.js";
import "./cli-chunk-5ZC3JAVI.js";
import {
  assertRunnable
} from "./cli-chunk-37SUDDKI.js";
import {
  UsageError
} from "./cli-chunk-2SDCYEAD.js";
import "./cli-chunk-CRFMZCEG.js";
import "./cli-chunk-LXZAG5K5.js";
import "./cli-chunk-JJ7R3VKJ.js";

// src/cli/run.ts
function fromPrompt(words) {
  const command = parseArguments(words);
  if (command.kind === "error") throw new UsageError(command.message);
  if (command.kind === "start") return command;
  throw new UsageError(
    "Say what should be done: `untildone run <prompt>`, or `untildone run --file <loop file>`."
  );
}
async function fromFile(name, words) {
  const parsed = parseFlags(words, "run --file");
  if ("message" in parsed) throw new UsageError(parsed.message);
  const { readLoopFile } = await import("./cli-loop-file-Y6V2YXYZ.js");
  const { value: flags, notices } = parsed;
  return { kind: "start", spelling: "/loop", flags, notices, file: await readLoopFile(name) };
}
async function run(argv) {
  const { flags: own, rest: words } = takeTerminalFlags(argv);
  if (own.repo)
    throw new UsageError(
      "`run` works in this folder and takes no `--repo`. On GitHub, a comment starts a loop."
    );
  const secrets = secretsOf(own);
  secrets.assertNoneIn(words.join(" "), "The command line");
  const command = own.file ? await fromFile(own.file, words) : fromPrompt(words);
  const { flags, file } = command;
  secrets.assertNoneIn(Object.values(file?.options ?? {}).join(" "), "The loop file");
  assertRunnable({ inputs: {}, file: file?.options, flags });
  for (const notice of ignoredHere({ ...file?.options, ...flags })) screen.warning(notice);
  return inSession(own, async (session) => {
    const base = await session.repository.resolve(flags.base ?? file?.options.base ?? "HEAD");
    if (await session.repository.hasUncommittedEdits())
      screen.warning(
        "You have uncommitted edits. The loop starts from the last commit and will not see them."
      );
    return drive(session, { kind: "command", command: { ...command, flags: { ...flags, base } } });
  });
}
export {
  run
};
