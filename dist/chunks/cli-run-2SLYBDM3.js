import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import {
  drive
} from "./cli-chunk-XJJTB6MV.js";
import "./cli-chunk-AQJFSHCD.js";
import {
  inSession
} from "./cli-chunk-UVPBNZH2.js";
import "./cli-chunk-I7NVZ6RC.js";
import "./cli-chunk-AL32QSZU.js";
import "./cli-chunk-PPSV2ZUK.js";
import "./cli-chunk-I74HGNQY.js";
import "./cli-chunk-CAI7EY3D.js";
import "./cli-chunk-APOOMUXC.js";
import {
  ignoredHere
} from "./cli-chunk-BGKKDGE2.js";
import "./cli-chunk-LXGW77XI.js";
import {
  secretsOf,
  takeTerminalFlags
} from "./cli-chunk-WEXUOQJY.js";
import "./cli-chunk-57QCKHJN.js";
import "./cli-chunk-4XQ5QMDM.js";
import "./cli-chunk-6KKFRFOG.js";
import "./cli-chunk-UGBHQFZK.js";
import {
  parseArguments,
  parseFlags
} from "./cli-chunk-YFUC7P45.js";
import "./cli-chunk-2BA53YJZ.js";
import "./cli-chunk-S5Y3K43L.js";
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
import "./cli-chunk-MTLJ52QZ.js";
import "./cli-chunk-XRQ72ISG.js";
import "./cli-chunk-QYHLIPOP.js";
import "./cli-chunk-L3T2Q4O5.js";
import "./cli-chunk-GHDFFRKR.js";
import "./cli-chunk-LKWFWQUH.js";
import {
  assertRunnable
} from "./cli-chunk-FM6HU3KG.js";
import "./cli-chunk-WM2JUGCF.js";
import {
  UsageError
} from "./cli-chunk-I7B3RTV4.js";
import "./cli-chunk-GETQXN34.js";
import "./cli-chunk-JHGXJS5L.js";
import "./cli-chunk-FVPZN3P3.js";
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
  const { readLoopFile } = await import("./cli-loop-file-4Y2BPYUQ.js");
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
