import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import {
  drive
} from "./chunk-CA6V4LSD.js";
import {
  inSession
} from "./chunk-53G7LAWY.js";
import "./chunk-DWNP7NNJ.js";
import "./chunk-OBW6LOFC.js";
import "./chunk-OSMN2QMK.js";
import {
  secretsOf,
  takeTerminalFlags
} from "./chunk-VHSV3ZHT.js";
import "./chunk-F23M4ON4.js";
import "./chunk-CLPV6OTE.js";
import "./chunk-ZKODMUZI.js";
import "./chunk-5FVAQAL7.js";
import "./chunk-E6EHR2N3.js";
import "./chunk-2YVGD7BS.js";
import {
  parseArguments,
  parseFlags
} from "./chunk-BNGF6XFL.js";
import "./chunk-LR2AXDWM.js";
import "./chunk-ZRI2EQZH.js";
import "./chunk-QA4NWCOF.js";
import "./chunk-MFTX4NIL.js";
import {
  screen
} from "./chunk-3IVNTJVU.js";
import "./chunk-NWNAM22G.js";
import "./chunk-NUSZNV7L.js";
import "./chunk-GNAX6M26.js";
import "./chunk-IISTXCFU.js";
import "./chunk-KTBO5VW6.js";
import "./chunk-PP7YTY75.js";
import "./chunk-5VC3FAOP.js";
import "./chunk-4VUFJ6DL.js";
import "./chunk-XRKJTBLY.js";
import {
  assertRunnable
} from "./chunk-RC5ABU4P.js";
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
  const { readLoopFile } = await import("./loop-file-FOF2W36F.js");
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
