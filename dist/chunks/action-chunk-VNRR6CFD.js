import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import {
  require_node_fs,
  require_node_path
} from "./action-chunk-KPYKBQOL.js";
import {
  __commonJS,
  __require,
  __toESM
} from "./action-chunk-VUHUWH5F.js";

// builtin:node:fs/promises
var require_promises = __commonJS({
  "builtin:node:fs/promises"(exports, module) {
    module.exports = __require("node:fs/promises");
  }
});

// builtin:node:os
var require_node_os = __commonJS({
  "builtin:node:os"(exports, module) {
    module.exports = __require("node:os");
  }
});

// builtin:node:child_process
var require_node_child_process = __commonJS({
  "builtin:node:child_process"(exports, module) {
    module.exports = __require("node:child_process");
  }
});

// builtin:node:stream
var require_node_stream = __commonJS({
  "builtin:node:stream"(exports, module) {
    module.exports = __require("node:stream");
  }
});

// src/loop/errors.ts
var UserError = class extends Error {
};
var UsageError = class extends UserError {
};
var InvalidResult = class extends Error {
};
var Interrupted = class extends UserError {
};
var PassingError = class extends Error {
};
function messageOf(error) {
  return error instanceof Error ? error.message : String(error);
}

// src/loop/text.ts
var CUT_MARK = "\u2026";
function byteLength(text) {
  return Buffer.byteLength(text);
}
function head(text, maxBytes) {
  if (byteLength(text) <= maxBytes) return text;
  const room = Math.floor(maxBytes) - byteLength(CUT_MARK);
  if (room < 0) return "";
  const { read } = new TextEncoder().encodeInto(text, new Uint8Array(room));
  return text.slice(0, read) + CUT_MARK;
}
function tail(text, maxBytes) {
  if (byteLength(text) <= maxBytes) return text;
  const room = Math.floor(maxBytes) - byteLength(CUT_MARK);
  if (room < 0) return "";
  const bytes = Buffer.from(text.slice(-maxBytes));
  const end = bytes.subarray(bytes.length - room);
  const firstCharacter = end.findIndex((byte) => !continuesCharacter(byte));
  return firstCharacter < 0 ? CUT_MARK : CUT_MARK + end.toString("utf8", firstCharacter);
}
function bothEnds(text, maxBytes) {
  return byteLength(text) <= maxBytes ? text : `${head(text, maxBytes / 2)}
${tail(text, maxBytes / 2)}`;
}
function continuesCharacter(byte) {
  return byte >> 6 === 2;
}
function cleanText(text) {
  return text.replace(/^\uFEFF/, "").replace(/\r\n?/g, "\n");
}
function maskStrings(data2, { mask }) {
  return JSON.parse(
    JSON.stringify(data2),
    (_, value) => typeof value === "string" ? mask(value) : value
  );
}

// src/render/defuse.ts
var GAP = "\u200B";
var TERMINAL_SEQUENCE = (
  // biome-ignore lint/suspicious/noControlCharactersInRegex: these are what it removes
  /(?:\x1B\[|\x9B)[0-?]*[ -/]*[@-~]|\x1B\][^\x07\x1B\n]*(?:\x07|\x1B\\)|\x1B[()][0-~]/g
);
var CONTROL_OR_REORDERING = /(?![\n\t])[\p{Cc}\u202A-\u202E\u2066-\u2069]/gu;
function withoutControls(text) {
  return cleanText(text).replace(/[\u2028\u2029]/g, "\n").replace(TERMINAL_SEQUENCE, "").replace(CONTROL_OR_REORDERING, "");
}
function defuseWorkflowCommands(text) {
  return text.replace(new RegExp("^((?:(?!\\n)[\\p{White_Space}\\p{Cf}])*:)(?=\\p{Cf}*:)", "gmu"), "$1 ").replace(new RegExp("#\\p{Cf}*#\\p{Cf}*\\[", "gu"), "## [");
}
function defuseMentions(text) {
  return text.replace(/(?<![a-z\d])@(?=[a-z\d])/gi, `@${GAP}`);
}
var CLOSING_KEYWORD = /(?:close[sd]?|fix(?:e[sd])?|resolve[sd]?)(?![a-z\d])/;
var SPACE_OR_MARKUP = /[\s:*_~`[(<>&\\]*/;
var ISSUE = /(?:[\w.-]{1,100}(?:\/[\w.-]{1,100})?)?#\d|gh-\d|\S{1,300}?\/(?:issues|pull)\/\d/;
var CLOSES_AN_ISSUE = new RegExp(
  `(?<![a-z\\d])(?=${CLOSING_KEYWORD.source}${SPACE_OR_MARKUP.source}(?:${ISSUE.source})).`,
  "gi"
);
function defuseDirectives(text) {
  return text.replace(CLOSES_AN_ISSUE, `$&${GAP}`).replace(/\[((?:skip|no)[ -]ci|(?:ci|actions)[ -]skip|skip[ -]actions)\]/gi, "($1)").replace(/(skip)-(checks\s*:)/gi, "$1 $2").replace(/<(?=!--)/g, `<${GAP}`);
}
function defuseMarkup(text) {
  return text.replace(/<(?=[a-z/!?])|&(?=#?\w{1,32};)|!(?=\[)|\[(?=!)|\](?=[(:])/gi, `$&${GAP}`);
}

// src/process/secrets.ts
var SECRET_NAME = /(^|_)(API_?KEY|KEY|TOKEN|SECRET|PASSWORD|PASSWD|CREDENTIALS?)S?(_|$)|(TOKEN|SECRET|PASSWORD)$/i;
var NOT_A_SECRET = /^GIT_CONFIG_KEY_|_(FILE|PATH|DIR|URL|NAME|ID)$/i;
var SHORTEST_SECRET = 8;
var SHORTEST_SECRET_LINE = 20;
var MASK = "***";
function basicAuth(token) {
  return Buffer.from(`x-access-token:${token}`).toString("base64");
}
function linesOf(value) {
  const lines = value.split(/[\r\n]+/).map((line2) => line2.trim()).filter(Boolean);
  if (lines.length === 1) return lines.filter((line2) => line2.length >= SHORTEST_SECRET);
  return lines.filter((line2) => line2.length >= SHORTEST_SECRET_LINE && !line2.startsWith("-----"));
}
function maskCutEnds(text, value) {
  const [opening, ending] = [value.slice(0, SHORTEST_SECRET), value.slice(-SHORTEST_SECRET)];
  const maskStart = (piece) => {
    const end = piece.indexOf(ending) + ending.length;
    return end >= ending.length && value.endsWith(piece.slice(0, end)) ? MASK + piece.slice(end) : piece;
  };
  const maskEnd = (piece) => {
    const start = piece.lastIndexOf(opening);
    return start >= 0 && value.startsWith(piece.slice(start)) ? piece.slice(0, start) + MASK : piece;
  };
  return text.split(CUT_MARK).map((piece, at) => at > 0 ? maskStart(piece) : piece).map((piece, at, { length }) => at < length - 1 ? maskEnd(piece) : piece).join(CUT_MARK);
}
function secretsIn(env, token) {
  const named = Object.entries(env).filter(([name]) => SECRET_NAME.test(name) && !NOT_A_SECRET.test(name));
  const tokens = token ? [token, basicAuth(token)].map((value) => ["the token", value]) : [];
  const names = new Map(
    [...named, ...tokens].flatMap(
      ([name, value = ""]) => linesOf(value).map((line2) => [line2, name])
    )
  );
  const values = [...names.keys()].sort((a, b) => b.length - a.length);
  const maskAll = (text) => values.reduce((masked, value) => maskCutEnds(masked.replaceAll(value, MASK), value), text);
  return {
    values,
    mask(text) {
      const masked = maskAll(text);
      const plain = withoutControls(masked);
      return values.some((value) => plain.includes(value)) ? maskAll(plain) : masked;
    },
    assertNoneIn(text, what) {
      const value = values.find((each) => text.includes(each));
      if (!value) return;
      throw new UsageError(
        `${what} holds the value of ${names.get(value)}, and would be stored where others can read it. Let the command read it from the environment.`
      );
    }
  };
}

// src/action/state-copy.ts
var import_promises3 = __toESM(require_promises(), 1);
var import_node_os = __toESM(require_node_os(), 1);
var import_node_path3 = __toESM(require_node_path(), 1);

// src/git/mirror.ts
var import_node_fs2 = __toESM(require_node_fs(), 1);
var import_promises2 = __toESM(require_promises(), 1);
var import_node_path2 = __toESM(require_node_path(), 1);

// src/git/git.ts
var import_node_child_process = __toESM(require_node_child_process(), 1);
var import_node_stream = __toESM(require_node_stream(), 1);

// src/loop/kept.ts
async function kept(known, key, read) {
  const value = known.get(key) ?? await read();
  known.set(key, value);
  return value;
}

// src/store/transport.ts
var RaceLost = class extends Error {
};
var PushRefused = class extends UserError {
};
var StateRefused = class extends PushRefused {
};

// src/git/remote-errors.ts
var NO_ACCESS = /returned error: 40[134]|authentication failed|could not read username|permission to \S+ denied|not found\b|write access|permission denied/i;
var RACE = /stale info|shallow update not allowed|cannot lock ref|atomic transaction failed|failed to update ref|incorrect old value|reference already exists/i;
var NAME_CLASH = /exists; cannot create|directory file conflict|refname conflict/i;
var DECLINED = /\[remote rejected\]/;
var INSPECTION_TIMEOUT = /due to timeout/i;
function remoteWords(output) {
  const lines = output.split("\n").filter((line2) => /^(remote:|fatal:|!)/.test(line2) && !/atomic push fail/.test(line2));
  return lines.map((line2) => line2.replace(/^(remote:|fatal:|!\s+\w*:)/, "").trim()).filter(Boolean).join("\n");
}
function isFailedLazyFetch(output) {
  return /promisor remote/.test(output) && !/not our ref|unadvertised object|bad object/i.test(output);
}
var ReadRefused = class extends UserError {
};
function fetchError(output) {
  return NO_ACCESS.test(output) ? new ReadRefused(
    `The token cannot read the repository: it has expired, or the job lacks \`contents: write\` (\`read\` is enough for \`phase: work\`). Git said: ${remoteWords(output)}`
  ) : new PassingError(`Git could not fetch: ${remoteWords(output) || output.trim()}`);
}
function pushError(output) {
  const said = remoteWords(output);
  if (NAME_CLASH.test(output))
    return new PushRefused(`Rename or delete the branch that is in the way.
${said}`);
  if (RACE.test(output)) return new RaceLost(said);
  if (DECLINED.test(output) && !INSPECTION_TIMEOUT.test(output)) return new PushRefused(said);
  if (!NO_ACCESS.test(output)) return new PassingError(`Git could not push: ${said || output.trim()}`);
  return new UserError(
    `The token cannot write the loop's state. Unless it has expired, add \`contents: write\` to the job's \`permissions\`. Git said: ${said}`
  );
}

// src/git/git.ts
var GitError = class extends Error {
};
var REMOTE = "untildone";
var SETTINGS = [
  ["core.hooksPath", "/dev/null"],
  ["core.fsmonitor", "false"],
  // Otherwise one file with the other kind of line end fails the whole snapshot.
  ["core.safecrlf", "false"],
  // What matters is safe on the remote, so scratch copies need not reach the disk.
  ["core.fsync", "none"],
  ["gc.auto", "0"],
  ["maintenance.auto", "false"],
  ["push.gpgSign", "false"],
  ["push.followTags", "false"],
  ["fetch.recurseSubmodules", "false"],
  ["submodule.recurse", "false"],
  // A transfer that has stalled for a minute is given up.
  ["http.lowSpeedLimit", "1"],
  ["http.lowSpeedTime", "60"]
];
var INHERITED_LOCATION = /^GIT_(DIR|WORK_TREE|INDEX_FILE|OBJECT_DIRECTORY|COMMON_DIR|NAMESPACE)$/;
var Git = class {
  folder;
  #env;
  #answers = /* @__PURE__ */ new Map();
  constructor(folder, env, remote) {
    const config = remote ? [...SETTINGS, [`remote.${REMOTE}.url`, remote.url], ...remote.config] : SETTINGS;
    const inherited = Number(env.GIT_CONFIG_COUNT ?? 0);
    this.folder = folder;
    this.#env = {
      ...Object.fromEntries(Object.entries(env).filter(([name]) => !INHERITED_LOCATION.test(name))),
      LC_ALL: "C",
      GIT_TERMINAL_PROMPT: "0",
      GIT_LITERAL_PATHSPECS: "1",
      GIT_CONFIG_COUNT: String(inherited + config.length)
    };
    for (const [place, [key, value]] of config.entries()) {
      this.#env[`GIT_CONFIG_KEY_${inherited + place}`] = key;
      this.#env[`GIT_CONFIG_VALUE_${inherited + place}`] = value;
    }
    for (const role of remote ? ["AUTHOR", "COMMITTER"] : []) {
      this.#env[`GIT_${role}_NAME`] = remote?.author.name;
      this.#env[`GIT_${role}_EMAIL`] = remote?.author.email;
    }
  }
  /** For commands whose exit code is an answer. */
  attempt(args, { input, env } = {}) {
    const options = {
      cwd: this.folder,
      env: { ...this.#env, ...env },
      encoding: "buffer",
      maxBuffer: Infinity
    };
    return new Promise((resolve, reject) => {
      const child = (0, import_node_child_process.execFile)("git", args, options, (error, stdout, stderr) => {
        if (error?.code === "ENOENT") reject(new UserError("git was not found. Install git 2.38 or later."));
        else resolve({ exitCode: error ? Number(error.code) || 128 : 0, stdout, stderr: stderr.toString() });
      });
      const stdin = child.stdin?.on("error", () => {
      });
      if (stdin && input instanceof import_node_stream.Readable) input.pipe(stdin);
      else stdin?.end(input);
    });
  }
  async bytes(args, call) {
    const { exitCode, stdout, stderr } = await this.attempt(args, call);
    if (exitCode !== 0 && isFailedLazyFetch(stderr)) throw fetchError(stderr);
    if (exitCode !== 0) throw new GitError(`git ${args[0]} failed: ${stderr.trim()}`);
    return stdout;
  }
  /** For a question about objects named by their ids, whose answer cannot change. Starting git is the dear part. */
  once(args) {
    return kept(this.#answers, args.join("\0"), () => this.bytes(args));
  }
  async run(args, call) {
    return (await this.bytes(args, call)).toString().trimEnd();
  }
  /** The entries that a command prints with `-z`. */
  async list(args, call) {
    return (await this.bytes(args, call)).toString().split("\0").slice(0, -1);
  }
  async succeeds(args, call) {
    return (await this.attempt(args, call)).exitCode === 0;
  }
  commit(tree, parents, message, env) {
    return this.run(["commit-tree", tree, ...parents.flatMap((parent) => ["-p", parent])], {
      input: message,
      env
    });
  }
  async treeOf(commit) {
    return (await this.once(["rev-parse", `${commit}^{tree}`])).toString().trim();
  }
};

// src/git/files.ts
var line = (text) => Buffer.from(`${text}
`);
function data(content) {
  return [line(`data ${Buffer.byteLength(content)}`), Buffer.from(content), line("")];
}
function commitFiles(git, edits, { branch, parent, author, message }) {
  const input = Buffer.concat([
    line(`reset refs/heads/${branch}
commit refs/heads/${branch}
mark :1`),
    line(`committer ${author.name} <${author.email}> now`),
    ...data(message),
    ...parent ? [line(`from ${parent}`)] : [],
    ...[...edits].flatMap(
      ([path, content]) => content === void 0 ? [line(`D ${JSON.stringify(path)}`)] : [line(`M 100644 inline ${path}`), ...data(content)]
    ),
    line("\nget-mark :1")
  ]);
  const args = ["-c", "fastimport.unpackLimit=0", "fast-import", "--quiet", "--force", "--date-format=now"];
  return git.run(args, { input });
}
async function listedFiles(git, args, read = (oids) => readBlobs(git, oids)) {
  const rows = await git.list(["ls-tree", "-z", ...args]);
  const blobs = rows.map((row) => /^\d+ blob (\w+)\t(.*)$/s.exec(row)).filter((match) => match !== null);
  const contents = await read(blobs.map(([, oid = ""]) => oid));
  return new Map(blobs.map(([, , path = ""], at) => [path, contents[at] ?? Buffer.alloc(0)]));
}
async function readBlobs(git, oids) {
  const batch = await git.bytes(["cat-file", "--batch=%(objectsize)"], { input: oids.join("\n") });
  let end = -1;
  return oids.map((oid) => {
    const start = batch.indexOf("\n", end + 1) + 1;
    end = start + Number(batch.toString("utf8", end + 1, start));
    if (Number.isNaN(end)) throw new GitError(`The file ${oid} is missing.`);
    return batch.subarray(start, end);
  });
}

// src/git/loan.ts
var import_node_fs = __toESM(require_node_fs(), 1);
var import_promises = __toESM(require_promises(), 1);
var import_node_path = __toESM(require_node_path(), 1);
async function shallowCommits(gitFolder) {
  const file = (0, import_node_path.join)(gitFolder, "shallow");
  return (0, import_node_fs.existsSync)(file) ? (await (0, import_promises.readFile)(file, "utf8")).split("\n").filter(Boolean) : [];
}

// src/git/mirror.ts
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
    await (0, import_promises2.mkdir)(folder, { recursive: true });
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
    if (exitCode === 0) return (0, import_node_fs2.readFileSync)((0, import_node_path2.join)(this.git.folder, "FETCH_HEAD"), "utf8").split("	")[0];
    if (/couldn't find remote ref/.test(stderr)) return void 0;
    throw fetchError(stderr);
  }
  async fetchCommit(commit) {
    if (!this.#fetched.has(commit)) await this.#fetch([commit], ["--depth=1"]);
  }
  /** Takes a commit and its files from a clone on this machine, which spares fetching them again. */
  async borrow(commit, { objects, shallow }) {
    const ends = /* @__PURE__ */ new Set([...await shallowCommits(this.git.folder), ...shallow, commit]);
    await (0, import_promises2.writeFile)((0, import_node_path2.join)(this.git.folder, "shallow"), [...ends, ""].join("\n"));
    await (0, import_promises2.writeFile)((0, import_node_path2.join)(this.git.folder, "objects/info/alternates"), `${objects}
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
    return readBlobs(this.git, oids);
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

// src/loop/layout.ts
var STATE_BRANCH = "untildone-state";
var BRANCH_PREFIX = "untildone/";
var INDEX_FILE = "index.json";
var LIVE_FOLDER = "loops";
var liveFile = (id) => `${LIVE_FOLDER}/${id}.json`;
var stopFile = (id) => `${LIVE_FOLDER}/${id}.stop`;
var historyFolder = (id) => `history/${id}`;
var endedFile = (id) => `${historyFolder(id)}/loop.json`;
var roundFile = (id, round) => `${historyFolder(id)}/round-${round}.md`;
var patchFile = (id, round) => `${historyFolder(id)}/round-${round}.patch`;
var threadFile = (thread) => `history/threads/${thread}`;
var LABEL = "untildone";
var LOOP_FILES_FOLDER = ".github/loops";

// src/git/state-transport.ts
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
  async readAhead() {
    this.#ahead = this.#read();
    await this.#ahead.catch(() => {
    });
  }
  read() {
    const reading = this.#ahead ?? this.#read();
    this.#ahead = void 0;
    return reading;
  }
  async #read() {
    const head2 = await this.#mirror.fetchBranch(STATE_BRANCH);
    if (this.#last && this.#last.head === head2) return this.#last;
    const files = head2 ? await this.#readPaths(head2, [INDEX_FILE, `${LIVE_FOLDER}/`]) : [];
    this.#last = { head: head2, files: new Map([...files].map(([path, bytes]) => [path, bytes.toString()])) };
    return this.#last;
  }
  async readFile(head2, path) {
    return (await this.#readPaths(head2, [path])).get(path);
  }
  async write(parent, edits, message, refs) {
    const commit = await commitFiles(this.#mirror.git, edits, {
      branch: STATE_BRANCH,
      parent,
      author: this.#author,
      message
    });
    await this.#mirror.push([{ branch: STATE_BRANCH, from: parent, to: commit }, ...refs]);
    return commit;
  }
  #readPaths(head2, paths) {
    return listedFiles(this.#mirror.git, [head2, "--", ...paths], (oids) => this.#mirror.readBlobs(oids));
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

// src/process/environment.ts
var RUNNER_ONLY = /^(?:INPUT_|ACTIONS_|GITHUB_(?:ENV|PATH|OUTPUT|STATE|STEP_SUMMARY)$)/;
var OTHER_REPOSITORY = /^GIT_(?:DIR|WORK_TREE|INDEX_FILE)$/;
function scrubbedEnvironment(env, token) {
  const kept2 = Object.entries(env).filter(
    ([name, value = ""]) => !RUNNER_ONLY.test(name) && !OTHER_REPOSITORY.test(name) && !(token && holdsToken(value, token))
  );
  return withWholeGitSettings(Object.fromEntries(kept2));
}
function holdsToken(value, token) {
  const encoded = value.match(/[A-Za-z\d+/]{8,}/g) ?? [];
  return value.includes(token) || encoded.some((word) => Buffer.from(word, "base64").includes(token));
}
function withWholeGitSettings(env) {
  if (env.GIT_CONFIG_COUNT === void 0) return env;
  const whole = Object.fromEntries(
    Object.entries(env).filter(([name]) => !/^GIT_CONFIG_(?:KEY|VALUE)_\d+$/.test(name))
  );
  let count = 0;
  for (let index = 0; index < Number(env.GIT_CONFIG_COUNT); index++) {
    const key = env[`GIT_CONFIG_KEY_${index}`];
    const value = env[`GIT_CONFIG_VALUE_${index}`];
    if (key === void 0 || value === void 0) continue;
    whole[`GIT_CONFIG_KEY_${count}`] = key;
    whole[`GIT_CONFIG_VALUE_${count}`] = value;
    count++;
  }
  return { ...whole, GIT_CONFIG_COUNT: String(count) };
}

// src/action/state-copy.ts
async function beginStateCopy({ env, input }) {
  const { RUNNER_TEMP = (0, import_node_os.tmpdir)(), GITHUB_SERVER_URL: serverUrl = "", GITHUB_REPOSITORY } = env;
  const token = input("token");
  const remote = remoteOf({ serverUrl, repoUrl: `${serverUrl}/${GITHUB_REPOSITORY}` }, token);
  const scratch = await (0, import_promises3.mkdtemp)((0, import_node_path3.join)(RUNNER_TEMP, "untildone-"));
  const mirror = await Mirror.create((0, import_node_path3.join)(scratch, "mirror"), scrubbedEnvironment(env, token), remote);
  const branch = new BranchTransport(mirror, remote.author);
  const fetching = /artifact/i.test(input("state-store")) ? void 0 : branch.readAhead();
  async function remove() {
    await fetching;
    await (0, import_promises3.rm)(scratch, { recursive: true, force: true, maxRetries: 3 });
  }
  return { scratch, remote, mirror, branch, remove };
}
function discard(copy) {
  return copy.then(({ remove }) => remove()).catch(() => {
  });
}

export {
  UserError,
  UsageError,
  InvalidResult,
  Interrupted,
  PassingError,
  messageOf,
  require_promises,
  require_node_os,
  require_node_child_process,
  require_node_stream,
  kept,
  RaceLost,
  PushRefused,
  StateRefused,
  fetchError,
  GitError,
  REMOTE,
  Git,
  commitFiles,
  listedFiles,
  shallowCommits,
  STATE_BRANCH,
  BRANCH_PREFIX,
  INDEX_FILE,
  LIVE_FOLDER,
  liveFile,
  stopFile,
  historyFolder,
  endedFile,
  roundFile,
  patchFile,
  threadFile,
  LABEL,
  LOOP_FILES_FOLDER,
  CUT_MARK,
  byteLength,
  head,
  tail,
  bothEnds,
  cleanText,
  maskStrings,
  GAP,
  withoutControls,
  defuseWorkflowCommands,
  defuseMentions,
  defuseDirectives,
  defuseMarkup,
  secretsIn,
  scrubbedEnvironment,
  beginStateCopy,
  discard
};
