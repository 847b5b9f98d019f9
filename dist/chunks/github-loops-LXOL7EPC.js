import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import {
  newScratch,
  removeScratch
} from "./chunk-DWNP7NNJ.js";
import {
  commandLine,
  inTerminalWords
} from "./chunk-5V5K733M.js";
import {
  BranchTransport,
  Mirror,
  Store,
  assertCanTake,
  interruption
} from "./chunk-DVYZQZE3.js";
import "./chunk-2YVGD7BS.js";
import {
  parseDispatch
} from "./chunk-7A3GSDJP.js";
import {
  EMPTY_INDEX
} from "./chunk-VNCZEU6X.js";
import {
  standingReply
} from "./chunk-KODVSXNP.js";
import {
  screen
} from "./chunk-3IVNTJVU.js";
import "./chunk-7Q6QZ33C.js";
import {
  githubAccess
} from "./chunk-3Y7KQRT2.js";
import "./chunk-AOI6WSDF.js";
import {
  systemClock
} from "./chunk-GNAX6M26.js";
import "./chunk-RW4WQ3OF.js";
import "./chunk-IISTXCFU.js";
import {
  Refusal
} from "./chunk-CIYAHS5S.js";
import "./chunk-YY32VP4F.js";
import "./chunk-LX6DXOCZ.js";
import {
  hasEnded
} from "./chunk-JTYCPHER.js";
import "./chunk-PP7YTY75.js";
import "./chunk-4VUFJ6DL.js";
import {
  STATE_BRANCH
} from "./chunk-5VC3FAOP.js";
import "./chunk-ZR3PKP5C.js";
import "./chunk-65N34TWY.js";
import "./chunk-P73CZCWG.js";
import "./chunk-DZNQ67PP.js";
import "./chunk-6POV473S.js";
import {
  UsageError,
  UserError,
  object,
  string
} from "./chunk-ABYEIU6F.js";
import "./chunk-K5Q5QNMK.js";

// src/cli/github-loops.ts
import { randomUUID } from "node:crypto";

// src/cli/dispatch-text.ts
import { isDeepStrictEqual } from "node:util";
function quoted(word) {
  const [, flag = "", value = ""] = /^(--[\w-]+=)?(.*)$/s.exec(word) ?? [];
  return /[\s"'`]/.test(value) ? `${flag}"${value.replaceAll('"', '\\"')}"` : word;
}
function dispatchText(id, control, flags = []) {
  const start = `/loop ${control.kind} ${id}`;
  if (control.kind === "answer") return `/loop answer ${control.text}`;
  if (control.kind === "stop" && control.now) return `${start} --now`;
  if (control.kind === "approve" && control.numbers) return `${start} ${control.numbers.join(",")}`;
  if (control.kind !== "resume") return start;
  const text = [start, ...flags.map(quoted)].join(" ");
  const read = parseDispatch(text);
  if (read.kind === "resume" && isDeepStrictEqual(read.flags, control.flags)) return text;
  throw new UsageError(
    "One of these values would not reach GitHub as it is. Write it on one line, with plain quotes and dashes."
  );
}

// src/cli/github-loops.ts
var startedRun = object({ html_url: string().optional() }).catch({});
function assertUseful(loop, control, repo) {
  const standing = inTerminalWords(standingReply(loop), { id: loop.id, repo });
  if (control.kind === "resume") assertCanTake(loop, control.flags);
  else if (control.kind === "approve" || control.kind === "reject") {
    const proposed = loop.asking?.proposals?.length;
    if (!proposed) throw new UsageError(`No proposal is waiting. ${standing}`);
    const unknown = control.kind === "approve" && control.numbers?.find((number) => number > proposed);
    if (unknown) throw new UsageError(`There is no proposal ${unknown}: the last is ${proposed}.`);
  } else if (hasEnded(loop)) throw new UsageError(standing);
}
function whatFollows(loop, control) {
  if (control.kind === "resume") return "resumes the loop";
  if (control.kind !== "stop") return "passes this on to the loop";
  if (!loop.claim) return "stops the loop";
  return control.now ? "cancels the round and stops the loop" : "lets the round finish, then the loop stops";
}
async function dispatch({ github, fullName }, loop, command) {
  const { file } = loop.workflow;
  try {
    const parameters = {
      file,
      ref: await github.defaultBranch(),
      inputs: { command },
      return_run_details: true
    };
    return (await github.call("POST /actions/workflows/{file}/dispatches", parameters, startedRun)).html_url;
  } catch (error) {
    if (!(error instanceof Refusal) || ![403, 404].includes(error.status)) throw error;
    throw new UserError(
      `GitHub refused to start ${file} in ${fullName} (${error.status}). The workflow must be on the default branch, and your token needs write access to Actions. You can also give the command in a comment.`
    );
  }
}
async function withGitHubLoops(name, use) {
  const access = await githubAccess(name, process.env, process.cwd());
  const { remote, fullName: repo } = access;
  const signal = interruption("Interrupted.");
  const scratch = await newScratch();
  try {
    const transport = new BranchTransport(await Mirror.create(scratch, process.env, remote), remote.author);
    const store = new Store(transport, { newId: randomUUID, sleep: systemClock(signal).sleep });
    const first = await store.latest().catch((error) => {
      if (!(error instanceof UserError) || !error.message.startsWith("The token cannot read")) throw error;
      throw new UserError(
        `${repo} cannot be read. Check its name, and that your token may read its contents.`
      );
    });
    if (first.index === EMPTY_INDEX) {
      screen.warning(
        `${repo} has no branch ${STATE_BRANCH}. Either no loop has run there, or its workflow has \`state-store: artifact\`, which cannot be read from here.`
      );
    }
    return await use({
      repo,
      store,
      signal,
      place: async () => ({ repo, drivers: /* @__PURE__ */ new Map() }),
      async control(loop, control, flags) {
        assertUseful(loop, control, repo);
        const url = await dispatch(access, loop, dispatchText(loop.id, control, flags));
        return [
          `Sent \`${control.kind}\` for loop ${loop.id} to ${loop.workflow.file} in ${repo}.`,
          `Once a runner is free, that run ${whatFollows(loop, control)}${url ? `: ${url}` : "."}`,
          `To see how it stands: ${commandLine(`status ${loop.id}`, repo)}`
        ].join("\n");
      }
    });
  } catch (error) {
    throw signal.aborted ? signal.reason : error;
  } finally {
    await removeScratch(scratch);
  }
}
export {
  withGitHubLoops
};
