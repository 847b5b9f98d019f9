import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import {
  lostResult
} from "./cli-chunk-BK5R5TZ2.js";
import {
  changedLoops,
  decodeState,
  editsBetween,
  withIndex,
  withoutSpentStops
} from "./cli-chunk-F4OJXOC6.js";
import {
  Git,
  GitError,
  PushRefused,
  REMOTE,
  RaceLost,
  StateRefused,
  fetchError,
  pushError
} from "./cli-chunk-7I3JT5ZX.js";
import {
  require_promises
} from "./cli-chunk-DNSE34CS.js";
import {
  require_node_fs,
  require_node_path
} from "./cli-chunk-JDIBNQKG.js";
import {
  afterQuotaRefusal,
  failureStreak,
  quotaRefusalIn,
  quotaReturnsAt,
  verdictAfter
} from "./cli-chunk-M65622FZ.js";
import {
  alreadyDone,
  asMeasurement,
  costOf,
  setupTrouble,
  withStartMeasured
} from "./cli-chunk-JTSNJEQB.js";
import {
  HELD,
  goOn,
  halt,
  pauseFor,
  release,
  stop
} from "./cli-chunk-ILKQJVC2.js";
import {
  INDEX_FILE,
  LIVE_FOLDER,
  STATE_BRANCH
} from "./cli-chunk-5ZC3JAVI.js";
import {
  assertRunnable,
  claimName,
  hasEnded,
  nextRound,
  optionsOf,
  streakRounds,
  withFlags,
  withRulesPinned
} from "./cli-chunk-37SUDDKI.js";
import {
  Interrupted,
  PassingError,
  UsageError
} from "./cli-chunk-2SDCYEAD.js";
import {
  HOUR,
  SECOND,
  SEVERITIES
} from "./cli-chunk-CRFMZCEG.js";
import {
  cleanText,
  head
} from "./cli-chunk-LXZAG5K5.js";
import {
  __toESM
} from "./cli-chunk-JJ7R3VKJ.js";

// src/git/mirror.ts
var import_node_fs2 = __toESM(require_node_fs(), 1);
var import_promises2 = __toESM(require_promises(), 1);
var import_node_path2 = __toESM(require_node_path(), 1);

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

// src/loop/phrase.ts
var DECORATION = /* @__PURE__ */ new Set([..."*_`"]);
function undecorated(line2) {
  const characters = [...line2.replace(/^[>\s]+/, "")];
  const isText = (character) => !DECORATION.has(character) && character.trim() !== "";
  return characters.slice(characters.findIndex(isText), characters.findLastIndex(isText) + 1).join("");
}
function endsWithPhrase(reply, phrase) {
  const last = cleanText(reply).trimEnd().split("\n").at(-1) ?? "";
  const wanted = undecorated(phrase);
  return wanted ? undecorated(last) === wanted : last.trim() === phrase;
}

// src/loop/proposals.ts
var KEPT_REJECTIONS = 50;
var essence = (proposal) => proposal.toLowerCase().replace(/[\s\p{P}]+/gu, "");
function notYetRejected({ rejected = [] }, proposals) {
  const turnedDown = new Set(rejected.map(essence));
  return proposals.filter((proposal) => !turnedDown.has(essence(proposal)));
}
function settle(loop, numbers, now) {
  const proposals = loop.asking?.proposals ?? [];
  const approved = proposals.filter((_, at) => numbers === "all" || numbers.includes(at + 1));
  const refused = proposals.filter((proposal) => !approved.includes(proposal));
  const settled = { ...loop, rejected: [...loop.rejected ?? [], ...refused].slice(-KEPT_REJECTIONS) };
  if (approved.length > 0) return goOn({ ...settled, approved, owedRound: nextRound(loop) }, now);
  return hasEnded(loop) ? { ...settled, asking: void 0 } : goOn(settled, now);
}

// src/loop/round-record.ts
var LISTED_FILES = 20;
var LINE_BYTES = 300;
var MESSAGE_BYTES = 1500;
var QUESTIONS_BYTES = 24e3;
var LISTED = 50;
function tally(findings) {
  const of = (severity) => findings.filter((each) => each.severity === severity);
  return {
    high: of("high").length,
    medium: of("medium").length,
    low: of("low").length,
    fixed: findings.filter((each) => each.fixed).length,
    unfixedHigh: of("high").filter((each) => !each.fixed).length
  };
}
function stillOpen(findings) {
  return findings.filter((finding) => !finding.fixed).sort((a, b) => SEVERITIES.indexOf(a.severity) - SEVERITIES.indexOf(b.severity)).slice(0, LISTED).map((finding) => ({ ...finding, title: head(finding.title, LINE_BYTES) }));
}
function sharingRoom(texts) {
  const listed = texts.slice(0, LISTED);
  return listed.map((text) => head(text, Math.floor(QUESTIONS_BYTES / listed.length)));
}
function askingAfter({ loop, claim }, { report, questionFiles }) {
  const questions = sharingRoom([...report?.questions ?? [], ...questionFiles.map(({ text }) => text)]);
  const proposals = notYetRejected(loop, sharingRoom(report?.proposals ?? []));
  const files = questionFiles.slice(0, LISTED_FILES).map(({ path }) => head(path, LINE_BYTES));
  const asking = { round: claim.round, questions, ...files.length > 0 && { files } };
  if (proposals.length > 0) return { ...asking, proposals };
  return questions.length > 0 ? asking : void 0;
}
function unreported(loop, { report, reportError, failure }) {
  if (!optionsOf(loop).agent || report || reportError || failure) return void 0;
  return loop.rounds.at(-1)?.unreported ? "again" : "once";
}
function toRound({ loop, claim }, result, fate, now) {
  const { change, setAside, overtaken } = fate;
  const { report, failure } = result;
  const { until } = optionsOf(loop);
  const own = result.changed || failure ? result.after : loop.measured;
  const reading = change && overtaken ? void 0 : own;
  return {
    number: claim.round,
    startedAt: claim.startedAt,
    endedAt: now,
    runUrl: claim.run.url,
    summary: report?.summary && head(report.summary, LINE_BYTES),
    failure: failure && { ...failure, message: head(failure.message, MESSAGE_BYTES) },
    change,
    setAside,
    tooLarge: fate.tooLarge,
    withheld: fate.withheld,
    mergedBase: change && claim.merge !== void 0 || void 0,
    check: reading?.check,
    metric: reading?.metric,
    undone: result.undone.length ? result.undone.slice(0, LISTED).map((path) => head(path, LINE_BYTES)) : void 0,
    findings: report?.findings && tally(report.findings),
    actions: report?.actions.length || void 0,
    approved: loop.approved?.length,
    saidPhrase: until && endsWithPhrase(result.reply, until) || void 0,
    converged: report?.converged || void 0,
    inProgress: report?.inProgress || void 0,
    reportError: result.reportError && head(result.reportError, MESSAGE_BYTES),
    unreported: unreported(loop, result),
    ...costOf(loop, result),
    tokens: result.tokens
  };
}

// src/loop/finish-round.ts
var NOTES_BYTES = 8e3;
var LONGEST_BACK_OFF = HOUR;
function backedOff(wait, failures) {
  return wait + Math.min(Math.max(wait, SECOND) * (2 ** failures - 1), LONGEST_BACK_OFF);
}
function measuredAfter(loop, { after }, { change, overtaken }) {
  if (overtaken) return void 0;
  if (!change) return loop.measured;
  return after && asMeasurement(loop, after, { commit: change.commit, onBranch: true });
}
function afterSkip(loop, { overtaken }, now) {
  const trouble = setupTrouble(loop.measured);
  if (trouble) return pauseFor(loop, "setup", trouble, now);
  const reason = alreadyDone(loop);
  if (reason && !overtaken) return halt(loop, { status: "complete", reason }, now);
  if (overtaken || loop.inbox.length > 0 || loop.ci?.state === "failed")
    return { ...loop, nextRunAt: now + optionsOf(loop).wait };
  return pauseFor(loop, "setup", "The run started no agent, although no stop rule holds.", now);
}
function afterRound(claimed, result, fate, now) {
  const { loop: before, claim } = claimed;
  const asking = askingAfter(claimed, result);
  const round = {
    ...toRound(claimed, result, fate, now),
    asked: Boolean(asking?.questions.length) || void 0,
    proposed: asking?.proposals?.length
  };
  const { notes, findings } = result.report ?? {};
  const mayHavePushed = fate.change || before.workflow.stateStore && result.failure?.kind === "lost";
  const loop = {
    ...before,
    claim: void 0,
    quotaRefusals: void 0,
    rounds: [...before.rounds, round],
    measured: measuredAfter(before, result, fate),
    ci: fate.ci ?? (fate.change || fate.overtaken ? void 0 : before.ci),
    pullOwed: before.pullOwed || mayHavePushed && !before.pull || void 0,
    // A failed round may never have read its comments, so the next one gets them too.
    inbox: round.failure ? before.inbox : before.inbox.slice(claim.heard),
    notes: notes === void 0 ? before.notes : head(notes, NOTES_BYTES),
    openFindings: findings && !round.failure ? stillOpen(findings) : before.openFindings,
    approved: round.failure || round.setAside ? before.approved : void 0,
    asking
  };
  return decideNext(loop, round, now);
}
function decideNext(loop, round, now) {
  const verdict = verdictAfter(loop, round, now);
  if (verdict.status !== "running") return halt(loop, verdict, now);
  const afterWait = now + backedOff(optionsOf(loop).wait, failureStreak(streakRounds(loop)));
  const afterReset = round.failure?.kind === "quota" ? quotaReturnsAt(round.failure, 1, now) : now;
  return { ...loop, nextRunAt: Math.max(afterWait, afterReset) };
}
function finishRound(claimed, result, fate, now) {
  const loop = withStartMeasured(claimed, result.before);
  if (result.skipped)
    return release(loop, (free) => afterSkip({ ...free, ci: fate.ci ?? free.ci }, fate, now), now);
  const refusal = quotaRefusalIn(result);
  if (refusal) return release(loop, (free) => afterQuotaRefusal(free, refusal, now), now);
  return afterRound({ ...claimed, loop }, result, fate, now);
}

// src/loop/controls.ts
function pause(loop, now) {
  const held = { ...loop, held: true };
  return loop.claim || loop.asking ? held : halt(held, HELD, now);
}
function stopNow(loop, now) {
  const { claim } = loop;
  if (!claim) return stop(loop, now);
  const result = lostResult(claimName(loop, claim), "A person cancelled it.");
  return finishRound({ loop: stop(loop, now), claim }, result, {}, now);
}
function assertCanTake({ settings }, flags) {
  const fixed = ["name", "base"].find((key) => flags[key] !== void 0);
  if (fixed) throw new UsageError(`\`--${fixed}\` cannot change once a loop has started. Leave it out.`);
  assertRunnable(withFlags(settings, flags));
}
function resume(loop, flags, now) {
  const resumed = {
    ...loop,
    settings: withFlags(loop.settings, flags),
    held: void 0,
    quotaRefusals: void 0,
    // Work that still cannot be pushed is left to the next round, as a patch.
    undelivered: void 0,
    stopRequested: void 0,
    streakFrom: loop.rounds.length,
    reopened: hasEnded(loop) ? { afterRound: loop.rounds.length, at: now } : loop.reopened
  };
  if (loop.claim) return resumed;
  const stillWaits = loop.status === "hil:pending" && (loop.held || loop.asking?.proposals);
  return stillWaits ? resumed : goOn(resumed, now);
}
function undeclared(loop) {
  if (loop.loopFile) return { ...loop, declaredAs: void 0 };
  const flags = { ...loop.settings.flags, prompt: optionsOf(loop).prompt };
  return { ...loop, declaredAs: void 0, settings: { ...loop.settings, flags } };
}
function adopt(before, workflow) {
  const loop = undeclared(before);
  return { ...loop, settings: withRulesPinned(loop.settings), workflow, wokenAt: void 0 };
}

// src/process/interruption.ts
function interruption(message) {
  const controller = new AbortController();
  for (const name of ["SIGINT", "SIGTERM", "SIGHUP"])
    process.once(name, () => controller.abort(new Interrupted(message)));
  return controller.signal;
}

// src/store/store.ts
var MOST_RACES = 100;
var RACE_PAUSE = 250;
var LONGEST_RACE_PAUSE = 15 * SECOND;
var MOST_FAULTS = 4;
var REMEMBERED_CHANGES = 100;
function isUnchanged(before, { state }) {
  return state.index === before.index && state.loops.length === before.loops.length && changedLoops(before, state).length === 0;
}
function isEarlier(state, { index: { changes } }) {
  const last = state.index.changes.at(-1);
  return last === void 0 ? changes.length > 0 : changes.slice(0, -1).includes(last);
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
    for (let lags = 1; ; lags++) {
      const { head: head2, files, whereabouts } = await this.#transport.read();
      const state = decodeState(files, whereabouts);
      if (lags > MOST_FAULTS || !this.#known || !isEarlier(state, this.#known.state)) {
        this.#known = { head: head2, state };
        return state;
      }
      await this.#tools.sleep(lags * SECOND);
    }
  }
  /** The state as last read or written. */
  async latest() {
    return this.#known?.state ?? this.patiently(() => this.read());
  }
  async readFile(path) {
    await this.latest();
    const head2 = this.#known?.head;
    return head2 ? this.patiently(() => this.#transport.readFile(head2, path)) : void 0;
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
        await this.#tools.sleep(
          pauseBeforeRetry(error, failures, decision, this.#tools.random ?? Math.random)
        );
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
    const head2 = await this.#transport.write(
      this.#known?.head,
      edits,
      commitMessage(before, after),
      decision.refs ?? []
    );
    this.#known = { head: head2, state: after };
  }
};
function pauseBeforeRetry(error, failures, decision, random) {
  if (error instanceof RaceLost) {
    if (++failures.races > MOST_RACES) throw new PassingError(`The state kept changing: ${error.message}`);
    return random() * Math.min(RACE_PAUSE * (2 ** (failures.races - 1) - 1), LONGEST_RACE_PAUSE);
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
  shallowCommits,
  Mirror,
  BranchTransport,
  settle,
  measuredAfter,
  decideNext,
  finishRound,
  pause,
  stopNow,
  assertCanTake,
  resume,
  undeclared,
  adopt,
  interruption,
  Store
};
