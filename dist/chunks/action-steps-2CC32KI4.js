import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import {
  LineSplitter,
  TailBuffer,
  addsSecret,
  applyEntries,
  blankResult,
  changedEntries,
  diffSize,
  lostResult,
  mergeTrees,
  protectedPaths,
  require_node_events,
  resultSchema,
  rulesSentence,
  startedAgent
} from "./action-chunk-U77EGUP4.js";
import {
  GitHub,
  PAGE_SIZE,
  Refusal,
  isClosedToComments,
  require_node_http,
  require_node_https,
  tolerate,
  unbundle
} from "./action-chunk-NRPFRTBV.js";
import "./action-chunk-A5PMUUMG.js";
import {
  require_node_util
} from "./action-chunk-5T42MDR4.js";
import "./action-chunk-NKDSTQR5.js";
import {
  HELD,
  LEAST_WAIT,
  MERGE_WAIT,
  NOTHING,
  afterQuotaRefusal,
  answer,
  awaitsMerge,
  cannotStart,
  claimRound,
  endWithPull,
  failureStreak,
  fileDeclaration,
  goOn,
  halt,
  isReady,
  onFreshBranch,
  parseComment,
  pauseFor,
  progressReport,
  quotaRefusalIn,
  quotaReturnsAt,
  readAnswer,
  release,
  restartingFiles,
  roundsTable,
  scrubbedEnvironment,
  startsLoopFiles,
  statusSentence,
  steer,
  stop,
  summaryComment,
  totalsSentence,
  verdictAfter,
  wantsAutoMerge,
  whyItStands,
  withoutPull
} from "./action-chunk-V2ED7ZU6.js";
import {
  withLeastWait
} from "./action-chunk-J57X3KXK.js";
import {
  CHECK_CONTEXT,
  FORMAT_VERSION,
  SPELLINGS,
  addressed,
  alreadyDone,
  asMeasurement,
  assertRunnable,
  bullets,
  capOf,
  claimName,
  commitMessage,
  costOf,
  couldBeSkipped,
  count,
  dollars,
  firstLine,
  fixerHint,
  found,
  hasEnded,
  historyPlace,
  isOnPersonsPull,
  limitReached,
  link,
  loopSchema,
  maskStrings,
  nextRound,
  objectId,
  optionsOf,
  overruled,
  paragraphs,
  plural,
  pullSchema,
  readClaimName,
  reasonSchema,
  rejectionOf,
  reportedCost,
  require_node_crypto,
  roundRecord,
  runRefSchema,
  secretHint,
  secretsIn,
  setupTrouble,
  statusSchema,
  streakRounds,
  sum,
  table,
  threadsOf,
  time,
  titleOf,
  utcTime,
  whyNotRunnable,
  withFlags,
  withRulesPinned,
  withStartMeasured
} from "./action-chunk-D73Y6DUQ.js";
import "./action-chunk-BCEBWMOT.js";
import {
  LARGEST,
  LOOP_OPTIONS,
  MOST_LIVE_LOOPS,
  code,
  fencedInComment,
  inMegabytes,
  inline,
  publicName,
  quoted
} from "./action-chunk-H4GMVAL4.js";
import {
  byteLength,
  cleanText,
  head
} from "./action-chunk-WBXFY2VI.js";
import {
  BRANCH_PREFIX,
  GitError,
  INDEX_FILE,
  LABEL,
  LIVE_FOLDER,
  LOOP_FILES_FOLDER,
  PushRefused,
  RaceLost,
  STATE_BRANCH,
  StateRefused,
  endedFile,
  liveFile,
  patchFile,
  require_promises,
  roundFile,
  stopFile,
  threadFile
} from "./action-chunk-6YNB45QV.js";
import {
  require_node_path
} from "./action-chunk-CFBVHFWU.js";
import {
  Interrupted,
  InvalidResult,
  PassingError,
  UsageError,
  UserError,
  messageOf
} from "./action-chunk-ZVDX2PEW.js";
import {
  DAY,
  HOUR,
  MINUTE,
  SECOND,
  formatDuration
} from "./action-chunk-VDO2RNLR.js";
import {
  ZodError,
  _enum,
  array,
  boolean,
  custom,
  encode,
  literal,
  looseObject,
  number,
  object,
  prettifyError,
  record,
  string,
  union,
  unknown
} from "./action-chunk-6ZWKDRTU.js";
import {
  __toESM
} from "./action-chunk-VUHUWH5F.js";

// src/loop/recent.ts
var KEPT = 10;
var PROMPT_BYTES = 200;
var glanceSchema = object({
  id: string(),
  prompt: string(),
  status: statusSchema,
  reason: reasonSchema.optional(),
  endedAt: time.optional(),
  rounds: count,
  costUsd: number().optional(),
  tokens: count.optional(),
  pull: pullSchema.optional()
});
function glanceAt(loop) {
  const { id, status, reason, endedAt, pull, rounds } = loop;
  const hasCost = rounds.some(({ costUsd }) => costUsd !== void 0);
  return {
    id,
    prompt: head(optionsOf(loop).prompt.trim(), PROMPT_BYTES),
    status,
    reason,
    endedAt,
    rounds: rounds.length,
    costUsd: hasCost ? sum(rounds, ({ costUsd }) => costUsd) : void 0,
    tokens: sum(rounds, ({ tokens }) => tokens) || void 0,
    pull
  };
}
function withEnded(recent, loop) {
  return [glanceAt(loop), ...recent.filter(({ id }) => id !== loop.id)].sort((a, b) => (b.endedAt ?? 0) - (a.endedAt ?? 0)).slice(0, KEPT);
}

// src/loop/state.ts
var messageSchema = object({
  id: string(),
  kind: _enum(["question", "summary", "reply"]),
  /** A question or summary goes to its loop's thread, and a reply to the thread that it answers. */
  loopId: string().optional(),
  thread: count.optional(),
  /** The thread is closed once this is said. */
  closes: boolean().optional(),
  body: string(),
  createdAt: time,
  /** Only this run may post it. */
  owner: runRefSchema,
  ownedAt: time
});
var declaredSchema = object({
  loopId: string(),
  promptHash: string(),
  startedAt: time,
  /** Set when the loop ended by itself. One that was stopped or deleted needs a person. */
  finished: boolean(),
  left: object({ branch: string(), base: string(), pull: pullSchema }).optional()
});
var indexSchema = object({
  version: literal(FORMAT_VERSION),
  loopCount: count,
  declared: record(string(), declaredSchema),
  /** For each workflow, the time up to which it has decided every comment. */
  cursors: record(string(), time),
  /** Comments that have taken effect, with the time that each was written. */
  handled: record(string(), time),
  outbox: array(messageSchema),
  /** The loops that last moved to the history. */
  recent: array(glanceSchema),
  /** `keptBy` is the workflow that asked for it. Every workflow's runs keep it current. */
  statusIssue: object({ number: count, keptBy: string() }).optional(),
  /** The latest changes, so that a run can tell whether a push that reported failure landed. */
  changes: array(string())
});
var EMPTY_INDEX = {
  version: FORMAT_VERSION,
  loopCount: 0,
  declared: {},
  cursors: {},
  handled: {},
  outbox: [],
  recent: [],
  changes: []
};
function findLoop(state, id) {
  return state.loops.find((loop) => loop.id === id);
}
function liveLoops(state) {
  return state.loops.filter((loop) => !hasEnded(loop));
}
function recentLoops(state) {
  const archived2 = state.index.recent.filter(({ id }) => !findLoop(state, id));
  return state.loops.filter(hasEnded).reduce(withEnded, archived2);
}
function liveLoopsOn(state, thread) {
  return liveLoops(state).filter((loop) => thread !== void 0 && threadsOf(loop).includes(thread));
}
function findClaim(state, name) {
  const loop = state.loops.find((each) => each.claim && claimName(each, each.claim) === name);
  return loop?.claim && { loop, claim: loop.claim };
}
function withLoop(state, loop) {
  return findLoop(state, loop.id) ? mapLoops(state, (each) => each.id === loop.id ? loop : each) : { ...state, loops: [...state.loops, loop] };
}
function mapLoops(state, change) {
  return { ...state, loops: state.loops.map(change) };
}
function withIndex(state, change) {
  return { ...state, index: { ...state.index, ...change } };
}
function changedLoops(before, after) {
  return after.loops.filter((loop) => !before.loops.includes(loop));
}

// src/loop/phrase.ts
var DECORATION = /* @__PURE__ */ new Set([..."*_`"]);
function undecorated(line) {
  const characters = [...line.replace(/^[>\s]+/, "")];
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
  const settled2 = { ...loop, rejected: [...loop.rejected ?? [], ...refused].slice(-KEPT_REJECTIONS) };
  if (approved.length > 0) return goOn({ ...settled2, approved, owedRound: nextRound(loop) }, now);
  return hasEnded(loop) ? { ...settled2, asking: void 0 } : goOn(settled2, now);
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
  const order = ["high", "medium", "low"];
  return findings.filter((finding) => !finding.fixed).sort((a, b) => order.indexOf(a.severity) - order.indexOf(b.severity)).slice(0, LISTED).map((finding) => ({ ...finding, title: head(finding.title, LINE_BYTES) }));
}
function sharingRoom(texts) {
  const listed = texts.slice(0, LISTED);
  return listed.map((text2) => head(text2, Math.floor(QUESTIONS_BYTES / listed.length)));
}
function askingAfter({ loop, claim: claim2 }, { report, questionFiles }) {
  const questions = sharingRoom([...report?.questions ?? [], ...questionFiles.map(({ text: text2 }) => text2)]);
  const proposals = notYetRejected(loop, sharingRoom(report?.proposals ?? []));
  const files = questionFiles.slice(0, LISTED_FILES).map(({ path }) => head(path, LINE_BYTES));
  const asking = { round: claim2.round, questions, ...files.length > 0 && { files } };
  if (proposals.length > 0) return { ...asking, proposals };
  return questions.length > 0 ? asking : void 0;
}
function unreported(loop, { report, reportError, failure }) {
  if (!optionsOf(loop).agent || report || reportError || failure) return void 0;
  return loop.rounds.at(-1)?.unreported ? "again" : "once";
}
function toRound({ loop, claim: claim2 }, result, fate, now) {
  const { change, setAside, overtaken } = fate;
  const { report, failure } = result;
  const { until } = optionsOf(loop);
  const own = result.changed || failure ? result.after : loop.measured;
  const reading = change && overtaken ? void 0 : own;
  return {
    number: claim2.round,
    startedAt: claim2.startedAt,
    endedAt: now,
    runUrl: claim2.run.url,
    summary: report?.summary && head(report.summary, LINE_BYTES),
    failure: failure && { ...failure, message: head(failure.message, MESSAGE_BYTES) },
    change,
    setAside,
    tooLarge: fate.tooLarge,
    withheld: fate.withheld,
    mergedBase: change && claim2.merge !== void 0 || void 0,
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
  const { loop: before, claim: claim2 } = claimed;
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
    inbox: round.failure ? before.inbox : before.inbox.slice(claim2.heard),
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

// src/loop/delivery.ts
var REDELIVERY_WAIT = 30 * DAY;
function stillOwesWork({ undelivered, endedAt }, now) {
  return undelivered !== void 0 && now - (endedAt ?? now) < REDELIVERY_WAIT;
}
function withLateDelivery(before, fate, now) {
  const last = before.rounds.at(-1);
  if (!last) return before;
  const round = { ...last, change: fate.change, setAside: fate.setAside };
  const loop = {
    ...before,
    undelivered: void 0,
    rounds: before.rounds.with(-1, round),
    measured: measuredAfter(before, { after: before.undelivered?.after }, fate),
    ci: void 0,
    approved: fate.change ? void 0 : before.approved,
    pullOwed: before.pullOwed || fate.change && !before.pull || void 0
  };
  if (loop.reason !== "push-refused") return loop;
  return decideNext({ ...loop, status: "running", reason: void 0, asking: void 0 }, round, now);
}
function mayEmptyPull({ rounds }) {
  const last = rounds.at(-1);
  const tree = last?.change?.tree;
  return tree !== void 0 && (last?.mergedBase || rounds.some(({ change }) => change?.fromTree === tree));
}

// src/loop/cursor.ts
var OVERLAP = 10 * MINUTE;
var FIRST_LOOK_BACK = HOUR;
var ABANDONED_AFTER = 30 * DAY;
function windowStart(index, workflow, now) {
  const cursor = index.cursors[workflow];
  return cursor === void 0 ? now - FIRST_LOOK_BACK : cursor - OVERLAP;
}
function markHandled(state, key, createdAt) {
  return withIndex(state, { handled: { ...state.index.handled, [key]: createdAt } });
}
function moveCursor(state, workflow, to) {
  const moved = { ...state.index.cursors, [workflow]: Math.max(to, state.index.cursors[workflow] ?? to) };
  const cursors = Object.entries(moved).filter(([, at]) => at > to - ABANDONED_AFTER);
  const oldestRead = Math.min(to - FIRST_LOOK_BACK, ...cursors.map(([, at]) => at)) - OVERLAP;
  const handled = Object.entries(state.index.handled).filter(([, createdAt]) => createdAt >= oldestRead);
  return withIndex(state, { cursors: Object.fromEntries(cursors), handled: Object.fromEntries(handled) });
}

// src/phases/comment-key.ts
function keyOf({ feed, id }) {
  return `${feed}:${id}`;
}
function remarkIn(comment, text2) {
  return { by: comment.author, text: text2, where: comment.where, key: keyOf(comment), blocking: comment.blocking };
}

// src/phases/feedback.ts
var KEPT_REVIEWS = 500;
async function steeredBy(run, start, comments) {
  const steered = { loop: start, taken: [] };
  for (const comment of comments.toSorted((a, b) => a.createdAt - b.createdAt)) {
    const text2 = !parseComment(comment.body) && readAnswer(comment.body, "");
    if (!text2 || !await run.conversation.canWrite(comment.author)) continue;
    steered.loop = steer(steered.loop, remarkIn(comment, text2));
    steered.taken.push(comment);
  }
  return steered;
}
async function withNewReviews(run, before) {
  if (!before.pull) return before;
  const seen = before.seenReviews ?? [];
  const reviews = await run.conversation.readThread(before.pull.number, "review");
  const { loop, taken } = await steeredBy(
    run,
    before,
    reviews.filter(({ id }) => !seen.includes(id))
  );
  return taken.length > 0 ? { ...loop, seenReviews: [...seen, ...taken.map(({ id }) => id)].slice(-KEPT_REVIEWS) } : loop;
}
async function withWaitingFeedback(run, state, before, { feeds, since }) {
  const comments = [];
  for (const thread of threadsOf(before)) {
    for (const feed of feeds)
      if (feed === "comment" || thread === before.pull?.number)
        comments.push(...await run.conversation.readThread(thread, feed));
  }
  const known = new Set([...before.inbox, ...before.decisions].map(({ key }) => key));
  const isWaiting = (comment) => comment.createdAt >= since && !known.has(keyOf(comment)) && !(keyOf(comment) in state.index.handled);
  const { loop, taken } = await steeredBy(run, before, comments.filter(isWaiting));
  return taken.reduce(
    (next, comment) => markHandled(next, keyOf(comment), comment.createdAt),
    withLoop(state, loop)
  );
}

// src/phases/auto-merge.ts
async function tryAutoMerge(run, loop) {
  if (!loop.pull || !wantsAutoMerge(loop) || run.clock.now() - (loop.endedAt ?? Number.POSITIVE_INFINITY) > MERGE_WAIT)
    return false;
  const { state, head: head2 } = await run.delivery.lookAt(loop.pull);
  if (state !== "open") return false;
  const isChecked = !optionsOf(loop).check || loop.measured?.commit === head2;
  const isMerged = isChecked && (await run.delivery.readCi(loop, head2)).state === "passed" && !(await withNewReviews(run, loop)).inbox.some(({ blocking }) => blocking) && await run.delivery.merge(loop.pull, head2);
  if (isMerged) run.log.info(`Merged pull request #${loop.pull.number} of ${loop.id}.`);
  return !isMerged;
}

// src/loop/loop-file.ts
var NO_LOOP_FILES = { files: [], broken: [] };
function isLoopFileName(name) {
  return /\.md$/i.test(name) && !/^(readme\.md$|\.)/i.test(name);
}
function isSameName(name, other) {
  return name.toLowerCase() === other?.toLowerCase();
}

// src/loop/declared.ts
var SLACK = 0.9;
function whyNotStart(state, declaration, byPerson2, now) {
  const byHand = liveLoops(state).find(
    (loop2) => declaration.file && isSameName(declaration.name, loop2.loopFile) && !isOnPersonsPull(loop2)
  );
  if (byHand) return `Loop ${byHand.id} is live.`;
  const last = state.index.declared[declaration.key];
  if (!last) return void 0;
  const loop = findLoop(state, last.loopId);
  if (loop && !hasEnded(loop)) return `Loop ${last.loopId} is live.`;
  if (state.unreadable.some(({ id }) => id === last.loopId)) return `Loop ${last.loopId} cannot be read.`;
  if (byPerson2) return void 0;
  const way = declaration.file ? `\`/loop start ${declaration.name}\`` : '"Run workflow"';
  if (!last.finished) return `Loop ${last.loopId} was stopped. To start it again, use ${way}.`;
  const { restart } = declaration.file ?? declaration.inputs;
  const hasPassed = (interval) => interval !== void 0 && now - last.startedAt >= interval * SLACK;
  const edited = last.promptHash !== declaration.promptHash;
  if (hasPassed(restart) || edited && hasPassed(DAY)) return void 0;
  return edited ? `The prompt has changed, so cron starts it again a day after ${last.loopId} began. To start now, use ${way}.` : `Loop ${last.loopId} has ended. ${restart ? `Cron starts it again every ${formatDuration(restart)}. To start now` : "To start it again"}, use ${way}.`;
}
function withDeclared(state, key, declared) {
  return withIndex(state, { declared: { ...state.index.declared, [key]: declared } });
}
function recordDeclared(state, { key, promptHash }, loop) {
  return withDeclared(state, key, {
    loopId: loop.id,
    promptHash,
    startedAt: loop.startedAt,
    finished: false
  });
}
function recordEnd(state, loop) {
  const last = loop.declaredAs && state.index.declared[loop.declaredAs];
  if (!loop.declaredAs || !last || last.loopId !== loop.id) return state;
  const { branch, base, pull } = loop;
  return withDeclared(state, loop.declaredAs, {
    ...last,
    finished: hasEnded(loop) && loop.status !== "stopped",
    left: pull && { branch, base, pull }
  });
}

// src/store/format.ts
var versioned = object({ version: number() });
var LIVE_PATH = new RegExp(`^${LIVE_FOLDER}/(.+)\\.(json|stop)$`);
var ON_BRANCH = { where: `on the branch ${STATE_BRANCH}`, mend: "Restore it from that branch's history." };
var IN_ANY_STORE = { where: "in the stored state", mend: "Restore an earlier version of it." };
function decode(schema, path, text2, at) {
  const unreadable = (cause, mend) => new UserError(`${path} ${at.where} ${cause}, so it is left as it is. ${mend}`);
  let json;
  try {
    json = JSON.parse(cleanText(text2));
    if (versioned.parse(json).version <= FORMAT_VERSION) return schema.parse(json);
  } catch (error) {
    const detail = error instanceof ZodError ? prettifyError(error).replace(/\s+/g, " ") : messageOf(error);
    throw unreadable(`cannot be read (${detail.slice(0, 200)})`, at.mend);
  }
  throw unreadable("has a newer format version than this release knows", "Upgrade untildone.");
}
function encode2(schema, value) {
  return `${JSON.stringify(encode(schema, value), null, 2)}
`;
}
function decodeLoop(id, path, text2, at = IN_ANY_STORE) {
  const isNamedRight = custom((loop) => loop.id === id, "its id is not its file name");
  return decode(loopSchema.pipe(isNamedRight), path, text2, at);
}
function encodeLoop(loop) {
  return encode2(loopSchema, loop);
}
function decodeState(files, at = ON_BRANCH) {
  const indexText = files.get(INDEX_FILE);
  const index = indexText === void 0 ? EMPTY_INDEX : decode(indexSchema, INDEX_FILE, indexText, at);
  const state = { index, loops: [], stops: [], unreadable: [] };
  for (const [path, text2] of files) {
    const [, id = "", extension] = LIVE_PATH.exec(path) ?? [];
    try {
      if (extension === "json") state.loops.push(decodeLoop(id, path, text2, at));
      if (extension === "stop") state.stops.push(id);
    } catch (error) {
      state.unreadable.push({ id, problem: messageOf(error) });
    }
  }
  return state;
}
function withoutSpentStops(state) {
  const isLive = (id) => {
    const loop = findLoop(state, id);
    return loop ? !hasEnded(loop) : state.unreadable.some((each) => each.id === id);
  };
  return { ...state, stops: state.stops.filter(isLive) };
}
function editsBetween(before, after) {
  const edits = /* @__PURE__ */ new Map([[INDEX_FILE, encode2(indexSchema, after.index)]]);
  for (const loop of changedLoops(before, after)) edits.set(liveFile(loop.id), encodeLoop(loop));
  for (const { id } of before.loops) if (!findLoop(after, id)) edits.set(liveFile(id), void 0);
  for (const id of before.stops) if (!after.stops.includes(id)) edits.set(stopFile(id), void 0);
  return edits;
}

// src/phases/history.ts
function archived(loop) {
  const pointers = threadsOf(loop).map((thread) => [threadFile(thread), `${loop.id}
`]);
  return new Map([
    [endedFile(loop.id), encodeLoop({ ...loop, labelled: void 0, undelivered: void 0 })],
    ...pointers
  ]);
}
async function recall(run, state, id) {
  const loop = findLoop(state, id);
  if (loop) return loop;
  const text2 = await run.store.readFile(endedFile(id));
  return text2 === void 0 ? void 0 : decodeLoop(id, endedFile(id), text2.toString());
}
async function lastLoopOn(run, state, thread) {
  const ending = state.loops.findLast((loop) => threadsOf(loop).includes(thread));
  if (ending) return ending;
  const id = await run.store.readFile(threadFile(thread));
  return id === void 0 ? void 0 : recall(run, state, id.toString().trim());
}

// src/phases/receipts.ts
function stillTrue(current, { loop, learned }) {
  const { pull: _pull, pullOwed: _pullOwed, ...rest } = learned;
  const hasMovedOn = current.pull?.number !== loop.pull?.number || current.pastPulls?.[0] !== loop.pastPulls?.[0];
  return hasMovedOn ? rest : learned;
}
function updated(current, receipt) {
  const { loop, posted } = receipt;
  const news = Object.entries(stillTrue(current, receipt)).filter(
    ([key, value]) => value !== loop[key]
  );
  const question = posted.findLast(({ message }) => message.kind === "question");
  const { asking } = current;
  const asked = question && asking && asking.round === loop.asking?.round;
  if (news.length === 0 && !asked) return current;
  const next = { ...current, ...Object.fromEntries(news) };
  const pullOwed = !next.pull && current.rounds.length > loop.rounds.length ? current.pullOwed : next.pullOwed;
  return { ...next, pullOwed, asking: asked ? { ...asking, posted: question.as } : asking };
}
function recordReceipts(start, receipts, replied) {
  const files = /* @__PURE__ */ new Map();
  let state = start;
  for (const receipt of receipts) {
    const current = findLoop(state, receipt.loop.id);
    if (!current) continue;
    const loop = updated(current, receipt);
    state = withLoop(state, loop);
    if (receipt.finished && loop.endedAt === receipt.loop.endedAt) {
      for (const [path, content] of archived(loop)) files.set(path, content);
      const listed = withIndex(recordEnd(state, loop), { recent: withEnded(state.index.recent, loop) });
      state = { ...listed, loops: state.loops.filter((each) => each !== loop) };
    }
  }
  const sent = [...replied, ...receipts.flatMap(({ posted }) => posted.map(({ message }) => message))];
  const done = new Set(sent.map(({ id }) => id));
  const outbox = state.index.outbox.filter(({ id }) => !done.has(id));
  return { state: outbox.length < state.index.outbox.length ? withIndex(state, { outbox }) : state, files };
}

// src/phases/effects.ts
function note(run, faults, error) {
  if (error instanceof UserError) faults.push(error.message);
  else if (error instanceof PassingError) run.log.warning(`${error.message} A later run will try again.`);
  else throw error;
}
async function labelThreads(run, loop) {
  const labelled = [...loop.labelled ?? []];
  for (const thread of hasEnded(loop) ? [] : threadsOf(loop).filter((each) => !labelled.includes(each))) {
    await run.conversation.enter(thread, loop).then(
      () => labelled.push(thread),
      (error) => run.log.warning(`#${thread} could not be labelled. ${messageOf(error)}`)
    );
  }
  return labelled.length > (loop.labelled?.length ?? 0) ? { labelled } : {};
}
async function serve(run, state, start, errands, faults) {
  const receipt = { loop: start, learned: {}, posted: [], finished: false };
  const loop = () => ({ ...start, ...receipt.learned });
  const learn = (news) => void Object.assign(receipt.learned, news);
  const due = state.index.outbox.filter(({ loopId }) => loopId === start.id);
  const own = due.filter(({ id }) => errands.messages.some((message) => message.id === id));
  try {
    await run.delivery.show(start).then(learn, (error) => {
      if ((start.pullOwed || hasEnded(start)) && !(error instanceof UserError)) throw error;
      note(run, faults, error);
    });
    if (!errands.again || own.length > 0)
      await run.delivery.showCheck(start).catch((error) => note(run, faults, error));
    const ownIssue = own.length > 0 && await run.conversation.ensureThread(loop());
    if (ownIssue) learn({ ownIssue });
    learn(await labelThreads(run, loop()));
    for (const message of own)
      receipt.posted.push({ message, as: await run.conversation.post(message, loop(), errands.again) });
    const awaitsCi = await tryAutoMerge(run, loop());
    const owesMore = awaitsCi || loop().pullOwed || stillOwesWork(start, run.clock.now()) || own.length < due.length;
    if (hasEnded(start) && !owesMore) {
      await run.conversation.leave(loop(), liveLoops(state).flatMap(threadsOf));
      receipt.finished = true;
    }
  } catch (error) {
    note(run, faults, error);
  }
  return receipt;
}
async function runErrands(run, state, errands) {
  const faults = [];
  const replied = [];
  for (const message of errands.messages.filter(({ kind }) => kind === "reply")) {
    await run.conversation.reply(message, errands.again).then(
      () => replied.push(message),
      (error) => note(run, faults, error)
    );
  }
  const receipts = [];
  for (const loop of errands.loops) receipts.push(await serve(run, state, loop, errands, faults));
  try {
    await run.store.transact((current) => recordReceipts(current, receipts, replied));
  } catch (error) {
    note(run, faults, error);
  }
  return { loops: receipts.map(({ loop, learned }) => ({ ...loop, ...learned })), faults };
}
async function dispatch(run, loop) {
  try {
    await run.scheduler.dispatch(loop);
    run.log.info(`Dispatched round ${nextRound(loop)} of ${loop.id}.`);
  } catch (error) {
    run.log.warning(
      `Round ${nextRound(loop)} of ${loop.id} was not dispatched, so it waits for cron. ${messageOf(error)}`
    );
  }
}
async function cancelRun(run, other) {
  await run.scheduler.cancel(other).catch((error) => {
    run.log.warning(
      `Run ${other.id} was not cancelled, but nothing of it will be published. ${messageOf(error)}`
    );
  });
}
async function carryOut(run, { before, after }) {
  const changed = changedLoops(before, after);
  const messages = after.index.outbox.filter((message) => !before.index.outbox.includes(message));
  const looksDifferent = (loop) => {
    const earlier = findLoop(before, loop.id);
    return earlier?.status !== loop.status || earlier.rounds.length !== loop.rounds.length || earlier.quotaRefusals !== loop.quotaRefusals || earlier.undelivered !== loop.undelivered || earlier.pullOwed !== loop.pullOwed || earlier.pull?.number !== loop.pull?.number || messages.some(({ loopId }) => loopId === loop.id);
  };
  const served = await runErrands(run, after, {
    loops: changed.filter(looksDifferent),
    messages,
    again: false
  });
  const woken = changed.filter(
    ({ id, wokenAt }) => wokenAt !== void 0 && wokenAt !== findLoop(before, id)?.wokenAt
  );
  for (const loop of woken) await dispatch(run, loop);
  return { ...served, loops: [...served.loops, ...changed.filter((loop) => !looksDifferent(loop))] };
}
function combined(outcomes) {
  const loops = new Map(outcomes.flatMap((each) => each.loops).map((loop) => [loop.id, loop]));
  return { loops: [...loops.values()], faults: [...new Set(outcomes.flatMap((each) => each.faults))] };
}

// src/loop/schedule.ts
var LONGEST_SLEEP = 10 * MINUTE;
var WAKE_UP_LIFE = LONGEST_SLEEP + 10 * MINUTE;
function queue(state) {
  return state.loops.filter(
    (loop) => loop.status === "running" && !loop.claim && loop.nextRunAt !== void 0
  ).sort((a, b) => a.nextRunAt - b.nextRunAt);
}
function freeSlots(state, maxParallel) {
  return Math.max(0, maxParallel - state.loops.filter((loop) => loop.claim).length);
}
function withWakeUps(state, maxParallel, now) {
  const needsOne = ({ workflow, nextRunAt, wokenAt }) => workflow.chainWithin > 0 && nextRunAt - now <= workflow.chainWithin && (wokenAt === void 0 || now - wokenAt > WAKE_UP_LIFE);
  const waking = queue(state).filter((loop) => !awaitsMerge(loop)).slice(0, freeSlots(state, maxParallel)).filter(needsOne);
  return mapLoops(state, (loop) => waking.includes(loop) ? { ...loop, wokenAt: now } : loop);
}
function whyStale(state, { loopId, round }) {
  const loop = findLoop(state, loopId);
  if (!loop) return `loop ${loopId} has ended or is unknown`;
  if (hasEnded(loop)) return `loop ${loopId} has ended`;
  if (round > nextRound(loop)) {
    throw new UsageError(
      `\`--rep ${round}\` is a future round: the next round of ${loopId} is ${nextRound(loop)}.`
    );
  }
  if (round < nextRound(loop)) return `loop ${loopId} is past round ${round}`;
  return loop.claim && `another run has round ${round} of ${loopId}`;
}

// src/render/events.ts
function dashboardTerms(loop) {
  const { ending, wait } = optionsOf(loop);
  return {
    command: loop.settings.spelling ?? "/loop",
    mode: ending === "rule" ? "tillend" : "repeat",
    maxReps: capOf(loop),
    wait: wait / SECOND,
    interval: Math.round(wait / MINUTE)
  };
}
function eventOf(loop, ts, type, fields) {
  return { type, loopId: loop.id, command: dashboardTerms(loop).command, ts, ...fields };
}
function eventsOf(earlier, loop, now) {
  const { mode, maxReps, wait, interval } = dashboardTerms(loop);
  const { asking, rounds, reason } = loop;
  const wasLive = earlier !== void 0 && !hasEnded(earlier);
  const isLive = !hasEnded(loop);
  const isNew = !wasLive && (isLive || !earlier && rounds.length === 0);
  const [rep, nextRep] = [rounds.length, nextRound(loop)];
  const events = [];
  const add = (type, fields) => void events.push(eventOf(loop, now, type, fields));
  if (isNew) {
    const repeat = mode === "tillend" ? `${maxReps}(cap)` : String(maxReps);
    add("loop:start", { mode, maxReps, repeat, wait, interval });
  }
  if (wasLive && isLive && earlier.asking && asking?.round !== earlier.asking.round)
    add("loop:hil:resolved", { rep: nextRep });
  if (wasLive && rep > earlier.rounds.length && loop.status === "running")
    add("loop:tick", { mode, rep, completedRep: rep, nextRep, nextAt: loop.nextRunAt, wait });
  if (isLive && asking?.posted && !earlier?.asking?.posted)
    add("loop:hil", { rep, hilFile: asking.posted.url, files: asking.files ?? [] });
  if ((wasLive || isNew) && !isLive) {
    const hilPending = Boolean(asking?.questions.length || asking?.proposals);
    add("loop:complete", { mode, ranReps: rep, reason, hilPending });
  }
  return events;
}
function eventsBetween({ before, after }, now) {
  return changedLoops(before, after).flatMap((loop) => eventsOf(findLoop(before, loop.id), loop, now));
}
function stillWaiting({ before, after }, now) {
  return liveLoops(after).flatMap((loop) => {
    const posted = loop.asking?.posted;
    return posted && findLoop(before, loop.id)?.asking?.posted ? [eventOf(loop, now, "loop:hil:waiting", { rep: nextRound(loop), hilFile: posted.url })] : [];
  });
}

// src/render/board.ts
var BOARD_TITLE = "untildone: all loops";
var PROMPT_BYTES2 = 80;
var LIVE_BYTES = 5e4;
function nameOf({ id, pull, prompt }) {
  return `${link(id, pull?.url)}<br>${inline(firstLine(prompt), PROMPT_BYTES2)}`;
}
function spendOf({ costUsd, tokens }) {
  if (costUsd !== void 0) return dollars(costUsd);
  return tokens ? `${tokens.toLocaleString("en-US")} tokens` : "";
}
function waitOf(loop) {
  const asked = loop.asking?.posted?.url;
  if (loop.status === "running")
    return `${loop.stopRequested ? "Stopping" : "Running"}: ${whyItStands(loop)}`;
  if (loop.held) return `Paused until ${code(`/loop resume ${loop.id}`)}`;
  const wanted = link(loop.asking?.proposals ? "a decision" : "a reply", asked);
  return `**Waits for ${wanted}**: ${whyItStands(loop)}`;
}
function liveRow(loop) {
  const glance = glanceAt(loop);
  const rounds = `${glance.rounds} of ${capOf(loop)}`;
  return [nameOf(glance), waitOf(loop), rounds, spendOf(glance), code(`/loop stop ${loop.id}`)];
}
function endedRow(glance) {
  const { status, reason, rounds, endedAt = 0 } = glance;
  return [nameOf(glance), `${status}: ${reason}`, String(rounds), spendOf(glance), utcTime(endedAt)];
}
function liveTable(loops) {
  const needsPerson = ({ status }) => status === "running" ? 0 : 1;
  const rows = loops.toSorted((a, b) => needsPerson(b) - needsPerson(a) || a.startedAt - b.startedAt).map(liveRow);
  while (byteLength(rows.flat().join(" | ")) > LIVE_BYTES) rows.pop();
  return paragraphs(
    table(["Loop", "Now", "Rounds", "Spend", "To stop it, comment"], rows),
    rows.length < loops.length && `There is no room here for ${plural(loops.length - rows.length, "more loop")}.`
  );
}
function boardBody(state) {
  const [live, ended] = [liveLoops(state), recentLoops(state)];
  return paragraphs(
    "### Live",
    live.length > 0 ? liveTable(live) : "No loop is live.",
    bullets(state.unreadable.map(({ id }) => `The state of ${code(id)} cannot be read.`)),
    ended.length > 0 && "### Ended lately",
    ended.length > 0 && table(["Loop", "Outcome", "Rounds", "Spend", "Ended"], ended.map(endedRow)),
    "untildone rewrites this text. Commands work here when they name a loop; `/loop help` lists them."
  );
}

// src/phases/board.ts
var MOST_REWRITES = 3;
async function replace(run, board, old, body) {
  const statusIssue = { number: await board.open(body), keptBy: old?.keptBy ?? run.workflow.file };
  const { after } = await run.store.transact((state) => ({
    state: state.index.statusIssue?.number === old?.number ? withIndex(state, { statusIssue }) : state
  }));
  if (after.index.statusIssue?.number !== statusIssue.number) await board.close(statusIssue.number);
}
async function show(run, board) {
  let state = await run.store.latest();
  for (let rewrites = 0; rewrites < MOST_REWRITES; rewrites++) {
    const { statusIssue } = state.index;
    const body = boardBody(state);
    const outcome = statusIssue ? await board.rewrite(statusIssue.number, body) : "gone";
    if (outcome === "same") return;
    if (outcome === "gone") {
      await replace(run, board, statusIssue, body);
      const opened = (await run.store.latest()).index.statusIssue;
      if (opened) await board.rewrite(opened.number, body);
    }
    state = await run.store.read();
    if (!state.index.statusIssue || boardBody(state) === body) return;
  }
}
async function retire(run, board, issue) {
  await board.close(issue);
  await run.store.transact((state) => ({ state: withIndex(state, { statusIssue: void 0 }) }));
}
async function faultsOf(run, errand) {
  const faults = [];
  await errand.catch((error) => note(run, faults, error));
  return faults;
}
async function refreshBoard(run, before) {
  const state = await run.store.latest();
  if (!run.board || !state.index.statusIssue || boardBody(before) === boardBody(state)) return [];
  return faultsOf(run, show(run, run.board));
}
async function keepBoard(run, before, isRoutine) {
  const { board } = run;
  const { statusIssue } = (await run.store.latest()).index;
  if (board?.isWanted && (isRoutine || !statusIssue)) return faultsOf(run, show(run, board));
  if (board && !board.isWanted && statusIssue?.keptBy === run.workflow.file)
    return faultsOf(run, retire(run, board, statusIssue.number));
  return refreshBoard(run, before);
}

// src/loop/start.ts
var LONGEST_NAME = 40;
var WORDS_IN_NAME = 4;
function slug(text2, mostWords) {
  const unaccented = text2.slice(0, 500).normalize("NFKD").replace(new RegExp("\\p{M}", "gu"), "");
  const words = unaccented.toLowerCase().match(/[a-z0-9]+/g) ?? ["loop"];
  return words.slice(0, mostWords).join("-").slice(0, LONGEST_NAME).replace(/-$/, "");
}
function whyNoRoom(state) {
  return liveLoops(state).length < MOST_LIVE_LOOPS ? void 0 : `${MOST_LIVE_LOOPS} loops are live here, which is the limit. End one first with \`/loop stop <id>\`.`;
}
function assertRoom(state) {
  const full = whyNoRoom(state);
  if (full) throw new UsageError(full);
}
function startLoop(state, { defaultName, ...start }, now) {
  const { name = defaultName, prompt } = optionsOf(start);
  const loopCount = state.index.loopCount + 1;
  const id = `${name ? slug(name) : slug(prompt.split(" --", 1).join(), WORDS_IN_NAME)}-${loopCount}`;
  const loop = {
    ...start,
    version: FORMAT_VERSION,
    id,
    status: "running",
    startedAt: now,
    nextRunAt: now,
    branch: start.branch ?? BRANCH_PREFIX + id,
    decisions: [],
    inbox: [],
    openFindings: [],
    streakFrom: 0,
    rounds: []
  };
  return { state: withLoop(withIndex(state, { loopCount }), loop), loop };
}
function highestLoopNumber(branches) {
  const ours = branches.filter((branch) => branch.startsWith(BRANCH_PREFIX));
  return Math.max(0, ...ours.map((branch) => Number(/-(\d{1,9})$/.exec(branch)?.[1] ?? 0)));
}
function baseCommit(base, tips) {
  return objectId.safeParse(base).data ?? tips.get(base);
}

// src/render/replies.ts
var LISTED_FILES2 = 30;
var HOW_TO_SETTLE = "Reply `/loop approve` for all, `/loop approve 1` (or a list, such as `1,2`) for some, or `/loop reject`.";
function wayOn(loop) {
  if (hasEnded(loop)) return "To reopen it, reply `/loop resume`.";
  if (loop.stopRequested)
    return "It stops once this round is published. To cancel the round: `/loop stop --now`.";
  if (loop.held)
    return `It ${loop.claim ? "pauses after this round, and then " : ""}waits for \`/loop resume\`.`;
  const asked = loop.asking?.posted?.url;
  if (loop.asking?.proposals)
    return `It waits for a decision on ${link("its proposals", asked)}. ${HOW_TO_SETTLE}`;
  return loop.asking && `It waits for a reply to ${link("its question", asked)}.`;
}
function standingReply(loop) {
  return [statusSentence(loop), wayOn(loop)].filter(Boolean).join(" ");
}
function statusReply(loop) {
  const work2 = loop.pull ? ` The work is in ${link("its pull request", loop.pull.url)}.` : "";
  return paragraphs(standingReply(loop), totalsSentence(loop) + work2, !hasEnded(loop) && rulesSentence(loop));
}
function noLoopReply(live) {
  if (live.length === 0) return "There is no loop here. To start one: `/loop <prompt>`.";
  return paragraphs(
    "There is no loop on this thread. To reach one of these, put its id after the command:",
    bullets(live.map(statusSentence))
  );
}
function whichLoopReply(word, loops) {
  return `Several loops are live here. Say which: ${loops.map(({ id }) => code(`/loop ${word} ${id}`)).join(" or ")}.`;
}
function ambiguousReply(word) {
  return `Nothing was done, because that could mean two things. For the loop that is live here, reply ${code(`/loop ${word}`)} alone. For a new loop with those words as its prompt, begin with ${code(`/loop -- ${word}`)}.`;
}
function startReply(loop, notices) {
  return paragraphs(
    `Loop ${loop.id} has started, on the branch ${code(loop.branch)}. ${rulesSentence(loop)}`,
    bullets(notices),
    loop.origin && `${loop.pull ? "Each round that changes something adds a commit here." : "A draft pull request opens with the first change."} Comment to steer it, or reply \`/loop status\` or \`/loop stop\`.`
  );
}
function resumeReply(loop, notices) {
  return paragraphs(`${standingReply(loop)} ${rulesSentence(loop)}`, bullets(notices));
}
function settledReply(loop, proposed) {
  const approved = loop.owedRound === nextRound(loop) ? loop.approved?.length ?? 0 : 0;
  const rest = approved < proposed ? " What was rejected is not put again." : "";
  return `Approved ${approved} of ${plural(proposed, "proposal")}.${rest} ${standingReply(loop)}`;
}
function signpostReply(loop) {
  return `${statusSentence(loop)} The work and the summary are in ${link("its pull request", loop.pull?.url)}.`;
}
var EMPTY_PULL_REPLY = "This pull request no longer changes anything, so it is closed. That stops no loop: a later change opens a new one.";
function noSuchFileReply(name, names) {
  const listed = names.slice(0, LISTED_FILES2).map((each) => code(`/loop start ${each}`));
  return paragraphs(
    name ? `There is no loop file ${code(`${LOOP_FILES_FOLDER}/${name}.md`)} on the default branch.` : "Say which loop file to start.",
    names.length > 0 ? bullets(listed) : `The folder ${code(LOOP_FILES_FOLDER)} has no loop files yet.`,
    name && `To use those words as a prompt, type ${code(`/loop -- start ${name}`)}.`
  );
}

// src/render/question.ts
var QUESTION_BYTES = 4e4;
var EVIDENCE_ROUNDS = 5;
function lastTrouble({ rounds, asking, measured }) {
  const last = rounds.at(-1);
  return asking?.trouble ?? last?.failure?.message ?? setupTrouble(measured) ?? last?.setAside?.detail ?? measured?.checkOutput;
}
function pauseAdvice({ reason }) {
  if (reason === "stalled") return "Say what it should try instead";
  return reason === "oscillating" ? "Say which version is right" : "Mend the cause";
}
function pauseComment(loop, repoUrl) {
  const last = loop.rounds.at(-1);
  const trouble = lastTrouble(loop);
  return paragraphs(
    addressed(loop, statusSentence(loop)),
    roundsTable({ ...loop, rounds: loop.rounds.slice(-EVIDENCE_ROUNDS) }, repoUrl),
    trouble && fencedInComment(trouble),
    last && fixerHint(last),
    last && !last.setAside?.detail && secretHint([last]),
    loop.reason === "workflow-gone" ? "Reply `/loop resume`, and a workflow that is still there takes it over." : `${pauseAdvice(loop)}. Any reply here sets it going, and the next round reads it. To end it: \`/loop stop\`.`
  );
}
function questionComment(loop, repoUrl) {
  const { round, questions, proposals = [] } = loop.asking ?? { round: 0, questions: [] };
  if (questions.length + proposals.length === 0) return pauseComment(loop, repoUrl);
  const room = Math.floor(QUESTION_BYTES / (questions.length + proposals.length));
  const isNumbered = questions.length > 1 && proposals.length === 0;
  const verb = questions.length > 0 ? "asks" : "proposes";
  return paragraphs(
    addressed(loop, `Round ${round} of ${loop.id} ${verb}:`),
    ...questions.map((text2, at) => quoted(isNumbered ? `${at + 1}. ${text2}` : text2, room)),
    questions.length > 0 && proposals.length > 0 && "It also proposes:",
    proposals.map((text2, at) => `${at + 1}. ${inline(text2, room)}`).join("\n"),
    howToReply(loop),
    loop.held && "The loop is also paused, so it needs `/loop resume` as well."
  );
}
function howToReply(loop) {
  const { questions = [], proposals } = loop.asking ?? {};
  if (hasEnded(loop)) {
    return `That was the last round, so this stays open. ${proposals ? `Approved work still gets its round. ${HOW_TO_SETTLE}` : "To go on, reply `/loop resume`."}`;
  }
  if (!proposals) return "Reply here to answer, and the next round starts. Nothing runs until then.";
  return `${questions.length > 0 ? "Answer in a comment first. " : ""}${HOW_TO_SETTLE} Nothing runs until then.`;
}

// src/phases/commit.ts
function hasSomethingToTell(loop) {
  const eventful = loop.rounds.some(
    (round) => round.change || round.failure || round.setAside || round.asked || round.proposed
  );
  return eventful || threadsOf(loop).length > 0;
}
async function newsOf(run, before, loop) {
  const { repoUrl } = run;
  const drafts = [];
  const endsNow = hasEnded(loop) && loop.endedAt !== (await recall(run, before, loop.id))?.endedAt;
  if (loop.asking && !loop.asking.posted && loop.asking !== findLoop(before, loop.id)?.asking) {
    drafts.push({ kind: "question", loopId: loop.id, body: questionComment(loop, repoUrl) });
  }
  if (endsNow && hasSomethingToTell(loop)) {
    drafts.push({ kind: "summary", loopId: loop.id, body: summaryComment(loop, repoUrl) });
  }
  if (endsNow && loop.origin && loop.pull && !isOnPersonsPull(loop) && loop.reason !== "requested") {
    drafts.push({ kind: "reply", thread: loop.origin.thread, body: signpostReply(loop) });
  }
  return drafts;
}
function withMessages(run, state, drafts) {
  if (drafts.length === 0) return state;
  const now = run.clock.now();
  const messages = drafts.map((draft) => ({
    ...draft,
    id: run.newId(),
    createdAt: now,
    owner: run.ref,
    ownedAt: now
  }));
  return withIndex(state, { outbox: [...state.index.outbox, ...messages] });
}
function commit(run, decide4) {
  return run.store.transact(async (before) => {
    const decision = await decide4(before);
    const changed = changedLoops(before, decision.state);
    const news = [];
    for (const loop of changed) news.push(...await newsOf(run, before, loop));
    const state = withMessages(run, changed.filter(hasEnded).reduce(recordEnd, decision.state), news);
    return { ...decision, state: withWakeUps(state, run.maxParallel, run.clock.now()) };
  });
}

// src/phases/follow.ts
function closeAsEmpty(loop) {
  const closing = { kind: "reply", thread: loop.pull?.number, closes: true, body: EMPTY_PULL_REPLY };
  return { loop: withoutPull(loop), drafts: [closing] };
}
async function isEmptyNow(run, loop) {
  const tips = await run.repository.branches();
  const [tip, base] = [tips.get(loop.branch), tips.get(loop.base)];
  return tip !== void 0 && base !== void 0 && !await run.repository.hasOwnChanges(tip, base);
}
async function afterMerge(run, loop, head2, mayCarry) {
  const fresh = onFreshBranch(loop);
  const tips = await run.repository.branches();
  const [tip, base] = [tips.get(loop.branch), tips.get(loop.base)];
  if (!tip || !base || tip === head2 || (await run.repository.compare(tip, head2)).fork !== head2)
    return { loop: fresh };
  const message = `Carry over what reached ${loop.branch} after its merge
`;
  const late = mayCarry ? await run.repository.transplant({ from: head2, tree: tip }, base, fresh.branch, message) : void 0;
  if (!late || late.setAside) return { loop: { ...withoutPull(loop), pullOwed: true } };
  return { loop: { ...fresh, pullOwed: late.update && true }, carried: late.update };
}
async function follow(run, loop, { mayCarry }) {
  if (!loop.pull) return { loop };
  const pull = await run.delivery.lookAt(loop.pull);
  const ended = { loop: endWithPull(loop, run.clock.now()), pull };
  if (isOnPersonsPull(loop)) return pull.state === "open" ? { loop, pull } : ended;
  if (pull.state === "merged") return afterMerge(run, loop, pull.head, mayCarry);
  if (pull.state === "closed") return await isEmptyNow(run, loop) ? { loop: withoutPull(loop) } : ended;
  return pull.looksEmpty && !loop.claim && await isEmptyNow(run, loop) ? closeAsEmpty(loop) : { loop, pull };
}

// src/phases/claim.ts
var LISTED_CONFLICTS = 50;
async function sourceOf(run, loop, own) {
  if (!loop.loopFile) return own?.key === loop.declaredAs ? own : void 0;
  const file = (await run.loopFiles()).files.find(({ name }) => isSameName(name, loop.loopFile));
  return file && fileDeclaration(run, file);
}
function withCurrentOptions(run, loop, source) {
  const edited = {
    ...loop.settings,
    inputs: source?.inputs ?? run.inputs,
    file: source?.file ?? loop.settings.file
  };
  const hasLostItsPrompt = loop.declaredAs && !loop.loopFile && !source;
  const settings = hasLostItsPrompt || whyNotRunnable(edited) ? loop.settings : edited;
  return { ...loop, settings, workflow: run.workflow };
}
async function locate(run, loop, refs) {
  const now = run.clock.now();
  const tips = await run.repository.branches();
  const base = baseCommit(loop.base, tips);
  if (!base) return { loop: pauseFor(loop, "setup", `Its base, ${loop.base}, no longer exists.`, now) };
  const onBase = refs.find(({ branch }) => branch === loop.branch)?.to;
  const tip = onBase ?? tips.get(loop.branch);
  const from = { tip: tip ?? base, onBranch: tip !== void 0, base };
  if (!tip || onBase || loop.holdsBase === base) return { loop: { ...loop, holdsBase: base }, from };
  const { fork, conflicts } = await run.repository.compare(tip, base);
  if (!fork || conflicts.length === 0) return { loop: { ...loop, holdsBase: fork }, from };
  const barred = conflicts.filter(protectedPaths(optionsOf(loop).protect));
  if (barred.length === 0)
    return { loop, from: { ...from, merge: { fork, conflicts: conflicts.slice(0, LISTED_CONFLICTS) } } };
  const trouble = `Merge ${loop.base} into ${loop.branch} yourself. These protected paths conflict:
${barred.join("\n")}`;
  return { loop: pauseFor(loop, "conflict", trouble, now) };
}
async function claimOrHalt(run, due, refs) {
  const now = run.clock.now();
  if (due.undelivered) return pauseFor(due, "push-refused", due.rounds.at(-1)?.setAside?.detail ?? "", now);
  const limit = limitReached(due, now);
  if (limit) return halt(due, { status: "capped", reason: limit }, now);
  const { loop: located, from } = await locate(run, due, refs);
  if (!from) return located;
  if (!awaitsMerge(located)) run.workbench.prepareFor?.(from);
  const loop = { ...located, ci: located.pull && await run.delivery.readCi(located, from.tip) };
  if (from.merge || !awaitsMerge(loop)) return claimRound(loop, { id: run.newId(), run: run.ref }, from, now);
  if (due.ci?.state === "failed") return loop;
  if (now - (loop.nextRunAt ?? now) < MERGE_WAIT) return void 0;
  return pauseFor(loop, "merge", "Merge its pull request, or say what should change in it.", now);
}
async function claim(run, before, due, { declaration, mayPush }) {
  const source = await sourceOf(run, due, declaration);
  const declared = due.declaredAs && source;
  const reviewed = await withNewReviews(run, withCurrentOptions(run, due, source));
  const { loop: followed, carried, drafts = [] } = await follow(run, reviewed, { mayCarry: mayPush });
  const refs = carried ? [...before.refs, carried] : before.refs;
  const next = hasEnded(followed) ? followed : await claimOrHalt(run, followed, refs);
  const notes = next ? before.notes : [...before.notes, `Loop ${due.id} waits for its pull request to be merged.`];
  if (!next && followed.pull === due.pull && awaitsMerge(due)) return { ...before, notes };
  const loop = next ?? followed;
  const state = withMessages(
    run,
    withLoop(declared ? recordDeclared(before.state, declared, loop) : before.state, loop),
    drafts
  );
  return { state, refs, notes, claim: loop.claim && claimName(loop, loop.claim) };
}

// src/render/usage.ts
var STYLES = {
  "/loop": {
    form: "/loop <prompt> [flags]",
    does: "repeats a prompt until the work is done",
    example: "/loop fix the lint warnings --tillend --maxruns 20"
  },
  "/mastermind:repeat": {
    form: "/mastermind:repeat [--every <minutes>] [--times <n>] [--] <prompt>",
    does: "runs a prompt a fixed number of times",
    example: "/mastermind:repeat --every 30 --times 4 triage new issues"
  },
  "/repeat": {
    form: "/repeat [flags] [N] <prompt>",
    does: `reviews until the findings settle, for at most ${SPELLINGS["/repeat"].mostRounds} rounds`,
    example: "/repeat 3 /review src/"
  }
};
function usage(spelling) {
  const { form, does, example } = STYLES[spelling];
  return [
    `A prompt is needed: \`${form}\` ${does}.`,
    `For example: \`${example}\``,
    "For every command and flag, comment `/loop help`."
  ].join("\n\n");
}
function help() {
  return [
    "**Start a loop**",
    "",
    ...Object.values(STYLES).map(({ form, does }) => `- With \`${form}\`, it ${does}.`),
    `- With \`/loop start <name> [flags]\`, it runs the loop file \`${LOOP_FILES_FOLDER}/<name>.md\`.`,
    "",
    `For example: \`${STYLES["/loop"].example}\``,
    "",
    "**Control this thread's loop**, or add another's id",
    "",
    "- See how it stands: `/loop status`",
    "- End it after this round: `/loop stop`, or at once: `/loop stop --now`",
    "- Take a break: `/loop pause`, then `/loop resume [flags]`",
    "- Answer its question: `/loop answer <text>`",
    "- Settle its proposals: `/loop approve`, `/loop approve 1,3` or `/loop reject`",
    "",
    `**Flags** go before or after the prompt: ${flagList(LOOP_OPTIONS)}`,
    "",
    "**Short forms:** `--times <n>` or `--repeat <n>` for a fixed count, `--max <n>` for a cap, `--maxruns <n>` for the cap of `--tillend`, `--every <minutes>` for the wait."
  ].join("\n");
}
function flagList(options) {
  return Object.entries(options).filter(([key]) => key !== "prompt").map(([key, { kind }]) => `\`--${publicName(key)}${kind.placeholder ? ` <${kind.placeholder}>` : ""}\``).join(", ");
}

// src/loop/controls.ts
function pause(loop, now) {
  const held = { ...loop, held: true };
  return loop.claim || loop.asking ? held : halt(held, HELD, now);
}
function stopNow(loop, now) {
  const { claim: claim2 } = loop;
  if (!claim2) return stop(loop, now);
  const result = lostResult(claimName(loop, claim2), "A person cancelled it.");
  return finishRound({ loop: stop(loop, now), claim: claim2 }, result, {}, now);
}
function assertCanTake({ settings }, flags) {
  const fixed = ["name", "base"].find((key) => flags[key] !== void 0);
  if (fixed) throw new UsageError(`\`--${fixed}\` cannot change once a loop has started. Leave it out.`);
  assertRunnable(withFlags(settings, flags));
}
function resume(loop, flags, now) {
  const resumed2 = {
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
  if (loop.claim) return resumed2;
  const stillWaits = loop.status === "hil:pending" && (loop.held || loop.asking?.proposals);
  return stillWaits ? resumed2 : goOn(resumed2, now);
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

// src/phases/begin.ts
async function baseFor(run, settings) {
  return optionsOf({ settings }).base ?? run.delivery.defaultBase();
}
async function begin(run, state, start) {
  assertRoom(state);
  const tips = await run.repository.branches();
  const loopCount = Math.max(state.index.loopCount, highestLoopNumber([...tips.keys()]));
  const where = { workflow: run.workflow, base: start.base ?? await baseFor(run, start.settings) };
  if (!baseCommit(where.base, tips))
    throw new UsageError(`There is no branch ${code(where.base)} to start from. Correct \`base\`.`);
  return { ...startLoop(withIndex(state, { loopCount }), { ...start, ...where }, run.clock.now()), refs: [] };
}
async function pullLeftOpen(run, state, { key }, settings) {
  const left = state.index.declared[key]?.left;
  if (!left || liveLoops(state).some(({ branch }) => branch === left.branch)) return void 0;
  const fits = left.base === await baseFor(run, settings);
  return fits && (await run.delivery.lookAt(left.pull)).state === "open" ? left : void 0;
}
async function inherit(run, left) {
  if (!left) return { refs: [] };
  const { branch, base, pull } = left;
  const tips = await run.repository.branches();
  const [from, baseTip] = [tips.get(branch), tips.get(base)];
  const to = from && baseTip && await run.repository.mergeBaseInto(from, baseTip, `Merge ${base} into ${branch}
`);
  if (!to) return { refs: [] };
  return { branch, pull, refs: to === from ? [] : [{ branch, from, to }] };
}
async function beginDeclared(run, state, declaration, trigger) {
  const whyNot = whyNotStart(state, declaration, trigger.byPerson, run.clock.now()) ?? whyNoRoom(state);
  if (whyNot) return { whyNot };
  const settings = { inputs: declaration.inputs, file: declaration.file, flags: {} };
  const left = trigger.mayPush ? await pullLeftOpen(run, state, declaration, settings) : void 0;
  const { refs, ...inherited } = await inherit(run, left);
  const start = {
    settings,
    ...inherited,
    startedBy: trigger.actor,
    declaredAs: declaration.key,
    loopFile: declaration.file && declaration.name,
    defaultName: declaration.name
  };
  const begun = await begin(run, state, start);
  return { state: recordDeclared(begun.state, declaration, begun.loop), loop: begun.loop, refs };
}

// src/phases/start-command.ts
var CONTEXT_BYTES = 16e3;
function assertBranchIsFree(state, branch) {
  const holder = liveLoops(state).find((loop) => loop.branch === branch);
  if (!holder) return;
  throw new UsageError(
    `Loop ${holder.id} is already working on ${code(branch)}. Comment to steer it, or end it first with ${code(`/loop stop ${holder.id}`)}.`
  );
}
async function onPull(run, state, pull) {
  const refuse = (cause) => new UsageError(
    `No loop can work here: ${cause}. Give the command on an issue, and it gets a branch of its own.`
  );
  if (pull.isFork)
    throw refuse("this pull request comes from a fork, which the workflow's token cannot push to");
  if (!pull.isOpen) throw refuse("this pull request is closed");
  if (pull.head === await run.delivery.defaultBase()) throw refuse("its head is the default branch");
  assertBranchIsFree(state, pull.head);
  return { branch: pull.head, base: pull.base, pull: { number: pull.number, url: pull.url } };
}
async function placeOf(run, state, { thread, at, comment }) {
  if (thread === void 0) return {};
  const described = await run.conversation.describe(thread);
  if (!described) throw new UsageError("This thread has been deleted.");
  const { title, body, pull } = described;
  const origin = { thread, title, body: head(body, CONTEXT_BYTES) };
  return { origin, listenFrom: at, startedIn: comment, ...pull && await onPull(run, state, pull) };
}
async function withFile(run, { name, flags, notices }) {
  const { files, broken } = await run.loopFiles();
  const isNamed = (file2) => isSameName(file2.name, name);
  const file = files.find(isNamed);
  if (file) return { kind: "start", spelling: "/loop", flags, notices, file };
  const names = files.map((each) => each.name);
  throw new UsageError(broken.find(isNamed)?.problem ?? noSuchFileReply(name, names));
}
async function startFrom(run, state, command, from) {
  const { value: flags, notices } = withLeastWait(
    { value: command.flags, notices: command.notices },
    run.leastWait
  );
  const { file, spelling } = command;
  const settings = { spelling, inputs: run.inputs, file: file?.options, flags };
  assertRunnable(settings);
  const place2 = await placeOf(run, state, from);
  const declared = file?.options.restart && !place2.pull ? fileDeclaration(run, file) : void 0;
  const whyNot = declared && whyNotStart(state, declared, true, run.clock.now());
  if (whyNot) throw new UsageError(`${whyNot} A loop file with \`restart\` runs one loop at a time.`);
  const left = declared && await pullLeftOpen(run, state, declared, settings);
  const { loop, state: begun } = await begin(run, state, {
    ...place2,
    ...left,
    settings,
    startedBy: from.by,
    declaredAs: declared?.key,
    loopFile: file?.name,
    defaultName: file?.name
  });
  const waiting = { feeds: ["inline"], since: 0 };
  return {
    state: await withWaitingFeedback(
      run,
      declared ? recordDeclared(begun, declared, loop) : begun,
      loop,
      waiting
    ),
    loopId: loop.id,
    reply: startReply(loop, [...file?.notices ?? [], ...notices, ...overruled(settings)])
  };
}

// src/phases/control.ts
async function meantBy(run, state, control, { thread }) {
  const { loopId } = control;
  const unreadable = state.unreadable.find(({ id }) => id === loopId);
  if (unreadable) throw new UsageError(inline(unreadable.problem, 1e3));
  const named = loopId && await recall(run, state, loopId);
  if (named) return [named];
  if (loopId && control.kind !== "answer")
    throw new UsageError(`There is no loop ${loopId}. To list the live ones: \`/loop status\`.`);
  if (thread === void 0) return liveLoops(state);
  const live = liveLoopsOn(state, thread);
  const last = live.length === 0 && await lastLoopOn(run, state, thread);
  return last ? [last] : live;
}
function settled(loop, control, now) {
  const proposed = loop.asking?.proposals?.length;
  if (!proposed) throw new UsageError(`No proposal is waiting. ${standingReply(loop)}`);
  const numbers = control.kind === "reject" ? [] : control.numbers;
  const unknown2 = numbers?.find((number2) => number2 < 1 || number2 > proposed);
  if (unknown2 !== void 0)
    throw new UsageError(`There is no proposal ${unknown2}: the last is ${proposed}. ${HOW_TO_SETTLE}`);
  const next = settle(loop, numbers ?? "all", now);
  return { loop: next, reply: settledReply(next, proposed) };
}
async function withUsablePull(run, loop) {
  const pull = hasEnded(loop) && loop.pull && await run.delivery.lookAt(loop.pull);
  if (!pull || pull.state === "open") return loop;
  if (isOnPersonsPull(loop))
    throw new UsageError(
      `Loop ${loop.id} ended with its pull request. Reopen that first, or start a new loop on an issue.`
    );
  return pull.state === "closed" ? { ...withoutPull(loop), pullOwed: true } : loop;
}
async function resumed(run, before, control) {
  const loop = await withUsablePull(run, before);
  const { value: flags, notices } = withLeastWait(
    { value: control.flags, notices: control.notices },
    run.leastWait
  );
  assertCanTake(loop, flags);
  const isOrphan = loop.workflow.file !== run.workflow.file && await run.scheduler.isGone(loop.workflow);
  const next = resume(isOrphan ? adopt(loop, run.workflow) : loop, flags, run.clock.now());
  return { loop: next, reply: resumeReply(next, [...notices, ...overruled({ ...next.settings, flags })]) };
}
function stopped(loop, control, { thread }, now) {
  const next = control.now ? stopNow(loop, now) : stop(loop, now);
  const summaryFollows = hasEnded(next) && thread !== void 0 && threadsOf(next)[0] === thread;
  const cancel = control.now ? loop.claim?.run : void 0;
  return { loop: next, cancel, reply: summaryFollows ? void 0 : standingReply(next) };
}
async function act(run, loop, control, from) {
  const now = run.clock.now();
  if (control.kind === "resume") return resumed(run, loop, control);
  if (control.kind === "approve" || control.kind === "reject") return settled(loop, control, now);
  if (hasEnded(loop)) throw new UsageError(standingReply(loop));
  if (control.kind === "stop") return stopped(loop, control, from, now);
  if (control.kind === "pause") {
    const paused = pause(loop, now);
    return { loop: paused, reply: standingReply(paused) };
  }
  const text2 = control.loopId === loop.id ? control.text.slice(loop.id.length).trim() : control.text;
  if (!text2) throw new UsageError(`The answer is missing: ${code(`/loop answer ${loop.id} <text>`)}.`);
  const next = answer(loop, { by: from.by ?? "The user", text: text2 }, now);
  return { loop: next, reply: next.status === "running" ? void 0 : standingReply(next) };
}
function restored(state, before, loop) {
  if (hasEnded(before) && !hasEnded(loop)) {
    assertRoom(state);
    assertBranchIsFree(state, loop.branch);
  }
  const isSuperseded2 = loop.declaredAs && state.index.declared[loop.declaredAs]?.loopId !== loop.id;
  const stops = state.stops.filter((id) => id !== loop.id || !hasEnded(before));
  return {
    state: withLoop({ ...state, stops }, isSuperseded2 ? undeclared(loop) : loop),
    files: new Map(findLoop(state, loop.id) ? [] : [[endedFile(loop.id), void 0]])
  };
}
async function applyControl(run, state, control, from) {
  const loops = await meantBy(run, state, control, from);
  const [loop] = loops;
  if (control.kind === "status")
    return { state, reply: paragraphs(...loops.map(statusReply)) || noLoopReply(liveLoops(state)) };
  if (!loop) throw new UsageError(noLoopReply(liveLoops(state)));
  if (loops.length > 1) throw new UsageError(whichLoopReply(control.kind, loops));
  const { loop: next, ...rest } = await act(run, loop, control, from);
  const obeyed = { ...rest, ...restored(state, loop, next), loopId: loop.id };
  const reopened = hasEnded(loop) && !hasEnded(next) && findLoop(obeyed.state, loop.id);
  if (!reopened) return obeyed;
  const since = loop.rounds.at(-1)?.startedAt ?? loop.startedAt;
  return {
    ...obeyed,
    state: await withWaitingFeedback(run, obeyed.state, reopened, { feeds: ["comment", "inline"], since })
  };
}

// src/phases/obey.ts
async function obey(run, state, command, from) {
  switch (command.kind) {
    case "start":
      return startFrom(run, state, command, from);
    case "start-file":
      return startFrom(run, state, await withFile(run, command), from);
    case "help":
      return { state, reply: help() };
    case "usage":
      throw new UsageError(usage(command.spelling));
    case "error":
      throw new UsageError(command.message);
    case "continue":
      throw new UsageError(
        "`--loop` and `--rep` are for the bot's own dispatches. To go on now: `/loop resume`."
      );
    case "ambiguous":
      if (liveLoopsOn(state, from.thread).length > 0) throw new UsageError(ambiguousReply(command.word));
      return obey(run, state, command.asPrompt, from);
    default:
      return applyControl(run, state, command, from);
  }
}

// src/phases/heed.ts
var EDITED = "That comment has been edited, so it is not acted on. Post the command as a new comment.";
var MASKED = "That command holds the value of one of the workflow's secrets, so it is not acted on. Delete the comment and revoke the secret, if it is real. A command can read it from the environment.";
function wouldStart(command, hasLiveLoop) {
  if (command.kind === "ambiguous") return !hasLiveLoop;
  return ["start", "start-file", "usage"].includes(command.kind) || command.kind === "error" && command.about === "start";
}
function isForAnotherState(run, state, command) {
  if (!run.workflow.stateStore || run.startsFromComments || command.kind === "answer") return false;
  const known = [...state.loops, ...state.index.recent].map(({ id }) => id);
  return "loopId" in command && command.loopId !== void 0 && !known.includes(command.loopId);
}
function cameAfterStart({ listenFrom = 0, startedIn = 0 }, { feed, id, createdAt }) {
  return createdAt >= listenFrom && (feed !== "comment" || id > startedIn);
}
function meaningOf(run, state, comment) {
  const loops = liveLoopsOn(state, comment.thread).filter((loop) => cameAfterStart(loop, comment));
  const command = parseComment(comment.body);
  if (command?.kind === "stop" && command.bare && loops.length === 0) return void 0;
  if (command && isForAnotherState(run, state, command)) return void 0;
  if (command) {
    return wouldStart(command, loops.length > 0) && !run.startsFromComments ? { kind: "not-ours" } : { kind: "command", command };
  }
  const to = loops.flatMap((loop) => {
    const text2 = readAnswer(comment.body, loop.asking ? questionComment(loop, run.repoUrl) : "");
    return text2 ? [{ loop, text: text2 }] : [];
  });
  return to.length > 0 ? { kind: "remark", to } : void 0;
}
function cameAfterQuestion({ asking }, comment) {
  if (!asking?.posted) return false;
  return comment.feed === "comment" ? comment.id > asking.posted.id : comment.createdAt >= asking.posted.at;
}
function afterRemark(run, state, comment, to) {
  const obeyed = { state };
  for (const { loop, text: text2 } of to) {
    const remark = remarkIn(comment, text2);
    const answers = cameAfterQuestion(loop, comment);
    obeyed.state = withLoop(
      obeyed.state,
      answers ? answer(loop, remark, run.clock.now()) : steer(loop, remark)
    );
    if (answers && loop.asking?.proposals && loop.inbox.length === 0)
      obeyed.reply = `The next round will read that. The proposals still need a decision. ${HOW_TO_SETTLE}`;
  }
  return obeyed;
}
async function heed(run, state, comment, meaning) {
  if (meaning.kind === "remark") return afterRemark(run, state, comment, meaning.to);
  if (comment.edited && liveLoopsOn(state, comment.thread).length === 0)
    return { state, reply: EDITED, refused: true };
  if (comment.masked && ["start", "start-file", "resume", "ambiguous"].includes(meaning.command.kind))
    return { state, reply: MASKED, refused: true };
  try {
    return await obey(run, state, meaning.command, {
      by: comment.author,
      thread: comment.thread,
      at: comment.createdAt,
      comment: comment.feed === "comment" ? comment.id : void 0
    });
  } catch (error) {
    if (!(error instanceof UsageError)) throw error;
    return { state, reply: error.message, refused: true };
  }
}

// src/phases/listen.ts
async function readComments(run, state) {
  const since = windowStart(state.index, run.workflow.file, run.clock.now());
  const listing = await run.conversation.read(since, { inline: state.loops.some((loop) => loop.pull) });
  const readAt = run.clock.now();
  const fellShort = windowStart(state.index, run.workflow.file, readAt) < since;
  return fellShort ? readComments(run, state) : { ...listing, readAt };
}
function awaitsPosting(state, comment) {
  return liveLoopsOn(state, comment.thread).some(({ asking }) => asking && !asking.posted);
}
function goesFirst(meaning, state, comment) {
  const isUrgent = meaning.kind === "command" && ["stop", "status"].includes(meaning.command.kind);
  return isUrgent && liveLoopsOn(state, comment.thread).length > 0;
}
async function hear(run, start, inbound) {
  const since = windowStart(start.index, run.workflow.file, inbound.readAt);
  const decidedUpTo = start.unreadable.length > 0 ? since : inbound.readAt;
  const heard = { state: start, handled: [], faults: [], decidedUpTo };
  const held = /* @__PURE__ */ new Set();
  const leftToAnother = /* @__PURE__ */ new Set();
  const hold = (comment) => {
    held.add(comment.thread);
    heard.decidedUpTo = Math.min(heard.decidedUpTo, comment.createdAt);
  };
  const take = async (comment, key) => {
    const { state } = heard;
    const { thread } = comment;
    const meaning = meaningOf(run, state, comment);
    if (meaning?.kind === "not-ours") leftToAnother.add(thread);
    if (!meaning || meaning.kind === "not-ours") return;
    if (leftToAnother.has(thread) && liveLoopsOn(state, thread).length === 0) return;
    if ((held.has(thread) || awaitsPosting(state, comment)) && !goesFirst(meaning, state, comment))
      return hold(comment);
    if (!await run.conversation.canWrite(comment.author)) return;
    const { state: next, ...effects } = await heed(run, state, comment, meaning);
    const replies = effects.reply ? [{ kind: "reply", thread, body: effects.reply }] : [];
    heard.state = markHandled(withMessages(run, next, replies), key, comment.createdAt);
    heard.handled.push({ ...effects, comment });
  };
  for (const comment of inbound.comments) {
    const key = keyOf(comment);
    if (comment.createdAt < since || key in heard.state.index.handled) continue;
    await take(comment, key).catch((error) => {
      const left = `A comment by ${comment.author} is left for a later run. ${messageOf(error)}`;
      if (error instanceof UserError) heard.faults.push(left);
      else if (error instanceof PassingError) run.log.warning(left);
      else throw error;
      hold(comment);
    });
  }
  return heard;
}

// src/loop/refusals.ts
var SECRET = /push protection|cannot contain secrets/i;
var WORKFLOW_FILE = /refusing to allow .* workflow|workflows?` (permission|scope)/i;
var OVERSIZE_FILE = /File (.+) is [\d.]+ [MG]B; this exceeds/g;
var BRANCH_RULE = /GH006|GH013|protected branch|rule violations/i;
var SAID_BYTES = 1500;
var WITHHELD = "The server would not take this text, so it was not kept.";
function mendFor(said) {
  if (SECRET.test(said))
    return "GitHub found a secret in the work, so it was dropped. If the secret is real, revoke it.";
  if (WORKFLOW_FILE.test(said))
    return "The token may not push workflow files, even those that come from the base. Merge the base into the branch yourself, or give `token` the `workflows` permission.";
  if (BRANCH_RULE.test(said))
    return "A rule of the repository bars the push. Exclude the loop's branch under Settings > Rules, or use an App's token that may bypass the rule.";
  return "The server refused the push.";
}
function afterSecret({ setAside, withheld }, detail) {
  if (setAside?.cause === "secret") return withheld ? void 0 : { withheld: "secret" };
  return { withheld, setAside: { cause: "secret", detail, dropped: true } };
}
function nextRemedy(tried, said) {
  const detail = `${mendFor(said)}
${head(said, SAID_BYTES)}`;
  if (SECRET.test(said)) return afterSecret(tried, detail);
  if (tried.setAside?.dropped) return tried.withheld ? void 0 : { ...tried, withheld: "refused" };
  if (tried.setAside) return { ...tried, setAside: { ...tried.setAside, dropped: true } };
  const known = tried.without ?? [];
  const oversize = [...said.matchAll(OVERSIZE_FILE)].map(([, path = ""]) => path).filter((path) => !known.includes(path));
  if (oversize.length > 0) return { ...tried, without: [...known, ...oversize] };
  if (WORKFLOW_FILE.test(said) && !tried.withBase) return { ...tried, withBase: true };
  return { ...tried, setAside: { cause: "refused", detail } };
}
function withoutOutput(reading) {
  return reading && {
    ...reading,
    checkOutput: reading.checkOutput && WITHHELD,
    metricError: reading.metricError && WITHHELD
  };
}
function withoutWords(result) {
  const { claim: claim2, changed, heldSecret, skipped, failure, before, after, tokens } = result;
  return {
    ...blankResult(claim2),
    changed,
    heldSecret,
    skipped,
    tokens,
    costUsd: reportedCost(result),
    failure: failure && { ...failure, message: WITHHELD },
    before: withoutOutput(before),
    after: withoutOutput(after)
  };
}

// src/phases/place.ts
async function place(run, { loop, pull, carried }, parcel) {
  const { change, from, message } = parcel;
  if (change.hasMarkers) return { setAside: { cause: "markers" } };
  if (pull?.state === "merged") return { setAside: { cause: "merged" } };
  const isPlain = parcel.isHopeful && !parcel.withBase && loop.branch === parcel.branch && pull?.head === from.tip;
  const tips = isPlain ? /* @__PURE__ */ new Map([[loop.branch, from.tip]]) : await run.repository.branches();
  const base = baseCommit(loop.base, tips);
  if (loop.branch === parcel.branch) {
    const target = {
      branch: loop.branch,
      current: tips.get(loop.branch),
      alsoMerge: parcel.withBase ? base : void 0
    };
    return run.repository.land(change, from, target, message);
  }
  const onto = carried?.to ?? base;
  return onto ? run.repository.transplant(change, onto, loop.branch, message) : { setAside: { cause: "deleted" } };
}
async function withoutEmptiedPull(run, loop, from) {
  const tree = loop.rounds.at(-1)?.change?.tree;
  if (!tree || !loop.pull || isOnPersonsPull(loop) || !mayEmptyPull(loop)) return { loop };
  const isEmpty = await run.repository.isSameAsFork(tree, from.merge ? from.base : from.tip, from.base);
  return isEmpty ? closeAsEmpty(loop) : { loop };
}

// src/phases/redeliver.ts
async function decide(run, state, id, { withBase }) {
  const loop = findLoop(state, id);
  if (!loop?.undelivered || loop.claim) return { state };
  const { from, message } = loop.undelivered;
  const patch = await run.store.readFile(patchFile(id, loop.rounds.length));
  if (!patch) return { state: withLoop(state, { ...loop, undelivered: void 0 }) };
  const followed = await follow(run, loop, { mayCarry: true });
  const change = await run.changes.fromPatch(patch, from);
  const { update = followed.carried, ...fate } = await place(run, followed, {
    change,
    from,
    branch: loop.branch,
    message,
    withBase
  });
  const next = withLoop(state, withLateDelivery(followed.loop, fate, run.clock.now()));
  return {
    state: withMessages(run, next, fate.change ? [] : followed.drafts ?? []),
    refs: update ? [update] : []
  };
}
async function attempt(run, id, remedy) {
  try {
    return await carryOut(run, await commit(run, (state) => decide(run, state, id, remedy)));
  } catch (error) {
    if (!(error instanceof PushRefused)) throw error;
    const next = nextRemedy(remedy, error.message);
    if (next?.withBase && !remedy.withBase) return attempt(run, id, next);
    run.log.warning(
      `The last round of ${id} still cannot be pushed. ${next?.setAside?.detail ?? error.message}`
    );
    return { loops: [], faults: [] };
  }
}
async function redeliver(run) {
  const outcomes = [];
  for (const loop of (await run.store.latest()).loops)
    if (stillOwesWork(loop, run.clock.now())) outcomes.push(await attempt(run, loop.id, {}));
  return outcomes;
}
async function carryOverLateWork(run) {
  const outcomes = [];
  const isLate = (loop) => Boolean(loop?.pull && loop.pullOwed && hasEnded(loop));
  for (const { id } of (await run.store.latest()).loops.filter(isLate)) {
    const carry = (mayCarry) => commit(run, async (state) => {
      const late = findLoop(state, id);
      if (!isLate(late)) return { state };
      const { loop, carried } = await follow(run, late, { mayCarry });
      return { state: withLoop(state, loop), refs: carried ? [carried] : [] };
    });
    const committed = await carry(true).catch(
      (error) => error instanceof PushRefused ? carry(false) : Promise.reject(error)
    );
    outcomes.push(await carryOut(run, committed));
  }
  return outcomes;
}

// src/phases/recover.ts
var POSTING_LEASE = HOUR;
async function isOver(run, other) {
  return other.id === run.ref.id ? other.attempt < run.ref.attempt : run.scheduler.hasEnded(other);
}
async function deadClaims(run, state) {
  const dead = [];
  for (const loop of state.loops) {
    const { claim: claim2 } = loop;
    if (claim2 && (run.clock.now() > claim2.expiresAt || await isOver(run, claim2.run)))
      dead.push(claimName(loop, claim2));
  }
  return dead;
}
function failDeadClaims(state, dead, now) {
  return mapLoops(state, (loop) => {
    const { claim: claim2 } = loop;
    if (!claim2 || !dead.includes(claimName(loop, claim2))) return loop;
    return finishRound(
      { loop, claim: claim2 },
      lostResult(claimName(loop, claim2), "Its run ended without a result."),
      {},
      now
    );
  });
}
async function goneWorkflows(run, state) {
  const due = queue(state).filter(({ nextRunAt }) => nextRunAt <= run.clock.now());
  const gone = [];
  for (const workflow of new Map(due.map((loop) => [loop.workflow.file, loop.workflow])).values()) {
    if (workflow.file !== run.workflow.file && await run.scheduler.isGone(workflow))
      gone.push(workflow.file);
  }
  return gone;
}
function pauseOrphans(state, gone, now) {
  const orphans = queue(state).filter(({ workflow }) => gone.includes(workflow.file));
  return mapLoops(
    state,
    (loop) => orphans.includes(loop) ? pauseFor(loop, "workflow-gone", `${loop.workflow.file} no longer exists.`, now) : loop
  );
}
async function takeOverMessages(run, state) {
  const orphans = [];
  for (const message of state.index.outbox) {
    if (state.unreadable.some(({ id }) => id === message.loopId)) continue;
    if (run.clock.now() - message.ownedAt > POSTING_LEASE || await isOver(run, message.owner))
      orphans.push(message);
  }
  const { decision } = await run.store.transact((current) => {
    const isOrphan = ({ id, owner, ownedAt }) => orphans.some(
      (orphan) => orphan.id === id && orphan.owner.id === owner.id && orphan.ownedAt === ownedAt
    );
    const { outbox } = current.index;
    const taken = outbox.filter(
      (message) => isOrphan(message) && (message.kind === "reply" || findLoop(current, message.loopId))
    ).map((message) => ({ ...message, owner: run.ref, ownedAt: run.clock.now() }));
    const others = outbox.filter((message) => !isOrphan(message));
    return {
      state: others.length < outbox.length ? withIndex(current, { outbox: [...others, ...taken] }) : current,
      taken
    };
  });
  return decision.taken;
}
async function recover(run) {
  const redelivered = [...await redeliver(run), ...await carryOverLateWork(run)];
  const messages = await takeOverMessages(run, await run.store.latest());
  const state = await run.store.latest();
  const loops = state.loops.filter((loop) => {
    const isFor = ({ loopId }) => loopId === loop.id;
    const hasErrand = loop.pullOwed || hasEnded(loop) || wantsAutoMerge(loop);
    return messages.some(isFor) || hasErrand && !state.index.outbox.some(isFor);
  });
  return combined([...redelivered, await runErrands(run, state, { loops, messages, again: true })]);
}
async function loopsWithClosedPulls(run, state) {
  const waiting = liveLoops(state).filter(({ pull, status }) => pull && status !== "running");
  const closed = waiting.length > 0 ? await run.delivery.recentlyClosed() : [];
  return waiting.filter(({ pull }) => pull && closed.includes(pull.number)).map(({ id }) => id);
}

// src/phases/trigger.ts
async function choose(run, state, { trigger, actor, declaration }, { wokenAt, mayPush }) {
  const own = (of) => queue(of).filter(({ workflow }) => workflow.file === run.workflow.file);
  const due = (of) => own(of).filter(({ nextRunAt }) => nextRunAt <= run.clock.now());
  const only = (of, id) => due(of).filter((loop) => loop.id === id);
  const plain = { state, refs: [], notes: [], faults: [], candidates: due(state) };
  if (trigger.kind === "continue") {
    const stale = whyStale(state, trigger);
    if (stale) return { ...plain, notes: [`This run is stale: ${stale}.`], candidates: [] };
    const isSpent = (id, at) => id === trigger.loopId && at !== void 0 && at === wokenAt;
    const next = mapLoops(
      state,
      (loop) => isSpent(loop.id, loop.wokenAt) ? { ...loop, wokenAt: void 0 } : loop
    );
    return { ...plain, state: next, candidates: only(next, trigger.loopId) };
  }
  if (trigger.kind === "command") {
    const obeyed = await obey(run, state, trigger.command, { by: actor });
    return { ...plain, ...obeyed, candidates: obeyed.loopId ? only(obeyed.state, obeyed.loopId) : [] };
  }
  if (trigger.kind === "manual" && own(state).length > 0) return { ...plain, candidates: own(state) };
  if (trigger.kind === "event") return plain;
  if (run.workflow.chainWithin === 0 && plain.candidates.some((loop) => !awaitsMerge(loop))) return plain;
  const isManual = trigger.kind === "manual";
  const { ids, ...begun } = await beginWhatIsDue(run, state, declaration, { isManual, actor, mayPush });
  return { ...begun, candidates: ids.length > 0 ? ids.flatMap((id) => only(begun.state, id)) : due(state) };
}
async function beginWhatIsDue(run, state, own, { isManual, ...by }) {
  const { declarations, ...told } = startsLoopFiles(run, own) ? await restartingFiles(run) : { declarations: [], notes: [], faults: [] };
  const done = { ...told, state, refs: [], ids: [] };
  for (const declaration of own ? [own, ...declarations] : declarations) {
    try {
      const byPerson2 = isManual && by.actor !== void 0 && declaration === own;
      const begun = await beginDeclared(run, done.state, declaration, { ...by, byPerson: byPerson2 });
      if ("whyNot" in begun) {
        done.notes.push(begun.whyNot);
        continue;
      }
      done.state = begun.state;
      done.refs.push(...begun.refs);
      done.ids.push(begun.loop.id);
      done.notes.push(...declaration.notices ?? []);
    } catch (error) {
      if (declaration === own || !(error instanceof UsageError)) throw error;
      done.faults.push(cannotStart(declaration.name, error.message));
    }
  }
  return done;
}

// src/phases/when-due.ts
function timeToRound(state, trigger, now) {
  if (trigger.kind !== "continue" || whyStale(state, trigger) || state.stops.includes(trigger.loopId))
    return 0;
  const { nextRunAt = 0, wokenAt = now } = findLoop(state, trigger.loopId) ?? {};
  return nextRunAt - Math.max(now, wokenAt);
}
async function readWhenDue(run, trigger) {
  let state = await run.store.read();
  const wokenAt = trigger.kind === "continue" ? findLoop(state, trigger.loopId)?.wokenAt : void 0;
  let allowance = LONGEST_SLEEP;
  const sleptForRound = async () => {
    const sleep = Math.min(timeToRound(state, trigger, run.clock.now()), allowance);
    if (sleep <= 0) return false;
    run.log.info(`Waiting ${formatDuration(sleep)} for the next round.`);
    await run.clock.sleep(sleep);
    allowance -= sleep;
    state = await run.store.read();
    return true;
  };
  await sleptForRound();
  const inbound = await readComments(run, state);
  return { state, wokenAt, inbound: await sleptForRound() ? await readComments(run, state) : inbound };
}

// src/phases/plan.ts
async function catchUp(run, before, facts) {
  const now = run.clock.now();
  const stopped2 = mapLoops(before, (loop) => before.stops.includes(loop.id) ? stop(loop, now) : loop);
  const caughtUp = { state: failDeadClaims(stopped2, facts.dead, now), refs: [] };
  for (const waiting of liveLoops(caughtUp.state).filter(
    ({ id, claim: claim2 }) => facts.closed.includes(id) && !claim2
  )) {
    const { loop, carried, drafts = [] } = await follow(run, waiting, { mayCarry: facts.mayPush });
    const isFree = waiting.reason === "merge" && !hasEnded(loop) && !loop.pull;
    caughtUp.state = withMessages(run, withLoop(caughtUp.state, isFree ? goOn(loop, now) : loop), drafts);
    if (carried) caughtUp.refs.push(carried);
  }
  return caughtUp;
}
async function decide2(run, before, request, facts) {
  const caughtUp = await catchUp(run, before, facts);
  const heard = await hear(run, caughtUp.state, facts.inbound);
  const { candidates, ...choice } = await choose(
    run,
    pauseOrphans(heard.state, facts.gone, run.clock.now()),
    request,
    facts
  );
  const files = new Map([...heard.handled, choice].flatMap((each) => [...each.files ?? []]));
  const refs = [...caughtUp.refs, ...choice.refs];
  const faults = [...heard.faults, ...choice.faults];
  let planned = { ...choice, files, refs, faults, handled: heard.handled };
  const seniority = ({ id }) => findLoop(before, id) ? 1 : 0;
  for (const loop of candidates.toSorted((a, b) => seniority(a) - seniority(b))) {
    if (freeSlots(planned.state, run.maxParallel) === 0) {
      planned.notes.push(`Loop ${loop.id} waits for a free slot: \`max-parallel\` is ${run.maxParallel}.`);
      break;
    }
    planned = { ...planned, ...await claim(run, planned, loop, { ...request, ...facts }) };
    if (planned.claim) break;
  }
  const writes = planned.state.index !== before.index || changedLoops(before, planned.state).length > 0;
  if (!writes && !facts.inbound.long) return planned;
  return { ...planned, state: moveCursor(planned.state, run.workflow.file, heard.decidedUpTo) };
}
async function plan(run, request) {
  const { trigger } = request;
  const isRoutine = trigger.kind === "cron" || trigger.kind === "manual";
  if (isRoutine && startsLoopFiles(run, request.declaration)) run.loopFiles().catch(() => {
  });
  const { state, inbound, wokenAt } = await readWhenDue(run, trigger);
  const recovered = await recover(run);
  const facts = {
    inbound,
    wokenAt,
    dead: await deadClaims(run, state),
    gone: await goneWorkflows(run, state),
    closed: await loopsWithClosedPulls(run, state),
    mayPush: true
  };
  const committed = await commit(run, (current) => decide2(run, current, request, facts)).catch(
    (error) => {
      if (!(error instanceof PushRefused) || error instanceof StateRefused) throw error;
      return commit(run, (current) => decide2(run, current, request, { ...facts, mayPush: false }));
    }
  );
  const { decision } = committed;
  for (const { cancel } of [...decision.handled, decision]) if (cancel) await cancelRun(run, cancel);
  for (const { comment, refused } of decision.handled) await run.conversation.acknowledge(comment, !refused);
  const { loops, faults } = await carryOut(run, committed);
  run.events?.send(stillWaiting(committed, run.clock.now()));
  faults.push(...await keepBoard(run, state, isRoutine));
  return {
    claim: decision.claim,
    notes: decision.notes,
    reply: decision.reply,
    loopId: decision.loopId,
    loops: [...loops, ...recovered.loops.filter(({ id }) => !loops.some((loop) => loop.id === id))],
    faults: [
      ...recovered.faults,
      ...decision.faults,
      ...faults,
      ...committed.after.unreadable.map(({ problem }) => problem)
    ]
  };
}

// src/phases/receive.ts
async function validated(run, { loop, claim: claim2 }) {
  const { claim: name, ...rest } = await run.results.read();
  if (name !== claimName(loop, claim2)) throw new InvalidResult("Its result belongs to another claim.");
  const result = { claim: name, ...maskStrings(rest, run.secrets) };
  if (result.skipped && !couldBeSkipped({ loop, claim: claim2 }, result))
    throw new InvalidResult("Its result says that no agent started, which cannot be so.");
  if (!result.changed) return { result };
  const change = await run.changes.fromBundle(run.results.bundle, claim2);
  if (change.holdsSecret)
    return { result: { ...result, changed: false, heldSecret: true, after: void 0 } };
  const forbidden = change.paths.find(protectedPaths(optionsOf(loop).protect));
  if (forbidden) throw new InvalidResult(`Its result changes the protected path ${forbidden}.`);
  return { result, change };
}
async function receive(run, claimed) {
  try {
    return await run.store.patiently(() => validated(run, claimed));
  } catch (error) {
    if (!(error instanceof InvalidResult)) throw error;
    return { result: lostResult(claimName(claimed.loop, claimed.claim), run.secrets.mask(error.message)) };
  }
}

// src/phases/publish.ts
function heldBack(claimed, result) {
  const { loop } = claimed;
  if (result.failure) return { cause: "failed" };
  if (optionsOf(loop).requireApproval && !loop.approved && !claimed.claim.merge)
    return { cause: "unapproved" };
  return rejectionOf(withStartMeasured(claimed, result.before), result);
}
async function withRemedy(run, { result, change }, { without, withheld }) {
  const kept = withheld ? withoutWords(result) : result;
  return { result: kept, change: change && without ? await run.changes.without(change, without) : change };
}
async function landingOf(run, claimed, followed, { result, change }, remedy) {
  const { loop, claim: claim2 } = claimed;
  if (result.heldSecret) return { setAside: { cause: "secret", dropped: true } };
  if (!change || change.paths.length === 0 && !claim2.merge) return {};
  const reason = heldBack(claimed, result);
  if (remedy.setAside?.cause === "secret" || remedy.setAside && !reason)
    return { setAside: remedy.setAside };
  if (reason) return { setAside: { ...reason, dropped: remedy.setAside?.dropped } };
  const message = commitMessage(claimed, result);
  return place(run, followed, {
    change,
    from: claim2,
    branch: loop.branch,
    message,
    withBase: remedy.withBase,
    isHopeful: remedy.isFirstTry
  });
}
async function keep(run, claimed, { result, change }, fate) {
  const { loop, claim: claim2 } = claimed;
  const files = /* @__PURE__ */ new Map();
  if (!result.skipped && !quotaRefusalIn(result))
    files.set(roundFile(loop.id, claim2.round), roundRecord(claimed, result));
  if (!change || !fate.setAside || fate.setAside.dropped) return { files, fate };
  const patch = await run.changes.patchOf(change);
  if (patch.length > LARGEST.patch) {
    const over = `The patch is ${inMegabytes(patch.length)}, over the limit of ${inMegabytes(LARGEST.patch)}.`;
    run.log.warning(`The work of round ${claim2.round} cannot be kept. ${over}`);
    const detail = [fate.setAside.detail, over].filter(Boolean).join("\n");
    return { files, fate: { ...fate, setAside: { ...fate.setAside, detail, dropped: true } } };
  }
  return { files: files.set(patchFile(loop.id, claim2.round), patch), fate };
}
async function finish(run, claimed, result, fate) {
  const { loop, claim: claim2 } = claimed;
  const hopeful = finishRound(claimed, result, fate, run.clock.now());
  if (fate.change || hopeful.status !== "complete") return hopeful;
  const tip = (await run.repository.branches()).get(loop.branch);
  const overtaken = claim2.onBranch ? tip !== void 0 && tip !== claim2.tip : tip !== void 0;
  const ci = loop.pull && tip ? await run.delivery.readCi(loop, tip) : void 0;
  return finishRound(claimed, result, { ...fate, overtaken, ci }, run.clock.now());
}
async function decide3(run, state, name, original, remedy) {
  const claimed = findClaim(state, name);
  if (!claimed) return { state };
  const { claim: claim2 } = claimed;
  const asked = state.stops.includes(claimed.loop.id) ? stop(claimed.loop, run.clock.now()) : claimed.loop;
  const followed = await follow(run, asked, { mayCarry: !remedy.setAside });
  const received = await withRemedy(run, original, remedy);
  const { result } = received;
  const { update = followed.carried, ...landed } = await landingOf(run, claimed, followed, received, remedy);
  const { without: tooLarge, withheld } = remedy;
  const overtaken = landed.overtaken || landed.change && tooLarge !== void 0;
  const { files, fate } = await keep(run, claimed, received, { ...landed, overtaken, tooLarge, withheld });
  const finished = await finish(run, { claim: claim2, loop: followed.loop }, result, fate);
  const canRetry = fate.setAside?.cause === "refused" && !fate.setAside.dropped && followed.loop.branch === asked.branch;
  const undelivered = canRetry ? { from: claim2, message: commitMessage(claimed, result), after: tooLarge ? void 0 : result.after } : void 0;
  const { loop, drafts = [] } = fate.change ? await withoutEmptiedPull(run, finished, claim2) : { loop: { ...finished, undelivered } };
  return { state: withMessages(run, withLoop(state, loop), drafts), files, refs: update ? [update] : [] };
}
async function land(run, name, received, remedy) {
  let tries = 0;
  try {
    return await commit(
      run,
      (state) => decide3(run, state, name, received, { ...remedy, isFirstTry: tries++ === 0 })
    );
  } catch (error) {
    const next = error instanceof PushRefused && nextRemedy(remedy, error.message);
    if (!next) throw error;
    return land(run, name, received, next);
  }
}
async function publish(given, name) {
  const stale = () => {
    given.log.warning(`The claim ${name} is no longer current, so nothing is published.`);
    return { loops: [], faults: [], ran: false };
  };
  const claimed = findClaim(await given.store.latest(), name);
  if (!claimed) return stale();
  const run = { ...given, maxParallel: claimed.loop.workflow.maxParallel ?? given.maxParallel };
  const received = await receive(run, claimed);
  const committed = await land(run, name, received, {});
  if (!findClaim(committed.before, name)) return stale();
  const { loops, faults } = combined([await carryOut(run, committed), ...await carryOverLateWork(run)]);
  return {
    loops,
    faults: [
      ...faults,
      ...await refreshBoard(run, committed.before),
      ...committed.after.unreadable.map(({ problem }) => problem)
    ],
    ran: startedAgent(received.result) && received.result.failure?.kind !== "lost"
  };
}

// src/phases/work.ts
async function work(run, name) {
  const claimed = findClaim(await run.store.latest(), name);
  const holder = claimed?.claim.run;
  if (!claimed || holder?.id !== run.ref.id || holder.attempt !== run.ref.attempt || run.clock.now() > claimed.claim.expiresAt) {
    run.log.warning(`The claim ${name} is not this attempt's, or is no longer current, so no agent starts.`);
    return false;
  }
  const { loop } = claimed;
  const last = loop.rounds.at(-1);
  const offered = last?.setAside && await run.store.readFile(patchFile(loop.id, last.number));
  await run.results.clear();
  const result = await run.workbench.perform(claimed, { bundle: run.results.bundle, offered }).catch((error) => {
    if (error instanceof Interrupted) throw error;
    return lostResult(name, run.secrets.mask(`The round could not be finished: ${messageOf(error)}`));
  });
  await run.results.write(result);
  return startedAgent(result);
}

// src/action/connect.ts
var import_node_path3 = __toESM(require_node_path(), 1);

// src/render/marker.ts
var PREFIX = "<!-- untildone:";
function marker(id) {
  return `${PREFIX}${id} -->`;
}
function isMarked(body) {
  return body.startsWith(PREFIX);
}

// src/github/comments.ts
var userSchema = object({ login: string(), type: string().optional() }).nullable();
var timestamp = string().transform((text2) => Date.parse(text2));
var apiTime = (milliseconds) => new Date(milliseconds).toISOString().replace(/\.\d+/, "");
var commentSchema = object({
  id: number(),
  user: userSchema,
  body: string().nullish(),
  html_url: string(),
  created_at: timestamp,
  updated_at: timestamp,
  issue_url: string().optional(),
  pull_request_url: string().optional(),
  path: string().optional(),
  line: number().nullish(),
  original_line: number().nullish()
});
function isBot({ login, type }) {
  return type === "Bot" || login.endsWith("[bot]");
}
function byPerson(raw) {
  if (!raw.user || isBot(raw.user) || !raw.body || isMarked(raw.body)) return [];
  const line = raw.line ?? raw.original_line;
  return [
    {
      feed: raw.path === void 0 ? "comment" : "inline",
      id: raw.id,
      thread: Number((raw.issue_url || raw.pull_request_url)?.split("/").at(-1)),
      author: raw.user.login,
      body: raw.body,
      createdAt: raw.created_at,
      edited: raw.updated_at > raw.created_at,
      where: raw.path && line ? `${raw.path}:${line}` : raw.path
    }
  ];
}
function commentOfEvent(payload) {
  const { data } = object({ action: literal("created"), comment: commentSchema }).safeParse(payload);
  return data ? byPerson(data.comment) : [];
}
var reviewSchema = object({
  id: number(),
  user: userSchema,
  body: string().nullish(),
  state: string(),
  submitted_at: timestamp.nullish()
});
function reviewByPerson({ id, user, body: written, state, submitted_at }, thread) {
  const blocking = /CHANGES/.test(state) || void 0;
  const body = written || blocking && "See the inline comments.";
  if (!user || isBot(user) || !body || !submitted_at || ["PENDING", "DISMISSED"].includes(state)) return [];
  const where = blocking ? "a review that requests changes" : "a review";
  return [
    {
      feed: "review",
      id,
      thread,
      author: user.login,
      body,
      createdAt: submitted_at,
      edited: false,
      where,
      blocking
    }
  ];
}

// src/render/chart.ts
var MOST_POINTS = 16;
function decimal(value) {
  return Number.isSafeInteger(value) ? String(value) : value.toLocaleString("en-US", { useGrouping: false, maximumFractionDigits: 12 });
}
function metricPoints({ baseline, rounds }) {
  let value = baseline?.metric;
  const points = value === void 0 ? [] : [[0, value]];
  for (const { number: number2, metric, setAside } of rounds) {
    if (!setAside) value = metric ?? value;
    if (value !== void 0) points.push([number2, value]);
  }
  return points;
}
function findingPoints({ rounds }) {
  return rounds.flatMap(({ number: number2, findings }) => findings ? [[number2, found(findings)]] : []);
}
function thinned(points) {
  const last = points.length - 1;
  const stride = Math.ceil(last / (MOST_POINTS - 1));
  return points.filter((_, index) => index % stride === 0 || index === last);
}
function exponentOf(values) {
  const exponent = Number(
    Math.max(...values.map(Math.abs)).toExponential().split("e")[1]
  );
  return exponent < -3 || exponent >= 9 ? exponent : 0;
}
function scaled(value, exponent) {
  const [digits, own] = value.toExponential().split("e");
  return Number(`${digits}e${Number(own) - exponent}`);
}
function draw(title, points, axis, range, values) {
  return [
    "```mermaid",
    // The default line is too pale to see on white. This blue shows on dark pages too.
    '%%{init: {"xyChart": {"height": 300}, "themeVariables": {"xyChart": {"plotColorPalette": "#2f81f7"}}}}%%',
    "xychart-beta",
    `  title "${title}"`,
    `  x-axis "Round" [${points.map(([round]) => `"${round}"`).join(", ")}]`,
    `  y-axis "${axis}" ${range.map(decimal).join(" --> ")}`,
    `  line [${values.map(decimal).join(", ")}]`,
    "```"
  ].join("\n");
}
function metricChart(points, better) {
  const measured = points.map(([, value]) => value);
  const exponent = exponentOf(measured);
  const values = measured.map((value) => scaled(value, exponent));
  const [low, high] = [Math.min(...values), Math.max(...values)];
  const margin = high - low > 1e-9 ? (high - low) / 10 : Math.abs(high) / 10 || 1;
  const axis = exponent === 0 ? "Metric" : `Metric (\xD7 1e${exponent})`;
  return draw(
    `Metric of the branch (${better} is better)`,
    points,
    axis,
    [low - margin, high + margin],
    values
  );
}
function findingsChart(points) {
  const values = points.map(([, value]) => value);
  return draw("Findings in each round", points, "Findings", [0, Math.max(8, ...values)], values);
}
function chart(loop) {
  const { metric, direction } = optionsOf(loop);
  const points = metric ? metricPoints(loop) : findingPoints(loop);
  if (points.length < 2) return void 0;
  const shown = thinned(points);
  return metric ? metricChart(shown, direction === "max" ? "higher" : "lower") : findingsChart(shown);
}

// src/render/pull-request.ts
var OPENING = marker("begin");
var CLOSING = marker("end");
var PROMPT_BYTES3 = 2e3;
var BODY_BYTES = 6e4;
var GITHUB_LIMIT = 65536;
function pullBody(loop, repoUrl, current = "") {
  const ours = paragraphs(
    OPENING,
    `**${statusSentence(loop)}**`,
    quoted(optionsOf(loop).prompt, PROMPT_BYTES3),
    chart(loop),
    progressReport(loop, repoUrl),
    !hasEnded(loop) && `${rulesSentence(loop)} ${wayOn(loop) ?? "To end it sooner, reply `/loop stop`."}`,
    loop.origin && !isOnPersonsPull(loop) && `Started from #${loop.origin.thread}.`,
    CLOSING
  );
  const whole = spliced(cleanText(current), ours);
  if (byteLength(whole) <= BODY_BYTES) return whole;
  const rest = `The rounds are in ${historyPlace(loop, repoUrl)}.`;
  const short = spliced(
    cleanText(current),
    paragraphs(OPENING, `**${statusSentence(loop)}** ${rest}`, CLOSING)
  );
  return short.length <= GITHUB_LIMIT ? short : current;
}
function spliced(body, ours) {
  const closing = body.lastIndexOf(CLOSING);
  const opening = body.lastIndexOf(OPENING, closing);
  if (opening < 0 || closing < opening) return paragraphs(body.trimEnd(), ours);
  return body.slice(0, opening) + ours + body.slice(closing + CLOSING.length);
}
function ownIssueBody(loop) {
  return paragraphs(
    `Loop ${loop.id} has no pull request to speak on, so it uses this issue, and closes it when it ends. Its prompt:`,
    quoted(optionsOf(loop).prompt, PROMPT_BYTES3)
  );
}

// src/github/issues.ts
var issueSchema = object({
  number: number(),
  user: userSchema,
  title: string(),
  body: string().nullish(),
  pull_request: unknown().optional()
});
async function findOrOpenIssue(github, writers, { tag, since, state }, issue) {
  const listed = await github.list("GET /issues", { since: apiTime(since), state }, issueSchema);
  return (await writers.findMarked(listed, tag) ?? await github.call("POST /issues", issue, issueSchema)).number;
}

// src/github/pulls.ts
var sideSchema = object({
  ref: string(),
  sha: string(),
  repo: object({ full_name: string() }).nullish()
});
var rawPullSchema = object({
  number: number(),
  html_url: string(),
  state: string(),
  body: string().nullish(),
  node_id: string().optional(),
  draft: boolean().optional(),
  merged_at: string().nullish(),
  mergeable_state: string().optional(),
  changed_files: number().optional(),
  head: sideSchema,
  base: sideSchema
});
function getPull(github, number2) {
  return github.call("GET /pulls/{number}", { number: number2 }, rawPullSchema);
}
function isFromFork({ head: head2, base }) {
  return head2.repo?.full_name !== base.repo?.full_name;
}
var MARK_READY = "mutation($id: ID!) { markPullRequestReadyForReview(input: { pullRequestId: $id }) { clientMutationId } }";
async function markReady(github, { node_id: id }) {
  await github.mutate(MARK_READY, { id });
}
var FREE_TO_MERGE = ["clean", "has_hooks"];
async function mergePull(github, number2, sha) {
  if (!FREE_TO_MERGE.includes((await getPull(github, number2)).mergeable_state ?? "")) return false;
  for (const method of ["squash", "merge", "rebase"]) {
    const merged = await github.call(
      "PUT /pulls/{number}/merge",
      { number: number2, sha, merge_method: method },
      object({ merged: boolean() })
    ).catch(tolerate(405, 409));
    if (merged) return merged.merged;
  }
  return false;
}

// src/github/conversation.ts
var CLOCK_MARGIN = 10 * MINUTE;
var GitHubConversation = class {
  #github;
  #fromEvent;
  #writers;
  #secrets;
  constructor(github, writers, secrets, fromEvent) {
    this.#secrets = secrets;
    this.#writers = writers;
    this.#github = github;
    this.#fromEvent = fromEvent;
  }
  async read(since, feeds) {
    const query = { since: apiTime(since), sort: "created", direction: "asc" };
    const listings = await Promise.all([
      this.#github.list("GET /issues/comments", query, commentSchema),
      // Gitea has no such listing.
      feeds.inline ? this.#github.list("GET /pulls/comments", query, commentSchema).catch(tolerate(404)) : []
    ]);
    const listed = listings.flatMap((listing) => listing ?? []).flatMap(byPerson);
    const unique = new Map([...listed, ...this.#fromEvent].map((comment) => [keyOf(comment), comment]));
    return {
      comments: this.#masked([...unique.values()]).sort((a, b) => a.createdAt - b.createdAt || a.id - b.id),
      long: listings.some((listing) => (listing?.length ?? 0) > PAGE_SIZE)
    };
  }
  async readThread(number2, feed) {
    if (feed === "review") {
      const reviews = await this.#github.list("GET /pulls/{number}/reviews", { number: number2 }, reviewSchema).catch(tolerate(404));
      return this.#masked((reviews ?? []).flatMap((review) => reviewByPerson(review, number2)));
    }
    const route = `GET /${feed === "inline" ? "pulls" : "issues"}/{number}/comments`;
    const listed = await this.#github.list(route, { number: number2 }, commentSchema).catch(tolerate(404, 410));
    return this.#masked((listed ?? []).flatMap(byPerson));
  }
  /** A person can delete a comment that holds a secret, but not its copy in the state's history. */
  #masked(comments) {
    return comments.map((comment) => {
      const body = this.#secrets.mask(comment.body);
      return { ...comment, body, masked: body !== comment.body };
    });
  }
  canWrite(login) {
    return this.#writers.include(login);
  }
  async describe(number2) {
    const issue = await this.#github.call("GET /issues/{number}", { number: number2 }, issueSchema).catch(tolerate(404, 410));
    if (!issue) return void 0;
    const thread = maskStrings({ title: issue.title, body: cleanText(issue.body ?? "") }, this.#secrets);
    if (!issue.pull_request) return thread;
    const raw = await getPull(this.#github, number2);
    const sides = { head: raw.head.ref, base: raw.base.ref, isFork: isFromFork(raw) };
    return { ...thread, pull: { number: number2, url: raw.html_url, isOpen: raw.state === "open", ...sides } };
  }
  async acknowledge({ feed, id }, obeyed) {
    const route = `POST /${feed === "inline" ? "pulls" : "issues"}/comments/{id}/reactions`;
    await this.#github.send(route, { id, content: obeyed ? "eyes" : "confused" }).catch(() => {
    });
  }
  async ensureThread(loop) {
    if (threadsOf(loop).length > 0) return void 0;
    const tag = marker(`issue:${loop.id}:${loop.startedAt}`);
    const search = { tag, since: loop.startedAt - CLOCK_MARGIN, state: "all" };
    const issue = { title: titleOf(loop), body: `${tag}
${ownIssueBody(loop)}` };
    return findOrOpenIssue(this.#github, this.#writers, search, issue);
  }
  async reply(message, again) {
    await this.#postOn(message.thread, message, again).catch((error) => {
      if (!isClosedToComments(error)) throw error;
    });
    if (message.closes)
      await this.#github.send("PATCH /pulls/{number}", { number: message.thread, state: "closed" });
  }
  post(message, loop, again) {
    return this.#postOn(threadsOf(loop)[0], message, again).catch((error) => {
      if (!hasEnded(loop) || !isClosedToComments(error)) throw error;
      return { id: 0, at: message.createdAt, url: "" };
    });
  }
  async #postOn(number2, message, again) {
    const tag = marker(message.id);
    const query = { since: apiTime(message.createdAt - CLOCK_MARGIN) };
    const earlier = again && await this.#writers.findMarked(
      await this.#github.list("GET /issues/comments", query, commentSchema),
      tag
    );
    const comment = { number: number2, body: `${tag}
${message.body}` };
    const posted = earlier || await this.#github.call("POST /issues/{number}/comments", comment, commentSchema);
    return { id: posted.id, at: posted.created_at, url: posted.html_url };
  }
  async enter(number2, { ownIssue, reopened }) {
    await this.#github.send("POST /issues/{number}/labels", { number: number2, labels: [LABEL] });
    if (reopened && number2 === ownIssue)
      await this.#github.send("PATCH /issues/{number}", { number: number2, state: "open" });
  }
  async leave({ ownIssue, labelled = [] }, inUse) {
    for (const number2 of labelled.filter((thread) => !inUse.includes(thread))) {
      await this.#github.send("DELETE /issues/{number}/labels/{name}", { number: number2, name: LABEL }).catch(tolerate(403, 404, 410, 422));
    }
    if (ownIssue)
      await this.#github.send("PATCH /issues/{number}", { number: ownIssue, state: "closed" }).catch(tolerate(404, 410));
  }
};

// src/github/ci.ts
var import_node_util2 = __toESM(require_node_util(), 1);

// src/github/ci-log.ts
var import_node_util = __toESM(require_node_util(), 1);
var LOG_BYTES = 3e3;
var TIMESTAMP = /^\uFEFF?\d{4}-\d\d-\d\dT[\d:.]+Z ?/;
async function logTail(log) {
  const end = new TailBuffer(LOG_BYTES);
  let upToError;
  const lines = new LineSplitter(LOG_BYTES / 2, (raw) => {
    const line = (0, import_node_util.stripVTControlCharacters)(raw.replace(TIMESTAMP, ""));
    end.write(`${line}
`);
    if (line.startsWith("##[error]")) upToError = end.read();
  });
  for await (const chunk of log) lines.write(chunk);
  lines.end();
  return (upToError ?? end.read()).trimEnd();
}

// src/github/ci-verdict.ts
var text = string().nullish();
var progress = { id: number(), name: text, status: text, conclusion: text };
var jobSchema = object(progress);
var checkRunSchema = object({
  ...progress,
  app: object({ slug: text }).nullish(),
  check_suite: object({ id: number() }).nullish(),
  output: object({ title: text, summary: text, text }).nullish()
});
var workflowRunSchema = object({
  ...progress,
  path: text,
  event: text,
  check_suite_id: number().nullish()
});
var statusSchema2 = object({ context: string(), state: text, status: text, description: text });
var FAILED = ["failure", "timed_out", "error", "startup_failure"];
var UNFINISHED = "pending";
var SILENT = ["skipped", "neutral"];
var hasFailed = ({ outcome }) => FAILED.includes(outcome);
function outcomeOf({ status, conclusion }) {
  if (status === "completed") return conclusion ?? UNFINISHED;
  return status === "action_required" ? status : UNFINISHED;
}
function ofJob(job) {
  return { name: job.name ?? `job ${job.id}`, outcome: outcomeOf(job), said: "", job: job.id };
}
function ofCheck(check) {
  const { title, summary, text: text2 } = check.output ?? {};
  return {
    ...ofJob(check),
    said: [title, summary, text2].filter(Boolean).join("\n"),
    // An Actions job and its check run share their id.
    job: check.app?.slug === "github-actions" ? check.id : void 0
  };
}
function ofStatus({ context, state, status, description }) {
  return { name: context, outcome: state ?? status ?? UNFINISHED, said: description ?? "" };
}
var isPartOf = (check, run) => Boolean(check.check_suite) && check.check_suite?.id === run.check_suite_id;
function ofRun(run, checks) {
  const name = run.name ?? run.path ?? `run ${run.id}`;
  const signal = { name, outcome: outcomeOf(run), said: "", run: run.id };
  const jobs = checks.filter((check) => isPartOf(check, run)).map(ofCheck);
  const isTold = hasFailed(signal) ? jobs.some(hasFailed) : signal.outcome === "success" && jobs.length > 0;
  return isTold ? [] : [signal];
}
var fileOf = ({ path }) => path?.split("@")[0]?.split("/").at(-1);
function isSuperseded(run, runs) {
  return runs.some(
    (other) => other.id > run.id && other.path === run.path && other.event === run.event && !SILENT.includes(outcomeOf(other))
  );
}
function signalsOf({ checks = [], statuses = [], runs = [] }, ownWorkflowFile) {
  const leftOut = runs.filter((run) => fileOf(run) === ownWorkflowFile || isSuperseded(run, runs));
  return [
    ...checks.filter((check) => !leftOut.some((run) => isPartOf(check, run))).map(ofCheck),
    ...runs.filter((run) => !leftOut.includes(run)).flatMap((run) => ofRun(run, checks)),
    ...statuses.filter(({ context }) => context !== CHECK_CONTEXT).map(ofStatus)
  ];
}
function judge(listed, ownWorkflowFile) {
  const signals = signalsOf(listed, ownWorkflowFile);
  const failed = signals.filter(hasFailed);
  if (failed.length > 0) return { state: "failed", failed };
  if (!listed.checks || !listed.statuses || !listed.runs) return { state: "unknown", failed };
  const outcomes = signals.map(({ outcome }) => outcome).filter((outcome) => !SILENT.includes(outcome));
  if (outcomes.includes("action_required")) return { state: "held", failed };
  if (outcomes.includes(UNFINISHED)) return { state: "pending", failed };
  const isGreen = outcomes.length > 0 && outcomes.every((outcome) => outcome === "success");
  return { state: isGreen ? "passed" : "none", failed };
}

// src/github/ci.ts
var MOST_FAILURES = 3;
var NAME_BYTES = 200;
var MOST_PAGES = 10;
async function readCi(github, commit2, ownWorkflowFile) {
  const [checks, statuses, runs] = await Promise.all([
    listOf(github, "GET /commits/{commit}/check-runs", { commit: commit2 }, "check_runs", checkRunSchema),
    listOf(github, "GET /commits/{commit}/status", { commit: commit2 }, "statuses", statusSchema2),
    listOf(github, "GET /actions/runs", { head_sha: commit2 }, "workflow_runs", workflowRunSchema)
  ]);
  const { state, failed } = judge({ checks, statuses, runs }, ownWorkflowFile);
  const jobs = await Promise.all(failed.slice(0, MOST_FAILURES).map((signal) => failedJobs(github, signal)));
  const shown = jobs.flat().slice(0, MOST_FAILURES);
  return { commit: commit2, state, failures: await Promise.all(shown.map((signal) => describe(github, signal))) };
}
async function listOf(github, route, parameters, key, item) {
  const counted = looseObject({ total_count: number().nullish() });
  const items = [];
  try {
    for (let page = 1; page <= MOST_PAGES; page++) {
      const reply = await github.call(route, { ...parameters, per_page: PAGE_SIZE, page }, counted).catch(tolerate(404, 422));
      const more = array(item).parse(reply?.[key] ?? []);
      items.push(...more);
      if (more.length === 0 || items.length >= (reply?.total_count ?? 0)) return items;
    }
  } catch (error) {
    if (!(error instanceof Refusal && error.status === 403)) throw error;
  }
  return void 0;
}
async function failedJobs(github, signal) {
  if (signal.run === void 0) return [signal];
  const jobs = await listOf(github, "GET /actions/runs/{id}/jobs", { id: signal.run }, "jobs", jobSchema);
  const failed = (jobs ?? []).map(ofJob).filter(hasFailed);
  return failed.length > 0 ? failed : [signal];
}
async function describe(github, signal) {
  const { name, outcome, said, job } = signal;
  const log = job && await github.download("GET /actions/jobs/{job}/logs", { job }).then(logTail).catch(() => "");
  return {
    name: head(name, NAME_BYTES),
    log: log || head((0, import_node_util2.stripVTControlCharacters)(said), LOG_BYTES) || `It ended as ${outcome}, with no log to read.`
  };
}

// src/github/status-comment.ts
async function showInComment(github, writers, loop, text2) {
  const tag = marker(`status:${loop.id}`);
  const body = `${tag}
${text2}`;
  const number2 = loop.pull?.number;
  const search = async () => (await writers.findMarked(
    await github.list("GET /issues/{number}/comments", { number: number2 }, commentSchema),
    tag
  ))?.id;
  const id = loop.statusComment ?? await search();
  const edited = id && await github.call("PATCH /issues/comments/{id}", { id, body }, commentSchema).catch(tolerate(404));
  return (edited || await github.call("POST /issues/{number}/comments", { number: number2, body }, commentSchema)).id;
}

// src/github/delivery.ts
var PullRequestDelivery = class {
  #github;
  #repository;
  #writers;
  #repoUrl;
  #log;
  #secrets;
  constructor(github, writers, {
    repository,
    repoUrl,
    log,
    secrets
  }) {
    this.#secrets = secrets;
    this.#log = log;
    this.#github = github;
    this.#writers = writers;
    this.#repository = repository;
    this.#repoUrl = repoUrl;
  }
  defaultBase() {
    return this.#github.defaultBranch();
  }
  async lookAt({ number: number2 }) {
    const raw = await getPull(this.#github, number2);
    const unmerged = raw.state === "open" ? "open" : "closed";
    return {
      state: raw.merged_at ? "merged" : unmerged,
      head: raw.head.sha,
      looksEmpty: raw.changed_files === 0
    };
  }
  async recentlyClosed() {
    const query = { state: "closed", sort: "updated", direction: "desc", per_page: PAGE_SIZE };
    const pulls = await this.#github.call("GET /pulls", query, array(object({ number: number() })));
    return pulls.map(({ number: number2 }) => number2);
  }
  async readCi({ workflow }, commit2) {
    const ci = await readCi(this.#github, commit2, workflow.file);
    return { ...ci, failures: maskStrings(ci.failures, this.#secrets) };
  }
  merge({ number: number2 }, head2) {
    return mergePull(this.#github, number2, head2);
  }
  async show(loop) {
    if (isOnPersonsPull(loop)) {
      if (loop.rounds.length === 0) return {};
      return {
        statusComment: await showInComment(this.#github, this.#writers, loop, pullBody(loop, this.#repoUrl))
      };
    }
    const current = loop.pull && await getPull(this.#github, loop.pull.number);
    if (current) await this.#rewrite(loop, current);
    if (current && await this.#missedLastCommit(loop, current)) return { pullOwed: true };
    if (!loop.pullOwed) return {};
    const pull = await this.#adopt(loop) ?? await this.#open(loop);
    return { pull: pull ? { number: pull.number, url: pull.html_url } : loop.pull, pullOwed: void 0 };
  }
  /** A merge can come a moment before the last push, and an ended loop has no next round to notice. */
  async #missedLastCommit(loop, { merged_at, head: head2 }) {
    if (!merged_at || !hasEnded(loop)) return false;
    const tip = (await this.#repository.branches()).get(loop.branch);
    return tip !== head2.sha && tip !== void 0 && tip === loop.rounds.at(-1)?.change?.commit;
  }
  async showCheck({ id, measured, rounds }) {
    if (!measured?.check || !measured.onBranch) return;
    await this.#github.send("POST /statuses/{sha}", {
      sha: measured.commit,
      context: CHECK_CONTEXT,
      state: measured.check === "passed" ? "success" : "failure",
      description: `The check of loop ${id} ${measured.check}.`,
      target_url: rounds.at(-1)?.runUrl
    }).catch(tolerate(422));
  }
  async #rewrite(loop, pull) {
    const body = pullBody(loop, this.#repoUrl, pull.body ?? "");
    if (body !== pull.body) await this.#github.send("PATCH /pulls/{number}", { number: pull.number, body });
    if (!pull.draft || pull.state !== "open" || !isReady(loop)) return;
    await markReady(this.#github, pull).catch((error) => {
      this.#log.warning(`Pull request #${pull.number} stays a draft. ${messageOf(error)}`);
    });
  }
  /** An earlier run, or a person, may have opened it. */
  async #adopt(loop) {
    const pulls = await this.#github.list(
      "GET /pulls",
      { head: `${this.#github.owner}:${loop.branch}` },
      rawPullSchema
    );
    const pull = pulls.find(
      (each) => each.head.ref === loop.branch && !isFromFork(each) && !loop.pastPulls?.includes(each.number)
    );
    if (pull) await this.#rewrite(loop, pull);
    return pull;
  }
  async #open(loop) {
    const tips = await this.#repository.branches();
    const [tip, base] = [tips.get(loop.branch), tips.get(loop.base)];
    if (!tip || !base || !await this.#repository.hasOwnChanges(tip, base)) return void 0;
    const pull = {
      head: loop.branch,
      base: loop.base,
      title: titleOf(loop),
      body: pullBody(loop, this.#repoUrl)
    };
    const create = (draft) => this.#github.call("POST /pulls", { ...pull, draft }, rawPullSchema);
    try {
      return await create(!isReady(loop));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      if (/already exists/i.test(error.message)) return await this.#adopt(loop) ?? Promise.reject(error);
      if (error.status === 422 && /draft/i.test(error.message)) return create(false);
      const compare = `${this.#repoUrl}/compare/${loop.base}...${loop.branch}`;
      throw new UserError(
        `${error.message} The work is safe on ${loop.branch}, and a later run opens the pull request: ${compare}`
      );
    }
  }
};

// src/github/loop-files.ts
var listingSchema = union([
  array(object({ name: string(), sha: string(), type: string() })),
  object({}).transform(() => [])
]);
async function readLoopFiles(github, mirror, leastWait) {
  const listing = await github.call(`GET /contents/${LOOP_FILES_FOLDER}`, {}, listingSchema).catch(tolerate(404));
  const entries = (listing ?? []).filter(({ name, type }) => type === "file" && isLoopFileName(name));
  if (entries.length === 0) return NO_LOOP_FILES;
  const [contents, { parseLoopFolder }] = await Promise.all([
    mirror.readBlobs(entries.map(({ sha }) => sha)),
    import("./action-loop-file-Y3HKNR46.js")
  ]);
  return parseLoopFolder(
    entries.map(({ name }, at) => ({ path: `${LOOP_FILES_FOLDER}/${name}`, text: String(contents[at]) })),
    leastWait
  );
}

// src/github/scheduler.ts
var DispatchScheduler = class {
  #github;
  constructor(github) {
    this.#github = github;
  }
  async dispatch(loop) {
    await this.#github.send("POST /actions/workflows/{file}/dispatches", {
      file: loop.workflow.file,
      // On any other ref, that ref's copy of the workflow would run.
      ref: await this.#github.defaultBranch(),
      inputs: { command: `--loop ${loop.id} --rep ${nextRound(loop)}` }
    });
  }
  async cancel({ id }) {
    await this.#github.send("POST /actions/runs/{id}/cancel", { id }).catch(tolerate(409));
  }
  isGone({ file }) {
    return this.#github.call("GET /actions/workflows/{file}", { file }, object({ state: string() })).then(
      ({ state }) => state === "deleted",
      (error) => error instanceof Refusal && error.status === 404
    );
  }
  hasEnded({ id }) {
    return this.#github.call("GET /actions/runs/{id}", { id }, object({ status: string().nullable() })).then(
      ({ status }) => status === "completed",
      // When the run cannot be seen, its lease decides.
      () => false
    );
  }
};

// src/github/status-issue.ts
var LOOK_BACK = 2 * DAY;
var StatusIssue = class {
  isWanted;
  #github;
  #writers;
  #tag;
  constructor(github, writers, isWanted, { stateStore, file }) {
    this.#tag = marker(stateStore ? `status-issue:${file}` : "status-issue");
    this.isWanted = isWanted;
    this.#github = github;
    this.#writers = writers;
  }
  open(text2) {
    const body = `${this.#tag}
${text2}`;
    const search = { tag: this.#tag, since: this.#github.clock.now() - LOOK_BACK, state: "open" };
    return findOrOpenIssue(this.#github, this.#writers, search, { title: BOARD_TITLE, body });
  }
  async rewrite(number2, text2) {
    const body = `${this.#tag}
${text2}`;
    const issue = await this.#github.call("GET /issues/{number}", { number: number2 }, issueSchema).catch(tolerate(404, 410));
    if (!issue) return "gone";
    if (cleanText(issue.body ?? "") === body) return "same";
    await this.#github.send("PATCH /issues/{number}", { number: number2, body });
    return "rewritten";
  }
  async close(number2) {
    const body = "This list of loops is no longer kept up to date.";
    await this.#github.send("PATCH /issues/{number}", { number: number2, body, state: "closed" }).catch(tolerate(404, 410));
  }
};

// src/github/writers.ts
var WRITERS = ["admin", "write", "owner"];
var Writers = class {
  #github;
  #known = /* @__PURE__ */ new Map();
  constructor(github) {
    this.#github = github;
  }
  include(username) {
    const known = this.#known.get(username) ?? this.#github.call("GET /collaborators/{username}/permission", { username }, object({ permission: string() })).then(({ permission }) => WRITERS.includes(permission), tolerate(404)).then(Boolean);
    this.#known.set(username, known);
    return known;
  }
  /** Anyone can type a marker, so it counts only from a bot or a writer. */
  async findMarked(items, tag) {
    for (const item of items) {
      const { user, body } = item;
      if (user && body?.startsWith(tag) && (isBot(user) || await this.include(user.login))) return item;
    }
    return void 0;
  }
};

// src/process/remembered.ts
function remembered(read) {
  let reading;
  return () => {
    reading ??= read().catch((error) => {
      reading = void 0;
      throw error;
    });
    return reading;
  };
}

// src/work/engine.ts
var import_node_crypto = __toESM(require_node_crypto(), 1);

// src/git/changes.ts
var import_node_path = __toESM(require_node_path(), 1);
var CONFLICT_MARKER = "^(<{7}|>{7}) [0-9a-f]{40}";
var GitChanges = class {
  #mirror;
  #index;
  #secrets;
  constructor(mirror, secrets) {
    this.#secrets = secrets;
    this.#mirror = mirror;
    this.#index = (0, import_node_path.join)(mirror.git.folder, "scratch.index");
  }
  async fromBundle(bundle, start) {
    const { git } = this.#mirror;
    const origin = await this.#origin(start);
    try {
      const tree = await git.treeOf(await unbundle(git, bundle));
      const [change] = await Promise.all([this.#between(origin, tree), diffSize(git, origin.tree, tree)]);
      return change;
    } catch (error) {
      if (!(error instanceof GitError)) throw error;
      throw new InvalidResult(
        `Its change is damaged, cut short, or holds a path that git forbids. ${error.message}`
      );
    }
  }
  async fromPatch(patch, start) {
    const { git } = this.#mirror;
    const origin = await this.#origin(start);
    const env = { GIT_INDEX_FILE: this.#index };
    await git.run(["read-tree", origin.tree], { env });
    await git.run(["apply", "--cached", "--allow-empty", "--whitespace=nowarn"], { env, input: patch });
    return this.#between(origin, await git.run(["write-tree", "--missing-ok"], { env }));
  }
  async without(change, paths) {
    const { git } = this.#mirror;
    const undoing = (await changedEntries(git, change.tree, change.from)).filter(
      ({ path }) => paths.includes(path)
    );
    const tree = await applyEntries(git, change.tree, undoing, this.#index);
    return { ...change, tree, paths: change.paths.filter((path) => !paths.includes(path)) };
  }
  patchOf({ from, tree }) {
    return this.#mirror.git.bytes(["diff-tree", "--patch", "--binary", from, tree]);
  }
  /** The merge is made again here, so that `work` cannot pass an edit off as the base's. */
  async #origin({ tip, base, merge }) {
    for (const commit2 of merge ? [tip, base, merge.fork] : [tip]) await this.#mirror.fetchCommit(commit2);
    if (!merge) return { tree: tip, conflicts: [] };
    return mergeTrees(this.#mirror.git, { from: merge.fork, ours: tip, theirs: base });
  }
  async #between({ tree: from, conflicts }, tree) {
    const { git } = this.#mirror;
    const entries = await changedEntries(git, from, tree);
    const search = ["grep", "--quiet", "--extended-regexp", CONFLICT_MARKER, tree, "--", ...conflicts];
    return {
      from,
      tree,
      paths: entries.map(({ path }) => path),
      holdsSecret: await addsSecret(git, from, entries, this.#secrets),
      hasMarkers: conflicts.length > 0 && await git.succeeds(search)
    };
  }
};

// src/git/repository.ts
var GitRepository = class {
  #mirror;
  constructor(mirror) {
    this.#mirror = mirror;
  }
  branches() {
    return this.#mirror.branches();
  }
  async compare(tip, base) {
    const fork = await this.#mirror.mergeBase(tip, base);
    if (!fork || fork === base || fork === tip) return { fork, conflicts: [] };
    return {
      fork,
      conflicts: (await mergeTrees(this.#mirror.git, { from: fork, ours: tip, theirs: base })).conflicts
    };
  }
  async land(change, start, { branch, current, alsoMerge }, message) {
    const { git } = this.#mirror;
    if (start.onBranch && !current) return { setAside: { cause: "deleted" } };
    const parent = current ?? start.tip;
    const overtaken = parent !== start.tip;
    if (overtaken && await this.#mirror.mergeBase(start.tip, parent) !== start.tip)
      return { setAside: { cause: "rewound" } };
    const { tree, conflicts } = overtaken ? await mergeTrees(git, { from: start.tip, ours: parent, theirs: change.tree }) : { tree: change.tree, conflicts: [] };
    if (conflicts.length > 0) return { setAside: { cause: "conflict", detail: conflicts[0] } };
    const fromTree = await git.treeOf(parent);
    if (tree === fromTree && !start.merge)
      return { setAside: { cause: "conflict", detail: "the branch already has this change" } };
    const commit2 = await git.commit(tree, start.merge ? [parent, start.base] : [parent], message);
    const withBase = alsoMerge && await this.#merged(
      commit2,
      start.merge ? start.base : parent,
      alsoMerge,
      `Merge the base into ${branch}
`
    );
    const to = withBase ?? commit2;
    return {
      change: { commit: commit2, fromTree, tree, ...await diffSize(git, change.from, change.tree) },
      overtaken: overtaken || to !== commit2,
      update: { branch, from: current, to }
    };
  }
  async transplant(change, onto, branch, message) {
    const { git } = this.#mirror;
    await this.#mirror.fetchCommit(onto);
    const { tree, conflicts } = await mergeTrees(git, { from: change.from, ours: onto, theirs: change.tree });
    if (conflicts.length > 0) return { setAside: { cause: "conflict", detail: conflicts[0] } };
    const size = await diffSize(git, onto, tree);
    if (size.files === 0) return { overtaken: true };
    const commit2 = await git.commit(tree, [onto], message);
    this.#mirror.noteOwn(commit2);
    const [fromTree, measuredOn] = [await git.treeOf(onto), await git.treeOf(change.from)];
    return {
      change: { commit: commit2, fromTree, tree, ...size },
      overtaken: fromTree !== measuredOn,
      update: { branch, from: void 0, to: commit2 }
    };
  }
  async isSameAsFork(tree, tip, base) {
    const fork = await this.#mirror.mergeBase(tip, base);
    return fork !== void 0 && await this.#mirror.git.treeOf(fork) === tree;
  }
  async hasOwnChanges(tip, base) {
    const fork = await this.#mirror.mergeBase(tip, base);
    return fork !== void 0 && (await changedEntries(this.#mirror.git, fork, tip)).length > 0;
  }
  mergeBaseInto(tip, base, message) {
    return this.#merged(tip, tip, base, message);
  }
  /** `ancestor` is a commit of `tip`'s history that the remote has. */
  async #merged(tip, ancestor, base, message) {
    const fork = await this.#mirror.mergeBase(ancestor, base);
    if (!fork) return void 0;
    if (fork === base) return tip;
    const { tree, conflicts } = await mergeTrees(this.#mirror.git, { from: fork, ours: tip, theirs: base });
    return conflicts.length > 0 ? void 0 : this.#mirror.git.commit(tree, [tip, base], message);
  }
};

// src/process/event-sender.ts
var import_node_events = __toESM(require_node_events(), 1);
var http = __toESM(require_node_http(), 1);
var https = __toESM(require_node_https(), 1);
var CLOSING_MS = 900;
var REQUEST_MS = 5e3;
var EventSender = class {
  #dashboard;
  #log;
  #closed = new AbortController();
  #queue = Promise.resolve();
  #hasWarned = false;
  constructor(dashboard, log) {
    this.#dashboard = dashboard;
    this.#log = log;
  }
  send(events) {
    for (const event of events)
      this.#queue = this.#queue.then(() => this.#post(event)).catch((error) => this.#warn(error));
  }
  async close() {
    const deadline = setTimeout(() => this.#closed.abort(), CLOSING_MS);
    await this.#queue;
    clearTimeout(deadline);
  }
  /** Not `fetch`: a connection that it has given up on keeps the process alive for ten seconds. */
  async #post(event) {
    this.#closed.signal.throwIfAborted();
    const { url, token } = this.#dashboard;
    const request = (/^https/i.test(url) ? https : http).request(url, {
      method: "POST",
      headers: { "content-type": "application/json", ...token && { "x-monomind-token": token } },
      signal: this.#closed.signal,
      timeout: REQUEST_MS
    });
    request.on("timeout", () => request.destroy(new Error("It did not reply.")));
    const [reply] = await (0, import_node_events.once)(request.end(JSON.stringify(event)), "response");
    reply.destroy();
    if ((reply.statusCode ?? 0) >= 300) throw new Error(`It replied with ${reply.statusCode}.`);
  }
  #warn(error) {
    if (this.#hasWarned) return;
    this.#hasWarned = true;
    const cause = this.#closed.signal.aborted ? "It was too slow." : messageOf(error);
    this.#log.warning(`An event did not reach \`events-url\`, which affects no loop. ${cause}`);
  }
};

// src/store/store.ts
var MOST_RACES = 100;
var RACE_PAUSE = 250;
var LONGEST_RACE_PAUSE = 15 * SECOND;
var MOST_FAULTS = 4;
var REMEMBERED_CHANGES = 100;
function isUnchanged(before, { state }) {
  return state.index === before.index && state.loops.length === before.loops.length && changedLoops(before, state).length === 0;
}
function commitMessage2(before, after) {
  const news = changedLoops(before, after).map(
    ({ id, claim: claim2, status, rounds }) => claim2 ? `${id}: round ${claim2.round} claimed` : `${id}: ${status} after round ${rounds.length}`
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
    const { head: head2, files, whereabouts } = await this.#transport.read();
    this.#known = { head: head2, state: decodeState(files, whereabouts) };
    return this.#known.state;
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
  async transact(decide4) {
    const id = this.#tools.newId();
    const failures = { races: 0, faults: 0 };
    const tried = [];
    for (; ; ) {
      const before = await this.latest();
      const landed = tried.find((_, attempt2) => before.index.changes.includes(`${id}.${attempt2}`));
      if (landed) return this.#announced(landed);
      const decision = await this.patiently(() => decide4(before));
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
      commitMessage2(before, after),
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

// src/work/result-folder.ts
var import_promises = __toESM(require_promises(), 1);
var import_node_path2 = __toESM(require_node_path(), 1);
async function assertPlainFile(path, limit, ifMissing) {
  const file = await (0, import_promises.lstat)(path).catch(() => void 0);
  if (!file) throw new InvalidResult(ifMissing);
  if (!file.isFile())
    throw new InvalidResult(`Its ${(0, import_node_path2.basename)(path)} is a link or a folder, not a plain file.`);
  if (file.size > limit)
    throw new InvalidResult(
      `Its ${(0, import_node_path2.basename)(path)} is ${inMegabytes(file.size)}, over the limit of ${inMegabytes(limit)}.`
    );
}
function parseResult(text2) {
  try {
    return resultSchema.parse(JSON.parse(text2));
  } catch (error) {
    throw new InvalidResult(
      error instanceof ZodError ? `Its result is not valid: ${prettifyError(error).replace(/\s+/g, " ")}` : `Its result is damaged or cut short: ${messageOf(error)}`
    );
  }
}
var ResultFolder = class {
  bundle;
  #folder;
  #file;
  constructor(folder) {
    this.#folder = folder;
    this.#file = (0, import_node_path2.join)(folder, "result.json");
    this.bundle = (0, import_node_path2.join)(folder, "change.bundle");
  }
  /** The folder may be the user's, so only our two files go. */
  async clear() {
    await (0, import_promises.mkdir)(this.#folder, { recursive: true });
    for (const path of [this.#file, this.bundle]) await (0, import_promises.rm)(path, { force: true });
  }
  async write(result) {
    await (0, import_promises.mkdir)(this.#folder, { recursive: true });
    await (0, import_promises.writeFile)(this.#file, JSON.stringify(result));
  }
  async read() {
    await assertPlainFile(this.#file, LARGEST.result, "The `work` phase left no result. Its log says why.");
    const result = parseResult(await (0, import_promises.readFile)(this.#file, "utf8"));
    if (result.changed)
      await assertPlainFile(this.bundle, LARGEST.change, "Its change is missing from its result.");
    return result;
  }
};

// src/work/engine.ts
function createEngine({
  remote,
  mirror,
  transport,
  workspace,
  scratch,
  token,
  clock,
  log,
  signal,
  ...machine
}) {
  const env = scrubbedEnvironment(machine.env, token);
  const secrets = secretsIn(machine.env, token);
  const newId = () => (0, import_node_crypto.randomBytes)(6).toString("hex");
  const events = machine.dashboard && new EventSender(machine.dashboard, log);
  const onChange = (change) => events?.send(eventsBetween(change, clock.now()));
  const { installsAgents, onStart } = machine;
  const onCheckOut = mirror.borrow.bind(mirror);
  const bench = {
    remote,
    workspace,
    scratch,
    env,
    secrets,
    log,
    clock,
    signal,
    installsAgents,
    onStart,
    onCheckOut
  };
  const workbench = remembered(async () => new (await import("./action-workbench-HMMGDYFX.js")).LocalWorkbench(bench));
  return {
    clock,
    log,
    newId,
    events,
    store: new Store(transport, { newId, sleep: clock.sleep, onChange }),
    repository: new GitRepository(mirror),
    changes: new GitChanges(mirror, secrets.values),
    secrets,
    results: new ResultFolder(machine.resultFolder),
    workbench: {
      prepareFor: (start) => void (machine.worksHere && workbench().then((loaded) => loaded.prepareFor(start))),
      perform: async (claimed, files) => (await workbench()).perform(claimed, files)
    }
  };
}

// src/action/for-any-loop.ts
function forAnyLoop(options) {
  const { prompt: _prompt, name: _name, restart: _restart, ...shared } = options;
  return shared;
}

// src/action/connect.ts
function resultFolderOf({ resultDir }, { workspace, temp }) {
  return resultDir ? (0, import_node_path3.resolve)(workspace, resultDir) : (0, import_node_path3.join)(temp, "untildone-result");
}
async function connect(runner, inputs, context, {
  scratch,
  remote,
  mirror,
  branch
}) {
  const { token, chainWithin, maxParallel } = inputs;
  const { ref, repoUrl, workspace } = context;
  const github = new GitHub({ ...context, token }, runner.clock, context.defaultBranch);
  const loopFiles = remembered(() => readLoopFiles(github, mirror, LEAST_WAIT));
  const openArtifacts = async () => (await import("./action-artifact-store-ZDRGKXGQ.js")).openArtifactStore(context, {
    github,
    mirror,
    scratch,
    env: scrubbedEnvironment(runner.env, token),
    author: remote.author,
    log: runner.log,
    declaresLoops: async () => Boolean(inputs.loop.prompt) || (await loopFiles()).files.some(({ options }) => options.restart)
  });
  const engine = createEngine({
    ...runner,
    remote,
    mirror,
    workspace,
    scratch,
    resultFolder: resultFolderOf(inputs, context),
    token,
    clock: github.clock,
    installsAgents: true,
    worksHere: inputs.step.phase === "all",
    dashboard: inputs.dashboard,
    transport: branch ?? await openArtifacts()
  });
  const stateStore = branch ? void 0 : "artifact";
  const workflow = { file: context.workflowFile, chainWithin, maxParallel, stateStore };
  const writers = new Writers(github);
  return {
    ...engine,
    ref,
    repoUrl,
    maxParallel,
    leastWait: LEAST_WAIT,
    inputs: forAnyLoop(inputs.loop),
    startsFromComments: inputs.commentCommands,
    workflow,
    conversation: new GitHubConversation(github, writers, engine.secrets, commentOfEvent(runner.payload)),
    delivery: new PullRequestDelivery(github, writers, { ...engine, repoUrl }),
    scheduler: new DispatchScheduler(github),
    board: new StatusIssue(github, writers, inputs.statusIssue, workflow),
    loopFiles
  };
}

// src/action/steps.ts
function claimedFirst(loops, claim2) {
  const rank = ({ id }) => claim2 && id === readClaimName(claim2).loopId ? 0 : 1;
  return loops.toSorted((a, b) => rank(a) - rank(b));
}
async function planStep(run, request) {
  try {
    const planned = await plan(run, request);
    return { ...planned, loops: claimedFirst(planned.loops, planned.claim), ran: false };
  } catch (error) {
    if (!(error instanceof PassingError)) throw error;
    run.log.warning(`${error.message} Nothing was started; a later run will try again.`);
    return NOTHING;
  }
}
async function workStep(run, claim2) {
  const ran = await work(run, claim2);
  const claimed = findClaim(await run.store.latest(), claim2);
  return { ...NOTHING, ran, loops: claimed ? [claimed.loop] : [] };
}
async function published(run, claim2) {
  const { loopId, round } = readClaimName(claim2);
  const { loops, ...outcome } = await publish(run, claim2);
  const own = loops.find(({ id }) => id === loopId);
  return { ...NOTHING, ...outcome, loops: claimedFirst(loops, claim2), round: own?.rounds[round - 1] };
}
function publishStep(run, claim2) {
  return published(run, claim2).catch((error) => {
    run.log.warning(
      "The result was not published. While its claim is current, `publish` can be run on it again."
    );
    throw error;
  });
}
async function allSteps(run, request) {
  const planned = await planStep(run, request);
  const { claim: claim2, notes, reply } = planned;
  if (!claim2) return planned;
  const { ran } = await workStep(run, claim2);
  const last = await published(run, claim2);
  const others = planned.loops.filter(({ id }) => id !== readClaimName(claim2).loopId);
  const { loops, faults } = combined([{ ...planned, loops: others }, last]);
  return { ...last, ran, notes, reply, faults, loops: claimedFirst(loops, claim2) };
}
function perform(run, task) {
  if ("claim" in task) return (task.phase === "work" ? workStep : publishStep)(run, task.claim);
  return (task.phase === "plan" ? planStep : allSteps)(run, task.request);
}
export {
  connect,
  perform
};
