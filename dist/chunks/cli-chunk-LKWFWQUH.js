import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import {
  optionsOf,
  settingsSchema
} from "./cli-chunk-FM6HU3KG.js";
import {
  ZodISODate,
  ZodISODateTime,
  ZodISODuration,
  ZodISOTime,
  _enum,
  _isoDate,
  _isoDateTime,
  _isoDuration,
  _isoTime,
  array,
  boolean,
  codec,
  int,
  literal,
  number,
  object,
  string
} from "./cli-chunk-FVPZN3P3.js";
import {
  __export
} from "./cli-chunk-JJ7R3VKJ.js";

// node_modules/zod/v4/classic/iso.js
var iso_exports = {};
__export(iso_exports, {
  ZodISODate: () => ZodISODate,
  ZodISODateTime: () => ZodISODateTime,
  ZodISODuration: () => ZodISODuration,
  ZodISOTime: () => ZodISOTime,
  date: () => date,
  datetime: () => datetime,
  duration: () => duration,
  time: () => time
});
function datetime(params) {
  return _isoDateTime(ZodISODateTime, params);
}
function date(params) {
  return _isoDate(ZodISODate, params);
}
function time(params) {
  return _isoTime(ZodISOTime, params);
}
function duration(params) {
  return _isoDuration(ZodISODuration, params);
}

// src/loop/stored.ts
var FORMAT_VERSION = 1;
var time2 = codec(iso_exports.datetime(), number(), {
  decode: (text) => Date.parse(text),
  encode: (milliseconds) => new Date(milliseconds).toISOString()
});
var count = int().nonnegative();
var objectId = string().regex(/^[0-9a-f]{40,64}$/);
var runRefSchema = object({ id: string(), attempt: count, url: string().optional() });

// src/loop/measurement.ts
var readingSchema = object({
  check: _enum(["passed", "failed"]).optional(),
  /** The useful part of a failing check's output. */
  checkOutput: string().optional(),
  metric: number().optional(),
  /** Why the metric could not be read. */
  metricError: string().optional(),
  /** The check's command was not found, so its failure says nothing about the work. */
  checkMissing: boolean().optional()
});
var measurementSchema = readingSchema.extend({
  commit: objectId,
  /** The commit is the loop's branch's, and not merely the base's. */
  onBranch: boolean(),
  /** The commands that measured it. Other commands would have to measure it again. */
  by: array(string())
});
function isMeasured({ check, metric }) {
  return Boolean(check || metric);
}
function measuredBy({ setup = "", check = "", metric = "" }) {
  return [setup, check, metric];
}
function gain({ direction }, value, than) {
  const difference = direction === "max" ? value - than : than - value;
  const noise = Math.max(Math.abs(value), Math.abs(than)) * 1e-12;
  return Math.abs(difference) <= noise ? 0 : Number(difference.toPrecision(10));
}
function reachesTarget(options, reading) {
  const { target } = options;
  return target !== void 0 && reading?.metric !== void 0 && gain(options, reading.metric, target) >= 0;
}
function passes({ check }, reading) {
  return !check || reading?.check === "passed";
}

// src/loop/ci.ts
var ciSchema = object({
  commit: objectId,
  /** `held` waits for a person to approve the workflows. `unknown` means that the token may not look. */
  state: _enum(["none", "held", "pending", "passed", "failed", "unknown"]),
  /** The first few failing jobs, each with the end of its log. */
  failures: array(object({ name: string(), log: string() }))
});

// src/loop/report.ts
var findingSchema = object({
  severity: _enum(["high", "medium", "low"]),
  title: string(),
  fixed: boolean()
});
var reportSchema = object({
  summary: string().optional(),
  findings: array(findingSchema).optional(),
  actions: array(string()),
  questions: array(string()),
  proposals: array(string()),
  converged: boolean(),
  inProgress: boolean(),
  notes: string().optional(),
  costUsd: number().nonnegative().optional()
});
var BLANK_REPORT = {
  actions: [],
  questions: [],
  proposals: [],
  converged: false,
  inProgress: false
};

// src/loop/round.ts
var failureSchema = object({
  /** `missing` is a key or command that is absent or refused: trying again cannot help. */
  kind: _enum(["exit", "error", "timeout", "denied", "quota", "setup", "missing", "lost"]),
  message: string(),
  /** When the provider says that its quota resets, in epoch milliseconds. */
  resetAt: number().optional()
});
var setAsideSchema = object({
  cause: _enum([
    "failed",
    "conflict",
    "rewound",
    "deleted",
    "refused",
    "unapproved",
    "rejected",
    "markers",
    "merged",
    "secret"
  ]),
  /** No patch could be kept. */
  dropped: boolean().optional(),
  detail: string().optional()
});
var tallySchema = object({ high: count, medium: count, low: count, fixed: count, unfixedHigh: count });
var roundSchema = object({
  number: count,
  startedAt: time2,
  endedAt: time2,
  runUrl: string().optional(),
  summary: string().optional(),
  failure: failureSchema.optional(),
  change: object({
    commit: objectId,
    fromTree: objectId,
    tree: objectId,
    files: count,
    added: count,
    removed: count
  }).optional(),
  setAside: setAsideSchema.optional(),
  /** Protected paths that the round changed and that were put back. */
  undone: array(string()).optional(),
  /** Files that the server would not take, and that were left out. */
  tooLarge: array(string()).optional(),
  /** The server refused the round's reply, report or check output, so none of them was kept. */
  withheld: _enum(["secret", "refused"]).optional(),
  mergedBase: boolean().optional(),
  /** Absent when the round's findings are unknown. */
  findings: tallySchema.optional(),
  /** Of the round's work, whether or not that was kept. With no work, of the tip. */
  check: _enum(["passed", "failed"]).optional(),
  metric: number().optional(),
  actions: count.optional(),
  asked: boolean().optional(),
  proposed: count.optional(),
  /** How many approved proposals it was given. */
  approved: count.optional(),
  saidPhrase: boolean().optional(),
  converged: boolean().optional(),
  inProgress: boolean().optional(),
  reportError: string().optional(),
  /** An agent left neither a report nor a table of findings: for the first time in a row, or again. */
  unreported: _enum(["once", "again"]).optional(),
  costUsd: number().nonnegative().optional(),
  /** The true cost is unknown, so the round is charged as the dearest so far. */
  costEstimated: boolean().optional(),
  tokens: count.optional()
});
function found(tally) {
  return tally.high + tally.medium + tally.low;
}
function isSound(round) {
  return !(round.failure || round.setAside || round.undone || round.tooLarge || round.withheld || round.inProgress || round.reportError);
}
function heldSecret({ setAside, withheld }) {
  return setAside?.cause === "secret" || withheld === "secret";
}
function isEmpty(round) {
  const mayHaveFindings = round.findings ? found(round.findings) > 0 : round.unreported === "once";
  return isSound(round) && !round.change && !round.actions && !mayHaveFindings;
}
function streak(rounds, test) {
  return rounds.length - 1 - rounds.findLastIndex((round) => !test(round));
}
function sum(rounds, amount) {
  return rounds.reduce((total, round) => total + (amount(round) ?? 0), 0);
}

// src/loop/loop.ts
var LOOP_ID = /^[a-z0-9][a-z0-9-]{0,62}$/;
var statusSchema = _enum(["running", "hil:pending", "paused", "complete", "capped", "stopped"]);
var reasonSchema = _enum([
  "requested",
  "pr-closed",
  "question",
  "approval",
  "phrase",
  "check",
  "target",
  "empty-round",
  "clean",
  "signal",
  "low-only",
  "plateau",
  "count",
  "safety-cap",
  "cost",
  "duration",
  "failures",
  "stalled",
  "oscillating",
  "quota",
  "setup",
  "push-refused",
  "secret",
  "conflict",
  "merge",
  "workflow-gone"
]);
var startingPointSchema = object({
  /** The commit that the round starts from: the base's, until the loop's branch exists. */
  tip: objectId,
  onBranch: boolean(),
  base: objectId,
  /** The base conflicts with the tip, so the round begins by merging it. `fork` is where the two parted. */
  merge: object({ fork: objectId, conflicts: array(string()) }).optional()
});
var claimSchema = startingPointSchema.extend({
  id: string(),
  run: runRefSchema,
  round: count,
  /** How many comments of the inbox this round is shown. */
  heard: count,
  startedAt: time2,
  expiresAt: time2
});
var postedSchema = object({ id: number(), at: time2, url: string() });
var askingSchema = object({
  round: count,
  questions: array(string()),
  proposals: array(string()).optional(),
  /** The files in which the round asked. */
  files: array(string()).optional(),
  /** The cause of a pause, when no round shows it. */
  trouble: string().optional(),
  posted: postedSchema.optional()
});
var pullSchema = object({ number: count, url: string() });
var remarkSchema = object({
  by: string(),
  text: string(),
  where: string().optional(),
  /** The comment that it came from. */
  key: string().optional(),
  /** A review that requests changes. */
  blocking: boolean().optional()
});
var workflowSchema = object({
  file: string(),
  chainWithin: number(),
  maxParallel: count.optional(),
  /** Absent for the state branch. */
  stateStore: literal("artifact").optional()
});
var originSchema = object({ thread: count, title: string(), body: string() });
var loopSchema = object({
  version: literal(FORMAT_VERSION),
  id: string().regex(LOOP_ID),
  status: statusSchema,
  reason: reasonSchema.optional(),
  startedBy: string().optional(),
  startedAt: time2,
  endedAt: time2.optional(),
  nextRunAt: time2.optional(),
  /** When the one successor was dispatched. */
  wokenAt: time2.optional(),
  claim: claimSchema.optional(),
  /** How many starts in a row the agent's provider has refused for quota. */
  quotaRefusals: count.optional(),
  stopRequested: boolean().optional(),
  /** A person paused it, and only `resume` undoes that. */
  held: boolean().optional(),
  /** Limits count from here, once an ended loop has been reopened. */
  reopened: object({ afterRound: count, at: time2 }).optional(),
  workflow: workflowSchema,
  origin: originSchema.optional(),
  /** Earlier comments on its threads were not written to it. */
  listenFrom: time2.optional(),
  /** The comment that started it. Times are in whole seconds, so this tells the order within one. */
  startedIn: number().optional(),
  /** Its key among the index's declared loops. */
  declaredAs: string().optional(),
  /** The name of the loop file that it follows. */
  loopFile: string().optional(),
  branch: string(),
  base: string(),
  pull: pullSchema.optional(),
  /** Its pull requests that have been merged or closed, the latest first. */
  pastPulls: array(count).optional(),
  /** A person closed its pull request during the running round. */
  pullClosed: boolean().optional(),
  /** A commit of the base that the branch is known to hold. While the base stays there, it cannot conflict. */
  holdsBase: objectId.optional(),
  /** The last round's work, whose push was refused. Its patch is pushed again until that is allowed. */
  undelivered: object({ from: startingPointSchema, message: string(), after: readingSchema.optional() }).optional(),
  ci: ciSchema.optional(),
  seenReviews: array(number()).optional(),
  /** The threads that it has put its label on. */
  labelled: array(count).optional(),
  /** The branch has work that no pull request shows yet. */
  pullOwed: boolean().optional(),
  /** On a person's pull request, the comment that stands in for the body. */
  statusComment: number().optional(),
  /** The issue that the bot opened in order to ask. */
  ownIssue: count.optional(),
  settings: settingsSchema,
  asking: askingSchema.optional(),
  decisions: array(remarkSchema.extend({ round: count, question: string() })),
  /** Writers' comments that no round has acted on yet. */
  inbox: array(remarkSchema),
  /** Proposals that the next round is to carry out. */
  approved: array(string()).optional(),
  rejected: array(string()).optional(),
  /** Approved work gets this round, whatever the limits say. */
  owedRound: count.optional(),
  notes: string().optional(),
  /** The first tip that was measured, and the latest, for as long as that is the branch's. */
  baseline: measurementSchema.optional(),
  measured: measurementSchema.optional(),
  openFindings: array(findingSchema),
  /** Streaks count only the rounds after this one. */
  streakFrom: count,
  rounds: array(roundSchema)
});
function hasEnded(loop) {
  return loop.status === "complete" || loop.status === "capped" || loop.status === "stopped";
}
function nextRound(loop) {
  return loop.rounds.length + 1;
}
function capOf(loop) {
  return Math.max((loop.reopened?.afterRound ?? 0) + optionsOf(loop).maxRounds, loop.owedRound ?? 0);
}
function streakRounds(loop) {
  return loop.rounds.slice(loop.streakFrom);
}
function threadsOf(loop) {
  const threads = /* @__PURE__ */ new Set([loop.pull?.number, loop.origin?.thread, loop.ownIssue, loop.pastPulls?.[0]]);
  return [...threads].filter((thread) => thread !== void 0);
}
function isOnPersonsPull({ pull, origin }) {
  return pull !== void 0 && pull.number === origin?.thread;
}
function claimName(loop, claim) {
  return `${loop.id}:${claim.round}:${claim.id}`;
}
var CLAIM_NAME = /^[a-z0-9-]+:\d+:\w+$/;
function readClaimName(name) {
  const [loopId = "", round] = name.split(":");
  return { loopId, round: Number(round) };
}

export {
  FORMAT_VERSION,
  time2 as time,
  count,
  objectId,
  runRefSchema,
  readingSchema,
  isMeasured,
  measuredBy,
  gain,
  reachesTarget,
  passes,
  reportSchema,
  BLANK_REPORT,
  failureSchema,
  found,
  isSound,
  heldSecret,
  isEmpty,
  streak,
  sum,
  LOOP_ID,
  statusSchema,
  reasonSchema,
  pullSchema,
  loopSchema,
  hasEnded,
  nextRound,
  capOf,
  streakRounds,
  threadsOf,
  isOnPersonsPull,
  claimName,
  CLAIM_NAME,
  readClaimName
};
