import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import {
  drive
} from "./chunk-5RF7GPCZ.js";
import {
  inSession
} from "./chunk-OCDRSYPU.js";
import "./chunk-DWNP7NNJ.js";
import "./chunk-7ZMXPHUZ.js";
import "./chunk-5V5K733M.js";
import "./chunk-FGGF5ZWO.js";
import "./chunk-ND6GEB5Z.js";
import "./chunk-WKAK3BPC.js";
import "./chunk-DVYZQZE3.js";
import "./chunk-2YVGD7BS.js";
import {
  parseArguments,
  parseFlags
} from "./chunk-7A3GSDJP.js";
import "./chunk-5EVUN5D5.js";
import "./chunk-T4UASBEG.js";
import "./chunk-VNCZEU6X.js";
import "./chunk-KODVSXNP.js";
import {
  ignoredHere
} from "./chunk-AIYWM7PT.js";
import "./chunk-MFTX4NIL.js";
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
import "./chunk-JTYCPHER.js";
import "./chunk-PP7YTY75.js";
import "./chunk-4VUFJ6DL.js";
import "./chunk-5VC3FAOP.js";
import "./chunk-XRKJTBLY.js";
import {
  assertRunnable
} from "./chunk-ZR3PKP5C.js";
import "./chunk-65N34TWY.js";
import "./chunk-P73CZCWG.js";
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
  const { readLoopFile } = await import("./loop-file-CYWHJMII.js");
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
