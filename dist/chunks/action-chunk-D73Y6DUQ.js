import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import {
  iso_exports
} from "./action-chunk-BCEBWMOT.js";
import {
  AGENTS_WITH_COST,
  AGENT_NAMES,
  LARGEST,
  fenced,
  givenOptionsSchema,
  inMegabytes,
  inline,
  plainLine
} from "./action-chunk-H4GMVAL4.js";
import {
  CUT_MARK,
  bothEnds,
  byteLength,
  head,
  tail,
  withoutControls
} from "./action-chunk-WBXFY2VI.js";
import {
  STATE_BRANCH
} from "./action-chunk-6YNB45QV.js";
import {
  UsageError
} from "./action-chunk-ZVDX2PEW.js";
import {
  MINUTE
} from "./action-chunk-VDO2RNLR.js";
import {
  _enum,
  array,
  boolean,
  codec,
  int,
  literal,
  number,
  object,
  string
} from "./action-chunk-6ZWKDRTU.js";
import {
  __commonJS,
  __require
} from "./action-chunk-VUHUWH5F.js";

// builtin:node:crypto
var require_node_crypto = __commonJS({
  "builtin:node:crypto"(exports, module) {
    module.exports = __require("node:crypto");
  }
});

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
  const lines = value.split(/[\r\n]+/).map((line) => line.trim()).filter(Boolean);
  if (lines.length === 1) return lines.filter((line) => line.length >= SHORTEST_SECRET);
  return lines.filter((line) => line.length >= SHORTEST_SECRET_LINE && !line.startsWith("-----"));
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
      ([name, value = ""]) => linesOf(value).map((line) => [line, name])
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
function maskStrings(data, { mask }) {
  return JSON.parse(
    JSON.stringify(data),
    (_, value) => typeof value === "string" ? mask(value) : value
  );
}

// src/loop/stored.ts
var FORMAT_VERSION = 1;
var time = codec(iso_exports.datetime(), number(), {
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

// src/loop/spellings.ts
var spellingSchema = _enum(["/loop", "/mastermind:repeat", "/repeat"]);
var SPELLINGS = {
  "/loop": { byDefault: "open", wait: MINUTE, mostRounds: 1e3 },
  "/mastermind:repeat": { byDefault: "count", wait: 15 * MINUTE, mostRounds: 1e3 },
  "/repeat": { byDefault: "converge", wait: MINUTE, mostRounds: 7 }
};

// src/loop/settings.ts
var settingsSchema = object({
  spelling: spellingSchema.optional(),
  inputs: givenOptionsSchema,
  file: givenOptionsSchema.optional(),
  flags: givenOptionsSchema
});
var DEFAULT_ROUNDS = 10;
var TILLEND_ROUNDS = 50;
var CONVERGE_ROUNDS = 5;
function hasStopRule({ tillend, converge, until, untilCheck, target }) {
  return Boolean(tillend || converge || until || untilCheck) || target !== void 0;
}
function layered(under, over) {
  const { agent, model, agentArgs, run, ...general } = under;
  const keepsWorker = !over.run && (over.agent ?? agent) === agent;
  const given = { ...keepsWorker ? under : general, ...over };
  if (under.protect && over.protect) given.protect = [.../* @__PURE__ */ new Set([...under.protect, ...over.protect])];
  return given;
}
function costCeiling({ inputs, file }) {
  return inputs.maxCost ? file?.maxCost ?? inputs.maxCost : Number.POSITIVE_INFINITY;
}
function combined(settings) {
  const { inputs, file = {}, flags } = settings;
  const given = layered(layered(inputs, file), flags);
  return flags.maxCost ? { ...given, maxCost: Math.min(flags.maxCost, costCeiling(settings)) } : given;
}
function optionsOf({ settings }) {
  const { byDefault, wait, mostRounds } = SPELLINGS[settings.spelling ?? "/loop"];
  const given = combined(settings);
  if (byDefault === "converge" && !hasStopRule(given)) given.converge ??= true;
  const unlessConverging = given.tillend ? TILLEND_ROUNDS : DEFAULT_ROUNDS;
  const rounds = given.converge || byDefault === "converge" ? CONVERGE_ROUNDS : unlessConverging;
  const withoutRule = byDefault === "open" && given.maxRounds === void 0 ? "open" : "count";
  return {
    prompt: "",
    wait,
    timeout: 30 * MINUTE,
    ...given,
    maxRounds: Math.min(given.maxRounds ?? rounds, mostRounds),
    ending: hasStopRule(given) ? "rule" : withoutRule
  };
}
function whyNotRunnable(settings) {
  const options = optionsOf({ settings });
  if (!options.prompt.trim()) return "A loop needs a prompt: say what should be done.";
  if (byteLength(options.prompt) > LARGEST.prompt)
    return `The prompt is over the limit of ${inMegabytes(LARGEST.prompt)}. Put the long part in a file, and name that in the prompt.`;
  const { agent, run, maxCost } = options;
  if (!agent && !run)
    return `Nothing would do the work. Set \`agent\` to one of ${AGENT_NAMES.join(", ")}, or \`run\` to a shell command.`;
  if (options.untilCheck && !options.check)
    return "`until-check` needs a `check`: the command that must pass.";
  if (options.target !== void 0 && !options.metric)
    return "`target` needs a `metric`: the command that prints the number.";
  if (agent && run) return "`agent` and `run` are both set. Keep one.";
  if (agent && maxCost && !AGENTS_WITH_COST.includes(agent))
    return `\`max-cost\` cannot hold, because ${agent} reports no dollars. Use \`max-rounds\` or \`max-duration\`.`;
  return void 0;
}
function assertRunnable(settings) {
  const problem = whyNotRunnable(settings);
  if (problem) throw new UsageError(problem);
}
function overruled(settings) {
  const ceiling = costCeiling(settings);
  const { maxCost = 0, restart } = settings.flags;
  return [
    maxCost > ceiling && `\`--max-cost\` can only lower the workflow's limit, so it stays at $${ceiling}.`,
    restart !== void 0 && "`--restart` is ignored: only a workflow or a loop file can make a loop start again."
  ].filter((notice) => notice !== false);
}
function withFlags(settings, flags) {
  return { ...settings, flags: { ...layered(settings.flags, flags), ...flags } };
}
function withRulesPinned(settings) {
  const { agent: _agent, model: _model, agentArgs: _args, run: _run, ...rules } = combined(settings);
  return { ...settings, flags: { ...settings.flags, ...rules } };
}

// src/loop/ci.ts
var ciSchema = object({
  commit: objectId,
  /** `held` waits for a person to approve the workflows. `unknown` means that the token may not look. */
  state: _enum(["none", "held", "pending", "passed", "failed", "unknown"]),
  /** The first few failing jobs, each with the end of its log. */
  failures: array(object({ name: string(), log: string() }))
});
var CHECK_CONTEXT = "untildone/check";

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
  startedAt: time,
  endedAt: time,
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
  startedAt: time,
  expiresAt: time
});
var postedSchema = object({ id: number(), at: time, url: string() });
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
  startedAt: time,
  endedAt: time.optional(),
  nextRunAt: time.optional(),
  /** When the one successor was dispatched. */
  wokenAt: time.optional(),
  claim: claimSchema.optional(),
  /** How many starts in a row the agent's provider has refused for quota. */
  quotaRefusals: count.optional(),
  stopRequested: boolean().optional(),
  /** A person paused it, and only `resume` undoes that. */
  held: boolean().optional(),
  /** Limits count from here, once an ended loop has been reopened. */
  reopened: object({ afterRound: count, at: time }).optional(),
  workflow: workflowSchema,
  origin: originSchema.optional(),
  /** Earlier comments on its threads were not written to it. */
  listenFrom: time.optional(),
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

// src/loop/evidence.ts
var OUTPUT_BYTES = 8e3;
var ERROR_BYTES = 2e3;
function knownAtStart({ loop, claim }) {
  const { measured } = loop;
  const sameCommands = String(measured?.by) === String(measuredBy(optionsOf(loop)));
  return measured?.commit === claim.tip && sameCommands ? measured : void 0;
}
function needsMeasuring(claimed) {
  const known = knownAtStart(claimed);
  return isMeasured(optionsOf(claimed.loop)) && (!known || setupTrouble(known) !== void 0);
}
function asMeasurement(loop, reading, at) {
  return {
    ...reading,
    ...at,
    checkOutput: reading.checkOutput && tail(reading.checkOutput, OUTPUT_BYTES),
    metricError: reading.metricError && head(reading.metricError, ERROR_BYTES),
    by: measuredBy(optionsOf(loop))
  };
}
function withStartMeasured(claimed, before) {
  const { loop, claim } = claimed;
  const measured = before ? asMeasurement(loop, before, { commit: claim.tip, onBranch: claim.onBranch }) : knownAtStart(claimed);
  const isComparable = loop.baseline && String(loop.baseline.by) === String(measured?.by ?? loop.baseline.by);
  const fresh = measured && !setupTrouble(measured) ? { ...measured, checkOutput: void 0 } : void 0;
  return { ...loop, measured, baseline: isComparable ? loop.baseline : fresh };
}
function setupTrouble(reading) {
  if (reading?.checkMissing)
    return `The check's command was not found. Install it with \`setup\`, or correct \`check\`.
${reading.checkOutput}`;
  return reading?.metricError;
}
function isGreen(loop) {
  return passes(optionsOf(loop), loop.measured) && loop.ci?.state !== "failed";
}
function hasFreshDecision({ approved, decisions, rounds }) {
  return approved !== void 0 || decisions.at(-1)?.round === rounds.length;
}
function alreadyDone(loop) {
  const options = optionsOf(loop);
  const last = loop.rounds.at(-1);
  const hasWorkWaiting = hasFreshDecision(loop) || loop.inbox.length > 0 || loop.claim?.merge;
  if (hasWorkWaiting || last && !isSound(last) || !isGreen(loop)) return void 0;
  if (options.untilCheck) return "check";
  return reachesTarget(options, loop.measured) ? "target" : void 0;
}
function rejectionOf(loop, { after }) {
  const options = optionsOf(loop);
  if (!options.metric || loop.claim?.merge) return void 0;
  const rejected = (detail) => ({ cause: "rejected", detail: head(detail, ERROR_BYTES) });
  if (!passes(options, after))
    return rejected(`the check failed
${bothEnds(after?.checkOutput ?? "", ERROR_BYTES - 100)}`);
  const [value, best] = [after?.metric, loop.measured?.metric];
  if (value === void 0 || best === void 0)
    return rejected(`the metric could not be read
${after?.metricError ?? ""}`);
  const { minGain = 0 } = options;
  if (gain(options, value, best) > minGain) return void 0;
  return rejected(`${value} does not beat ${best}${minGain > 0 ? ` by more than ${minGain}` : ""}`);
}
function couldBeSkipped({ loop, claim }, { changed, before }) {
  return !changed && (claim.heard === 0 || setupTrouble(before ?? loop.measured) !== void 0);
}

// src/render/words.ts
function plural(count2, noun, nouns = `${noun}s`) {
  return `${count2} ${count2 === 1 ? noun : nouns}`;
}
function dollars(amount) {
  return `$${amount.toFixed(amount > 0 && amount < 0.1 ? 4 : 2)}`;
}
function utcTime(milliseconds) {
  return `${new Date(milliseconds).toISOString().slice(0, 16).replace("T", " ")} UTC`;
}
function paragraphs(...parts) {
  return parts.filter(Boolean).join("\n\n");
}
function bullets(items) {
  return items.map((item) => `- ${item}`).join("\n");
}
function table(titles, rows) {
  return [titles, titles.map(() => "---"), ...rows].map((row) => `| ${row.join(" | ")} |`).join("\n");
}
function firstLine(text) {
  return text.trim().split("\n", 1)[0] ?? "";
}
function link(label, url) {
  return url ? `[${label}](${url})` : label;
}
function stateUrl(loop, repoUrl, path) {
  return repoUrl && !loop.workflow.stateStore ? `${repoUrl}/blob/${STATE_BRANCH}/${path}` : void 0;
}
function historyPlace(loop, repoUrl) {
  const { stateStore, file } = loop.workflow;
  if (!stateStore) return link("the state branch", stateUrl(loop, repoUrl, `history/${loop.id}`));
  const runs = link("this workflow", repoUrl && `${repoUrl}/actions/workflows/${encodeURIComponent(file)}`);
  return `the newest artifact of ${runs}, a git bundle, under \`history/${loop.id}\``;
}
function addressed({ startedBy }, text) {
  return startedBy && /^[\w.-]+$/.test(startedBy) ? `@${startedBy} ${text}` : text;
}
function titleOf(loop) {
  return `${plainLine(firstLine(optionsOf(loop).prompt), 80)} (${loop.id})`;
}

// src/render/round.ts
var REPLY_BYTES = 32e3;
var LISTED = 200;
var SET_ASIDE_WORDS = {
  failed: "the round failed",
  conflict: "they conflict with a push made meanwhile",
  rewound: "the branch was rewritten meanwhile",
  deleted: "the branch was deleted meanwhile",
  refused: "the push was refused",
  rejected: "they were no gain",
  markers: "conflict markers were left in them",
  merged: "the pull request was merged meanwhile",
  secret: "they held a secret",
  unapproved: "nothing had been approved"
};
function whySetAside({ cause, detail }) {
  return cause === "rejected" && detail ? firstLine(detail) : SET_ASIDE_WORDS[cause];
}
function whatItDid(round) {
  if (round.failure) return `Failed. ${firstLine(round.failure.message)}`;
  if (round.summary) return round.summary;
  if (round.change) return `Changed ${plural(round.change.files, "file")}`;
  if (round.findings && found(round.findings) > 0)
    return `Reported ${plural(found(round.findings), "finding")}`;
  if (round.actions) return `Took ${plural(round.actions, "action")}`;
  const hasWorkLeft = round.asked || round.proposed || round.check === "failed";
  return isEmpty(round) && !hasWorkLeft ? "Nothing to do" : "No change";
}
function roundLine(round) {
  const remarks = [
    round.asked && "asked a question",
    round.proposed && `made ${plural(round.proposed, "proposal")}`,
    round.inProgress && "work in progress elsewhere",
    round.setAside && `edits ${round.setAside.dropped ? "dropped" : "set aside"}: ${whySetAside(round.setAside)}`,
    round.mergedBase && "merged the base",
    round.tooLarge && `too large, so left out: ${round.tooLarge.slice(0, 3).join(", ")}`,
    round.undone && `protected, so undone: ${round.undone.slice(0, 3).join(", ")}`,
    round.withheld && `its reply and report ${round.withheld === "secret" ? "held a secret" : "were refused"}`,
    round.unreported && !round.withheld && "no report",
    round.reportError && "its report could not be read"
  ].filter(Boolean);
  return whatItDid(round).replace(/\s+/g, " ") + (remarks.length > 0 ? ` (${remarks.join("; ")})` : "");
}
function measuredRoundLine(round) {
  const { check, metric, setAside } = round;
  if (setAside?.cause === "rejected") return roundLine(round);
  return [roundLine(round), check && `check ${check}`, metric !== void 0 && `metric ${metric}`].filter(Boolean).join("; ");
}
function fixerHint(round) {
  return round.failure?.kind === "exit" && round.setAside ? "The command made edits and then exited non-zero. If that is normal for it, end `run` with `|| true`." : void 0;
}
function secretHint(rounds) {
  const last = rounds.findLast(heldSecret);
  return last && `A secret was found in round ${last.number}. If it is real, revoke it.`;
}
function commitMessage({ loop, claim }, { report }) {
  const subject = plainLine(report?.summary ?? "", 72) || `Round ${claim.round} of ${loop.id}`;
  return `${subject}

Untildone-Loop: ${loop.id}
Untildone-Round: ${claim.round}
`;
}
function roundRecord({ loop, claim }, { report, reportError, failure, reply, before, after }) {
  const section = (title, body) => body && `## ${title}

${body}`;
  const list = (items = []) => bullets(items.slice(0, LISTED).map((item) => inline(item, 1e3)));
  const findings = report?.findings?.map(
    ({ severity, title, fixed }) => `${severity}, ${fixed ? "fixed" : "open"}: ${title}`
  );
  return `${paragraphs(
    `# Round ${claim.round} of ${loop.id}`,
    report?.summary && inline(report.summary, 1e3),
    section("Failure", failure && fenced(head(failure.message, REPLY_BYTES))),
    section("Unreadable report", reportError && inline(reportError, 2e3)),
    section("Findings", list(findings)),
    section("Actions", list(report?.actions)),
    section("Questions", list(report?.questions)),
    section("Proposals", list(report?.proposals)),
    section("Check before the round", before?.checkOutput && fenced(tail(before.checkOutput, REPLY_BYTES))),
    section("Check", after?.checkOutput && fenced(tail(after.checkOutput, REPLY_BYTES))),
    section("Metric", after?.metricError && fenced(head(after.metricError, REPLY_BYTES))),
    section("Reply", reply.trim() && fenced(tail(reply.trim(), REPLY_BYTES)))
  )}
`;
}

// src/loop/limits.ts
var ROUNDING = 1e-9;
function charged(loop) {
  return loop.rounds.slice(loop.reopened?.afterRound ?? 0);
}
function budgetLeft(loop) {
  const { maxCost } = optionsOf(loop);
  return maxCost && maxCost - sum(charged(loop), ({ costUsd }) => costUsd);
}
function cannotAffordRound(loop) {
  const left = budgetLeft(loop);
  const rounds = charged(loop).filter(({ costUsd }) => costUsd);
  if (left === void 0 || rounds.length === 0) return false;
  return left < ROUNDING || left + ROUNDING < sum(rounds, ({ costUsd }) => costUsd) / rounds.length;
}
function limitReached(loop, now) {
  if (loop.owedRound === nextRound(loop)) return void 0;
  if (loop.rounds.length >= capOf(loop)) return "safety-cap";
  if (cannotAffordRound(loop)) return "cost";
  const { maxDuration = Number.POSITIVE_INFINITY } = optionsOf(loop);
  return now - (loop.reopened?.at ?? loop.startedAt) >= maxDuration ? "duration" : void 0;
}
function reportedCost(result) {
  return result.costUsd ?? result.report?.costUsd;
}
function hidesItsCost(loop, { failure, reportError }) {
  if (failure?.kind === "missing" || failure?.kind === "setup") return false;
  const { agent } = optionsOf(loop);
  if (agent) return AGENTS_WITH_COST.includes(agent);
  return failure?.kind === "lost" || failure?.kind === "timeout" || reportError !== void 0;
}
function costOf(loop, result) {
  const costUsd = reportedCost(result);
  if (costUsd !== void 0 || !hidesItsCost(loop, result)) return { costUsd };
  const { maxCost, maxRounds } = optionsOf(loop);
  const dearest = Math.max(0, ...loop.rounds.map((round) => round.costUsd ?? 0));
  const estimate = dearest || maxCost && maxCost / maxRounds;
  return estimate ? { costUsd: estimate, costEstimated: true } : {};
}

export {
  basicAuth,
  secretsIn,
  maskStrings,
  FORMAT_VERSION,
  time,
  count,
  objectId,
  runRefSchema,
  CHECK_CONTEXT,
  readingSchema,
  isMeasured,
  reachesTarget,
  reportSchema,
  BLANK_REPORT,
  failureSchema,
  found,
  isSound,
  heldSecret,
  isEmpty,
  streak,
  sum,
  spellingSchema,
  SPELLINGS,
  optionsOf,
  whyNotRunnable,
  assertRunnable,
  overruled,
  withFlags,
  withRulesPinned,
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
  readClaimName,
  needsMeasuring,
  asMeasurement,
  withStartMeasured,
  setupTrouble,
  isGreen,
  hasFreshDecision,
  alreadyDone,
  rejectionOf,
  couldBeSkipped,
  budgetLeft,
  limitReached,
  reportedCost,
  costOf,
  plural,
  dollars,
  utcTime,
  paragraphs,
  bullets,
  table,
  firstLine,
  link,
  stateUrl,
  historyPlace,
  addressed,
  titleOf,
  roundLine,
  measuredRoundLine,
  fixerHint,
  secretHint,
  commitMessage,
  roundRecord,
  require_node_crypto
};
