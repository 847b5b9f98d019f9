import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import {
  changedLoops,
  decodeState,
  editsBetween,
  withIndex,
  withoutSpentStops
} from "./chunk-E3KDCBM2.js";
import {
  INDEX_FILE,
  LIVE_FOLDER,
  STATE_BRANCH
} from "./chunk-5VC3FAOP.js";
import {
  Git,
  PushRefused,
  REMOTE,
  RaceLost,
  StateRefused,
  fetchError,
  pushError
} from "./chunk-4VUFJ6DL.js";
import {
  SECOND
} from "./chunk-6POV473S.js";
import {
  Interrupted,
  PassingError
} from "./chunk-ABYEIU6F.js";

// src/process/interruption.ts
function interruption(message) {
  const controller = new AbortController();
  for (const name of ["SIGINT", "SIGTERM", "SIGHUP"])
    process.once(name, () => controller.abort(new Interrupted(message)));
  return controller.signal;
}

// src/git/mirror.ts
import { mkdir, readFile } from "node:fs/promises";
import { join } from "node:path";
var FETCH = ["fetch", "--quiet", "--no-tags", "--no-auto-gc", "--filter=blob:none"];
var NO_NEGOTIATION = ["-c", "fetch.negotiationAlgorithm=noop"];
var SEARCH_DEPTHS = [16, 256, 4096, 2147483647];
var Mirror = class _Mirror {
  git;
  #fetched = /* @__PURE__ */ new Set();
  constructor(git) {
    this.git = git;
  }
  static async create(folder, env, remote) {
    await mkdir(folder, { recursive: true });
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
    const { exitCode, stderr } = await this.git.attempt([...FETCH, "--depth=1", REMOTE, `+${ref}:${ref}`]);
    if (exitCode === 0) return (await readFile(join(this.git.folder, "FETCH_HEAD"), "utf8")).split("	")[0];
    if (/couldn't find remote ref/.test(stderr)) return void 0;
    throw fetchError(stderr);
  }
  async fetchCommit(commit) {
    if (!this.#fetched.has(commit)) await this.#fetch([commit], ["--depth=1"]);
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
  async #fetch(oids, flags, settings = []) {
    const { exitCode, stderr } = await this.git.attempt(
      [...settings, ...FETCH, "--no-write-fetch-head", ...flags, "--stdin", REMOTE],
      { input: oids.join("\n") }
    );
    if (exitCode !== 0) throw fetchError(stderr);
    for (const oid of oids) this.#fetched.add(oid);
  }
};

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
  constructor(mirror, author) {
    this.#mirror = mirror;
    this.#author = author;
  }
  async read() {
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

// src/store/store.ts
var MOST_RACES = 100;
var MOST_FAULTS = 4;
var REMEMBERED_CHANGES = 100;
function isUnchanged(before, { state }) {
  return state.index === before.index && state.loops.length === before.loops.length && changedLoops(before, state).length === 0;
}
function commitMessage(before, after) {
  const news = changedLoops(before, after).map(
    ({ id, claim, status, rounds }) => claim ? `${id}: round ${claim.round} claimed` : `${id}: ${status} after round ${rounds.length}`
  );
  return `${news.slice(0, 3).join("; ") || "Update the index"} [skip ci]
`;
}
var Store = class {
  #transport;
  #tools;
  #known;
  constructor(transport, tools) {
    this.#transport = transport;
    this.#tools = tools;
  }
  async read() {
    const { head, files, whereabouts } = await this.#transport.read();
    this.#known = { head, state: decodeState(files, whereabouts) };
    return this.#known.state;
  }
  /** The state as last read or written. */
  async latest() {
    return this.#known?.state ?? this.patiently(() => this.read());
  }
  async readFile(path) {
    await this.latest();
    const head = this.#known?.head;
    return head ? this.patiently(() => this.#transport.readFile(head, path)) : void 0;
  }
  /**
   * Applies `decide` to the state and stores the outcome, exactly once.
   * If another run got there first, `decide` is called again on what that run left.
   */
  async transact(decide) {
    const id = this.#tools.newId();
    const failures = { races: 0, faults: 0 };
    const tried = [];
    for (; ; ) {
      const before = await this.latest();
      const landed = tried.find((_, attempt) => before.index.changes.includes(`${id}.${attempt}`));
      if (landed) return this.#announced(landed);
      const decision = await this.patiently(() => decide(before));
      if (isUnchanged(before, decision)) return { before, after: before, decision };
      const changes = [...before.index.changes, `${id}.${tried.length}`].slice(-REMEMBERED_CHANGES);
      const committed = {
        before,
        after: withoutSpentStops(withIndex(decision.state, { changes })),
        decision
      };
      tried.push(committed);
      try {
        await this.#write(committed);
        return this.#announced(committed);
      } catch (error) {
        await this.#tools.sleep(pauseBeforeRetry(error, failures, decision));
        await this.patiently(() => this.read());
      }
    }
  }
  /** A finished round must not be lost to one failed fetch, and reads are safe to repeat. */
  async patiently(read) {
    for (let faults = 1; ; faults++) {
      try {
        return await read();
      } catch (error) {
        if (!(error instanceof PassingError) || faults > MOST_FAULTS) throw error;
        await this.#tools.sleep(faults * SECOND);
      }
    }
  }
  #announced(committed) {
    this.#tools.onChange?.(committed);
    return committed;
  }
  async #write({ before, after, decision }) {
    const edits = new Map([...editsBetween(before, after), ...decision.files ?? []]);
    const head = await this.#transport.write(
      this.#known?.head,
      edits,
      commitMessage(before, after),
      decision.refs ?? []
    );
    this.#known = { head, state: after };
  }
};
function pauseBeforeRetry(error, failures, decision) {
  if (error instanceof RaceLost) {
    if (++failures.races > MOST_RACES) throw new PassingError(`The state kept changing: ${error.message}`);
    return 0;
  }
  if (error instanceof PassingError && ++failures.faults <= MOST_FAULTS) return failures.faults * SECOND;
  if (error instanceof PushRefused && !decision.refs?.length) {
    throw new StateRefused(
      `The push to ${STATE_BRANCH} was refused. Exclude that branch from the repository's rules. The server said: ${error.message}`
    );
  }
  throw error;
}

export {
  interruption,
  Mirror,
  BranchTransport,
  Store
};
