import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import {
  drive
} from "./chunk-TF7PEUIC.js";
import {
  inSession
} from "./chunk-DF4PXJZK.js";
import "./chunk-DWNP7NNJ.js";
import "./chunk-3EUOSHUN.js";
import "./chunk-LFQMTZF4.js";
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
  parseArguments,
  parseFlags
} from "./chunk-NS4X5IAG.js";
import "./chunk-EMI7GP4W.js";
import "./chunk-E3KDCBM2.js";
import "./chunk-N5LEHSDW.js";
import "./chunk-MFTX4NIL.js";
import {
  screen
} from "./chunk-3IVNTJVU.js";
import "./chunk-NWNAM22G.js";
import "./chunk-QL4LJOJY.js";
import "./chunk-GNAX6M26.js";
import "./chunk-IISTXCFU.js";
import "./chunk-CYFKTMXS.js";
import "./chunk-PP7YTY75.js";
import "./chunk-5VC3FAOP.js";
import "./chunk-4VUFJ6DL.js";
import "./chunk-XRKJTBLY.js";
import {
  assertRunnable
} from "./chunk-THUOS5I4.js";
import "./chunk-GFKZ5QWQ.js";
import "./chunk-5J5K3CX7.js";
import "./chunk-X5RK4UNS.js";
import "./chunk-DZNQ67PP.js";
import "./chunk-6POV473S.js";
import {
  UsageError
} from "./chunk-ABYEIU6F.js";
import "./chunk-K5Q5QNMK.js";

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
  const { readLoopFile } = await import("./loop-file-WZF6M5Y5.js");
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
