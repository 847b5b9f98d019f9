import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import {
  NOTHING,
  parseDispatch,
  progressReport,
  readInputs,
  scrubbedEnvironment,
  statusSentence,
  workflowDeclaration
} from "./action-chunk-V2ED7ZU6.js";
import "./action-chunk-J57X3KXK.js";
import {
  assertRunnable,
  basicAuth,
  fixerHint,
  link,
  measuredRoundLine,
  optionsOf,
  paragraphs,
  secretsIn
} from "./action-chunk-D73Y6DUQ.js";
import {
  coerce_exports
} from "./action-chunk-BCEBWMOT.js";
import {
  fenced,
  inline,
  logText,
  publicName
} from "./action-chunk-H4GMVAL4.js";
import "./action-chunk-WBXFY2VI.js";
import {
  Git,
  INDEX_FILE,
  LIVE_FOLDER,
  REMOTE,
  STATE_BRANCH,
  fetchError,
  pushError,
  require_promises
} from "./action-chunk-6YNB45QV.js";
import {
  require_node_path
} from "./action-chunk-CFBVHFWU.js";
import {
  PassingError,
  UsageError,
  UserError,
  messageOf
} from "./action-chunk-ZVDX2PEW.js";
import "./action-chunk-VDO2RNLR.js";
import {
  object,
  string,
  url
} from "./action-chunk-6ZWKDRTU.js";
import {
  __toESM
} from "./action-chunk-VUHUWH5F.js";

// src/action/run.ts
var import_promises2 = __toESM(require_promises(), 1);
var import_node_path5 = __toESM(require_node_path(), 1);

// src/git/state-transport.ts
function data(content) {
  const bytes = Buffer.from(content);
  return [Buffer.from(`data ${bytes.length}
`), bytes, Buffer.from("\n")];
}
var BranchTransport = class {
  #mirror;
  #author;
  #last;
  #ahead;
  constructor(mirror, author) {
    this.#mirror = mirror;
    this.#author = author;
  }
  /** Begins the next `read`, so that git works while the caller does something else. */
  readAhead() {
    this.#ahead = this.#read();
    this.#ahead.catch(() => {
    });
  }
  read() {
    const reading = this.#ahead ?? this.#read();
    this.#ahead = void 0;
    return reading;
  }
  async #read() {
    const head = await this.#mirror.fetchBranch(STATE_BRANCH);
    if (this.#last && this.#last.head === head) return this.#last;
    const files = head ? await this.#readPaths(head, [INDEX_FILE, `${LIVE_FOLDER}/`]) : [];
    this.#last = { head, files: new Map([...files].map(([path, bytes]) => [path, bytes.toString()])) };
    return this.#last;
  }
  async readFile(head, path) {
    return (await this.#readPaths(head, [path])).get(path);
  }
  async write(parent, edits, message, refs) {
    const commit = await this.#commit(parent, edits, message);
    await this.#mirror.push([{ branch: STATE_BRANCH, from: parent, to: commit }, ...refs]);
    return commit;
  }
  async #readPaths(head, paths) {
    const rows = await this.#mirror.git.list(["ls-tree", "-z", head, "--", ...paths]);
    const blobs = rows.map((row) => /^\d+ blob (\w+)\t(.*)$/s.exec(row)).filter((match) => match !== null);
    const contents = await this.#mirror.readBlobs(blobs.map(([, oid = ""]) => oid));
    return new Map(blobs.map(([, , path = ""], at) => [path, contents[at] ?? Buffer.alloc(0)]));
  }
  /** `fast-import` writes the files, trees and commit in one process, and reads only the trees that change. */
  #commit(parent, edits, message) {
    const line = (text) => Buffer.from(`${text}
`);
    const input = Buffer.concat([
      line(`commit refs/heads/${STATE_BRANCH}
mark :1`),
      line(`committer ${this.#author.name} <${this.#author.email}> now`),
      ...data(message),
      ...parent ? [line(`from ${parent}`)] : [],
      ...[...edits].flatMap(
        ([path, content]) => content === void 0 ? [line(`D ${JSON.stringify(path)}`)] : [line(`M 100644 inline ${path}`), ...data(content)]
      ),
      line("\nget-mark :1")
    ]);
    const args = ["-c", "fastimport.unpackLimit=0", "fast-import", "--quiet", "--force", "--date-format=now"];
    return this.#mirror.git.run(args, { input });
  }
};

// src/github/remote.ts
function remoteOf({ serverUrl, repoUrl }, token) {
  const header = `http.${serverUrl}/.extraheader`;
  return {
    url: repoUrl,
    // The empty values drop what a checkout step left: two Authorization headers are refused.
    config: [
      [header, ""],
      [header, `AUTHORIZATION: basic ${basicAuth(token)}`],
      ["credential.helper", ""]
    ],
    author: { name: "github-actions[bot]", email: "41898282+github-actions[bot]@users.noreply.github.com" }
  };
}

// src/render/job-summary.ts
function jobSummary(run) {
  const loops = run.loops.map(
    (loop) => paragraphs(
      `**${statusSentence(loop)}**`,
      loop.pull && link(`Pull request #${loop.pull.number}`, loop.pull.url),
      progressReport(loop, run.repoUrl)
    )
  );
  const faults = run.faults.map((fault) => `This needs mending:
${fenced(fault)}`);
  const body = paragraphs(...faults, run.reply, ...loops, ...run.notes.map((note) => inline(note, 1e3)));
  return paragraphs("## untildone", body || "Nothing is due.");
}

// src/work/open-mirror.ts
var import_node_path2 = __toESM(require_node_path(), 1);

// src/git/mirror.ts
var import_promises = __toESM(require_promises(), 1);
var import_node_path = __toESM(require_node_path(), 1);
var FETCH = ["fetch", "--quiet", "--no-tags", "--no-auto-gc", "--filter=blob:none"];
var NO_NEGOTIATION = ["-c", "fetch.negotiationAlgorithm=noop"];
var SEARCH_DEPTHS = [16, 256, 4096, 2147483647];
var Mirror = class _Mirror {
  git;
  #fetched = /* @__PURE__ */ new Set();
  #fetching = Promise.resolve();
  constructor(git) {
    this.git = git;
  }
  static async create(folder, env, remote) {
    await (0, import_promises.mkdir)(folder, { recursive: true });
    const git = new Git(folder, env, {
      ...remote,
      config: [...remote.config, ["safe.bareRepository", "all"]]
    });
    await git.run(["init", "--quiet", "--bare", "--template="]);
    return new _Mirror(git);
  }
  /** Every branch of the remote, with its tip. */
  async branches() {
    const { exitCode, stdout, stderr } = await this.git.attempt(["ls-remote", "--heads", REMOTE]);
    if (exitCode !== 0) throw fetchError(stderr);
    const rows = stdout.toString().matchAll(/^(\w+)\trefs\/heads\/(.+)$/gm);
    return new Map([...rows].map(([, tip = "", branch = ""]) => [branch, tip]));
  }
  /** Fetches a branch's last commit, without file contents. */
  async fetchBranch(branch) {
    const ref = `refs/heads/${branch}`;
    const { exitCode, stderr } = await this.#inTurn([...FETCH, "--depth=1", REMOTE, `+${ref}:${ref}`]);
    if (exitCode === 0) return (await (0, import_promises.readFile)((0, import_node_path.join)(this.git.folder, "FETCH_HEAD"), "utf8")).split("	")[0];
    if (/couldn't find remote ref/.test(stderr)) return void 0;
    throw fetchError(stderr);
  }
  async fetchCommit(commit) {
    if (!this.#fetched.has(commit)) await this.#fetch([commit], ["--depth=1"]);
  }
  /** Takes a commit and its files from a clone on this machine, which spares fetching them again. */
  async borrow(objects, commit) {
    if (this.#fetched.has(commit)) return;
    await (0, import_promises.writeFile)((0, import_node_path.join)(this.git.folder, "objects/info/alternates"), `${objects}
`);
    await (0, import_promises.appendFile)((0, import_node_path.join)(this.git.folder, "shallow"), `${commit}
`);
    this.#fetched.add(commit);
  }
  /** A commit made here, which the remote could not send. */
  noteOwn(commit) {
    this.#fetched.add(commit);
  }
  /** The contents of many files, in one exchange. */
  async readBlobs(oids) {
    const missing = oids.filter((oid) => !this.#fetched.has(oid));
    if (missing.length > 0) await this.#fetch(missing, [], NO_NEGOTIATION);
    const batch = await this.git.bytes(["cat-file", "--batch=%(objectsize)"], { input: oids.join("\n") });
    let end = -1;
    return oids.map(() => {
      const start = batch.indexOf("\n", end + 1) + 1;
      end = start + Number(batch.toString("utf8", end + 1, start));
      return batch.subarray(start, end);
    });
  }
  /** Fetches only as much history as it takes to find where two commits meet. */
  async mergeBase(one, other) {
    for (const depth of SEARCH_DEPTHS) {
      await this.#fetch([one, other], [`--depth=${depth}`]);
      const { exitCode, stdout } = await this.git.attempt(["merge-base", one, other]);
      if (exitCode === 0) return stdout.toString().trim();
    }
    return void 0;
  }
  /** Moves every branch or none, and only from the tips that the caller saw. */
  async push(updates) {
    const leases = updates.map(({ branch, from }) => `--force-with-lease=refs/heads/${branch}:${from ?? ""}`);
    const refs = updates.map(({ branch, to }) => `${to}:refs/heads/${branch}`);
    const pushed = await this.git.attempt([
      "push",
      "--porcelain",
      "--atomic",
      "--no-verify",
      ...leases,
      REMOTE,
      ...refs
    ]);
    if (pushed.exitCode !== 0) throw pushError(`${pushed.stdout}
${pushed.stderr}`);
  }
  /** Two fetches at once would fight over git's lock files. */
  #inTurn(args, input) {
    const outcome = this.#fetching.then(() => this.git.attempt(args, { input }));
    this.#fetching = outcome.catch(() => {
    });
    return outcome;
  }
  async #fetch(oids, flags, settings = []) {
    const { exitCode, stderr } = await this.#inTurn(
      [...settings, ...FETCH, "--no-write-fetch-head", ...flags, "--stdin", REMOTE],
      oids.join("\n")
    );
    if (exitCode !== 0) throw fetchError(stderr);
    for (const oid of oids) this.#fetched.add(oid);
  }
};

// src/work/open-mirror.ts
function openMirror({
  scratch,
  env,
  token,
  remote
}) {
  return Mirror.create((0, import_node_path2.join)(scratch, "mirror"), scrubbedEnvironment(env, token), remote);
}

// src/action/context.ts
var import_node_path3 = __toESM(require_node_path(), 1);
var environmentSchema = object({
  GITHUB_ACTOR: string().optional(),
  GITHUB_API_URL: url(),
  GITHUB_EVENT_NAME: string(),
  GITHUB_REF: string().optional(),
  GITHUB_REPOSITORY: string().includes("/"),
  GITHUB_RUN_ATTEMPT: coerce_exports.number().int().default(1),
  GITHUB_RUN_ID: string(),
  GITHUB_SERVER_URL: url(),
  GITHUB_WORKFLOW_REF: string(),
  GITHUB_WORKSPACE: string(),
  RUNNER_TEMP: string()
});
var payloadSchema = object({
  repository: object({ default_branch: string().optional() }).optional(),
  inputs: object({ command: string().nullish() }).nullish()
});
function readContext(environment, payload) {
  const parsed = environmentSchema.safeParse(environment);
  if (!parsed.success) {
    const names = parsed.error.issues.map(({ path }) => path.join("")).join(", ");
    throw new UserError(`The runner did not set ${names}. Outside GitHub Actions, use \`untildone run\`.`);
  }
  const env = parsed.data;
  const event = payloadSchema.parse(payload);
  const [owner = "", repo = ""] = env.GITHUB_REPOSITORY.split("/");
  const repoUrl = `${env.GITHUB_SERVER_URL}/${env.GITHUB_REPOSITORY}`;
  return {
    event: env.GITHUB_EVENT_NAME,
    actor: env.GITHUB_ACTOR?.endsWith("[bot]") ? void 0 : env.GITHUB_ACTOR,
    ref: {
      id: env.GITHUB_RUN_ID,
      attempt: env.GITHUB_RUN_ATTEMPT,
      url: `${repoUrl}/actions/runs/${env.GITHUB_RUN_ID}`
    },
    gitRef: env.GITHUB_REF,
    workflowFile: import_node_path3.posix.basename(env.GITHUB_WORKFLOW_REF.replace(/(\.ya?ml)@.*/, "$1")),
    apiUrl: env.GITHUB_API_URL,
    serverUrl: env.GITHUB_SERVER_URL,
    repoUrl,
    owner,
    repo,
    workspace: env.GITHUB_WORKSPACE,
    temp: env.RUNNER_TEMP,
    defaultBranch: event.repository?.default_branch,
    dispatchedCommand: event.inputs?.command?.trim() || void 0
  };
}

// src/action/outputs.ts
function outputsOf(loop, did) {
  return {
    ran: String(did.ran),
    "loop-id": loop?.id ?? "",
    round: loop ? String(loop.claim?.round ?? loop.rounds.length) : "",
    changed: String(did.changed),
    status: loop?.status ?? "idle",
    reason: loop?.reason ?? "",
    branch: loop?.branch ?? "",
    "pull-request-number": String(loop?.pull?.number ?? ""),
    "pull-request-url": loop?.pull?.url ?? "",
    claim: did.claim ?? "",
    agent: did.claim && loop && optionsOf(loop).agent || ""
  };
}

// src/action/request.ts
var import_node_path4 = __toESM(require_node_path(), 1);
function declarationOf(inputs, workflowFile) {
  if (!inputs.prompt) return void 0;
  assertRunnable({ inputs, flags: {} });
  return workflowDeclaration(workflowFile, inputs.name ?? import_node_path4.posix.parse(workflowFile).name, inputs);
}
function triggerOf(inputs, context) {
  const typed = inputs.command ?? context.dispatchedCommand;
  if (typed) {
    const command = parseDispatch(typed);
    if (command.kind === "continue") return command;
    if (command.kind === "error") throw new UsageError(command.message);
    if (!context.actor && ["start", "start-file", "ambiguous"].includes(command.kind))
      throw new UsageError("Only a person starts a loop, and a bot started this run.");
    if (context.event === "workflow_dispatch") return { kind: "command", command };
    throw new UsageError(
      "`command` would be obeyed again on every event. Set it only for `workflow_dispatch`, or declare the loop with `prompt`."
    );
  }
  if (context.event === "schedule") return { kind: "cron" };
  return { kind: context.event === "workflow_dispatch" ? "manual" : "event" };
}
function requestOf(inputs, context) {
  return {
    declaration: declarationOf(inputs.loop, context.workflowFile),
    trigger: triggerOf(inputs, context),
    actor: context.actor
  };
}

// src/action/run.ts
function taskOf(inputs, context, secrets) {
  const { step } = inputs;
  if ("claim" in step) return step;
  for (const [key, value] of Object.entries(inputs.loop))
    secrets.assertNoneIn(String(value), `\`${publicName(key)}\``);
  secrets.assertNoneIn(inputs.command ?? context.dispatchedCommand ?? "", "`command`");
  return { ...step, request: requestOf(inputs, context) };
}
async function serve(runner, secrets) {
  const inputs = readInputs(runner.input);
  const context = readContext(runner.env, runner.payload);
  const task = taskOf(inputs, context, secrets);
  for (const notice of inputs.notices) runner.log.warning(notice);
  const scratch = await (0, import_promises2.mkdtemp)((0, import_node_path5.join)(context.temp, "untildone-"));
  try {
    const { token } = inputs;
    const remote = remoteOf(context, token);
    const mirror = await openMirror({ scratch, env: runner.env, token, remote });
    const branch = inputs.stateStore === "branch" ? new BranchTransport(mirror, remote.author) : void 0;
    branch?.readAhead();
    const { connect, perform } = await import("./action-steps-2CC32KI4.js");
    const run = await connect(runner, inputs, context, { scratch, remote, mirror, branch });
    return { ...await perform(run, task).finally(() => run.events?.close()), repoUrl: context.repoUrl };
  } finally {
    await (0, import_promises2.rm)(scratch, { recursive: true, force: true, maxRetries: 3 });
  }
}
function tell(log, { round, loops, notes, reply }) {
  if (reply) log.info(reply);
  const needsAttention = ({ status, held }) => status === "capped" || status === "paused" && !held;
  if (round) {
    const line = [`Round ${round.number}: ${measuredRoundLine(round)}`, fixerHint(round), round.reportError].filter(Boolean).join("\n");
    log[round.failure || round.setAside || round.undone || round.reportError ? "warning" : "info"](line);
  }
  for (const loop of loops) log[needsAttention(loop) ? "warning" : "info"](statusSentence(loop));
  for (const note of notes) log.info(note);
  if (loops.length === 0 && notes.length === 0 && !reply) log.info("Nothing is due.");
}
async function runAction(runner) {
  const secrets = secretsIn(runner.env, runner.input("token"));
  const { mask } = secrets;
  const log = {
    info: (text) => runner.log.info(logText(mask(text))),
    warning: (text) => runner.log.warning(logText(mask(text)))
  };
  let done;
  try {
    done = await serve({ ...runner, log }, secrets);
    tell(log, done);
  } catch (error) {
    const expected = error instanceof UserError || error instanceof PassingError || runner.signal?.aborted;
    done = { ...NOTHING, faults: [!expected && error instanceof Error && error.stack || messageOf(error)] };
  }
  return {
    outputs: outputsOf(done.loops[0], { ...done, changed: done.round?.change !== void 0 }),
    summary: mask(jobSummary(done)),
    failure: done.faults.length > 0 ? logText(mask(done.faults.join("\n"))) : void 0
  };
}
export {
  runAction
};
