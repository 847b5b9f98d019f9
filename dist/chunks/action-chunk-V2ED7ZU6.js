import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import {
  readOptions,
  readValue,
  withLeastWait
} from "./action-chunk-J57X3KXK.js";
import {
  CLAIM_NAME,
  LOOP_ID,
  SPELLINGS,
  addressed,
  bullets,
  capOf,
  dollars,
  firstLine,
  fixerHint,
  found,
  hasEnded,
  hasFreshDecision,
  heldSecret,
  historyPlace,
  isEmpty,
  isGreen,
  isOnPersonsPull,
  isSound,
  limitReached,
  link,
  nextRound,
  optionsOf,
  paragraphs,
  plural,
  reachesTarget,
  reportedCost,
  require_node_crypto,
  roundLine,
  secretHint,
  spellingSchema,
  stateUrl,
  streak,
  streakRounds,
  sum,
  table,
  utcTime,
  whyNotRunnable
} from "./action-chunk-D73Y6DUQ.js";
import {
  EVENT_OPTIONS,
  LOOP_OPTIONS,
  MOST_ROUNDS,
  code,
  fencedInComment,
  inline,
  publicName
} from "./action-chunk-H4GMVAL4.js";
import {
  cleanText,
  duration,
  head,
  matching,
  nearest,
  onOrOff,
  oneOf,
  readNumber,
  text,
  wholeNumber
} from "./action-chunk-WBXFY2VI.js";
import {
  BRANCH_PREFIX,
  LOOP_FILES_FOLDER,
  patchFile,
  roundFile
} from "./action-chunk-6YNB45QV.js";
import {
  UsageError
} from "./action-chunk-ZVDX2PEW.js";
import {
  DAY,
  HOUR,
  MINUTE,
  formatDuration
} from "./action-chunk-VDO2RNLR.js";
import {
  __toESM
} from "./action-chunk-VUHUWH5F.js";

// src/loop/merging.ts
var MERGE_WAIT = 3 * DAY;
var KEPT_PULLS = 20;
function withoutPull(loop) {
  const pastPulls = loop.pull ? [loop.pull.number, ...loop.pastPulls ?? []].slice(0, KEPT_PULLS) : loop.pastPulls;
  return { ...loop, pull: void 0, pullOwed: void 0, ci: void 0, pastPulls };
}
function onFreshBranch(loop) {
  return {
    ...withoutPull(loop),
    branch: `${BRANCH_PREFIX}${loop.id}-after${loop.pull?.number}`,
    holdsBase: void 0
  };
}
function awaitsMerge(loop) {
  const { deliver, autoMerge } = optionsOf(loop);
  if (deliver !== "pr-per-round" || !(loop.pull || loop.pullOwed) || isOnPersonsPull(loop)) return false;
  const wasJustResumed = loop.streakFrom === loop.rounds.length;
  const isAskedFor = hasFreshDecision(loop) || loop.inbox.some(({ blocking }) => blocking || wasJustResumed);
  const isBlocked = loop.ci?.state === "failed" || autoMerge && loop.measured?.check === "failed";
  return !isAskedFor && !isBlocked;
}
function isReady(loop) {
  if (!isGreen(loop)) return false;
  if (optionsOf(loop).deliver === "pr-per-round") return true;
  return loop.status === "complete" && !loop.openFindings.some(({ severity }) => severity === "high");
}
function wantsAutoMerge(loop) {
  const isItsTurn = loop.status === "complete" || loop.status === "running" && !loop.claim && awaitsMerge(loop);
  return Boolean(optionsOf(loop).autoMerge && loop.pull) && !isOnPersonsPull(loop) && isItsTurn && isReady(loop);
}

// src/loop/progress.ts
var IDLE_ROUNDS = 3;
var IDLE_ROUNDS_WITH_METRIC = 5;
var RETURNS = 2;
function roundsToStall(loop) {
  return optionsOf(loop).metric ? IDLE_ROUNDS_WITH_METRIC : IDLE_ROUNDS;
}
function wentNowhere({ change, actions, inProgress, asked, proposed }) {
  return !(change || actions || inProgress || asked || proposed);
}
function isStalled(loop) {
  return optionsOf(loop).ending !== "count" && streak(streakRounds(loop), wentNowhere) >= roundsToStall(loop);
}
function returningRounds(loop) {
  const seen = /* @__PURE__ */ new Set();
  const returning = [];
  for (const { number, change } of loop.rounds) {
    if (!change) continue;
    if (seen.has(change.tree) && number > loop.streakFrom) returning.push(number);
    seen.add(change.fromTree).add(change.tree);
  }
  return returning;
}
function isOscillating(loop) {
  const returning = returningRounds(loop);
  return returning.length >= RETURNS && returning.at(-1) === loop.rounds.length;
}

// src/loop/transitions.ts
var CLAIM_SLACK = HOUR;
var KEPT_DECISIONS = 30;
var KEPT_REMARKS = 100;
var TROUBLE_BYTES = 4e3;
var REMARK_BYTES = 16e3;
var DECIDED_QUESTION_BYTES = 4e3;
var HELD = { status: "paused", reason: "requested" };
function longestRound({ setup, check, metric, timeout }) {
  return [setup, check, metric, "agent", check, metric].filter(Boolean).length * timeout;
}
function claimRound(loop, by, from, now) {
  const claim = {
    ...by,
    ...from,
    round: nextRound(loop),
    heard: loop.inbox.length,
    startedAt: now,
    expiresAt: now + longestRound(optionsOf(loop)) + CLAIM_SLACK
  };
  return { ...loop, claim, wokenAt: void 0 };
}
function halt(loop, verdict, now) {
  const halted = {
    ...loop,
    ...verdict,
    nextRunAt: void 0,
    wokenAt: void 0,
    stopRequested: void 0,
    pullClosed: void 0
  };
  if (hasEnded(halted)) return { ...halted, held: void 0, endedAt: now };
  if (verdict.reason === "requested") return halted;
  return { ...halted, asking: loop.asking ?? { round: loop.rounds.length, questions: [] } };
}
function pauseFor(loop, reason, trouble, now) {
  return halt(
    { ...loop, asking: { round: loop.rounds.length, questions: [], trouble: head(trouble, TROUBLE_BYTES) } },
    { status: "paused", reason },
    now
  );
}
function stop(loop, now) {
  if (hasEnded(loop) || loop.stopRequested) return loop;
  return loop.claim ? { ...loop, stopRequested: true } : halt(loop, { status: "stopped", reason: "requested" }, now);
}
function endWithPull(loop, now) {
  if (hasEnded(loop)) return loop;
  return loop.claim ? { ...loop, pullClosed: true } : halt(loop, { status: "stopped", reason: "pr-closed" }, now);
}
function goOn(loop, now) {
  const streakFrom = loop.status === "paused" ? loop.rounds.length : loop.streakFrom;
  const measured = loop.measured?.check === "failed" ? void 0 : loop.measured;
  const free = {
    ...loop,
    reason: void 0,
    asking: void 0,
    endedAt: void 0,
    streakFrom,
    measured
  };
  return loop.held ? halt(free, HELD, now) : { ...free, status: "running", nextRunAt: now };
}
function steer(loop, remark) {
  return { ...loop, inbox: [...loop.inbox, bounded(remark)].slice(-KEPT_REMARKS) };
}
function answer(loop, remark, now) {
  const { asking } = loop;
  if (!asking) return steer(loop, remark);
  const question = head(asking.questions.join("\n"), DECIDED_QUESTION_BYTES);
  const decisions = [...loop.decisions, { ...bounded(remark), round: asking.round, question }];
  const heard = question ? { ...loop, decisions: decisions.slice(-KEPT_DECISIONS) } : steer(loop, remark);
  return asking.proposals ? { ...heard, reason: "approval", asking: { ...asking, questions: [] } } : goOn(heard, now);
}
function bounded(remark) {
  return { ...remark, text: head(remark.text, REMARK_BYTES) };
}
function release(claimed, otherwise, now) {
  const loop = { ...claimed, claim: void 0 };
  if (loop.stopRequested) return stop({ ...loop, stopRequested: void 0 }, now);
  if (loop.pullClosed) return endWithPull(loop, now);
  const next = otherwise(loop);
  return next.held && next.status === "running" ? halt(next, HELD, now) : next;
}

// src/loop/quota.ts
var REFUSALS_TO_PAUSE = 5;
var FIRST_BACK_OFF = 15 * MINUTE;
function quotaRefusalIn(result) {
  const isFree = !result.changed && !result.heldSecret && !reportedCost(result) && !result.tokens;
  return result.failure?.kind === "quota" && isFree ? result.failure : void 0;
}
function quotaReturnsAt({ resetAt }, refusals, now) {
  const wait = resetAt === void 0 ? FIRST_BACK_OFF * 2 ** (refusals - 1) : resetAt - now;
  return now + Math.min(Math.max(wait, MINUTE), DAY);
}
function afterQuotaRefusal(loop, refusal, now) {
  const quotaRefusals = (loop.quotaRefusals ?? 0) + 1;
  return quotaRefusals < REFUSALS_TO_PAUSE ? { ...loop, quotaRefusals, nextRunAt: quotaReturnsAt(refusal, quotaRefusals, now) } : pauseFor({ ...loop, quotaRefusals: void 0 }, "quota", refusal.message, now);
}

// src/loop/convergence.ts
function isClean(round) {
  return round.findings ? found(round.findings) === 0 : isEmpty(round);
}
function isLowOnly({ findings }) {
  return findings !== void 0 && findings.low > 0 && findings.low === found(findings);
}
function isPlateau(rounds) {
  const last = rounds.at(-1);
  if (!last?.findings || last.findings.unfixedHigh > 0 || last.approved) return false;
  const before = rounds.slice(0, -1).findLast((round) => round.findings && !round.failure)?.findings;
  return before !== void 0 && found(last.findings) >= found(before);
}

// src/loop/stop-rules.ts
var FAILURES_TO_PAUSE = 3;
var EMPTY_ROUNDS_WITH_NO_RULE = 2;
var TABLE = [
  ["stopped", "requested", ({ loop }) => loop.stopRequested],
  ["stopped", "pr-closed", ({ loop }) => loop.pullClosed],
  ["hil:pending", "question", ({ round, limit }) => round.asked && !limit],
  ["hil:pending", "approval", ({ round, limit }) => Boolean(round.proposed) && !limit],
  ["complete", "phrase", ({ proven, round }) => proven && round.saidPhrase],
  ["complete", "check", ({ proven, options }) => proven && options.untilCheck],
  ["complete", "target", ({ proven, options, loop }) => proven && reachesTarget(options, loop.measured)],
  ["complete", "empty-round", ({ proven, options, round }) => proven && options.tillend && isEmpty(round)],
  [
    "complete",
    "empty-round",
    ({ proven, options, recent }) => proven && options.ending === "open" && streak(recent, isEmpty) >= EMPTY_ROUNDS_WITH_NO_RULE
  ],
  ["complete", "clean", ({ proven, options, round }) => proven && options.converge && isClean(round)],
  ["complete", "signal", ({ proven, options, round }) => proven && options.converge && round.converged],
  ["complete", "low-only", ({ proven, options, round }) => proven && options.converge && isLowOnly(round)],
  ["complete", "plateau", ({ proven, options, recent }) => proven && options.converge && isPlateau(recent)],
  [
    "complete",
    "count",
    ({ options, limit, round }) => options.ending !== "rule" && limit === "safety-cap" && !round.failure
  ],
  ["capped", "safety-cap", ({ limit }) => limit === "safety-cap"],
  ["capped", "cost", ({ limit }) => limit === "cost"],
  ["capped", "duration", ({ limit }) => limit === "duration"],
  ["paused", "setup", ({ round, loop }) => round.failure?.kind === "missing" || loop.measured?.checkMissing],
  ["paused", "push-refused", ({ round }) => round.setAside?.cause === "refused"],
  ["paused", "secret", ({ round }) => heldSecret(round)],
  ["paused", "failures", ({ recent }) => failureStreak(recent) >= FAILURES_TO_PAUSE],
  ["paused", "stalled", ({ loop }) => isStalled(loop)],
  ["paused", "oscillating", ({ loop }) => isOscillating(loop)],
  ["paused", "requested", ({ loop }) => loop.held]
];
function failureStreak(rounds) {
  return streak(rounds, (round) => round.failure !== void 0);
}
function verdictAfter(loop, round, now) {
  const facts = {
    loop,
    round,
    options: optionsOf(loop),
    recent: streakRounds(loop),
    limit: limitReached(loop, now),
    proven: isSound(round) && isGreen(loop)
  };
  const row = TABLE.find(([, , holds]) => holds(facts));
  return row ? { status: row[0], reason: row[1] } : { status: "running" };
}

// src/render/status.ts
var STATUS_WORDS = {
  running: "is running",
  "hil:pending": "is waiting",
  paused: "is paused",
  complete: "is complete",
  capped: "did not finish",
  stopped: "was stopped"
};
var REASON_WORDS = {
  requested: () => "a person asked for that",
  "pr-closed": (loop) => `its pull request was ${isOnPersonsPull(loop) ? "merged or " : ""}closed`,
  secret: (loop) => `round ${loop.rounds.length} wrote a secret`,
  conflict: () => "the base conflicts with its branch in a protected path",
  merge: () => `its pull request has waited ${formatDuration(MERGE_WAIT)} to be merged`,
  question: (loop) => `round ${loop.rounds.length} asked a question`,
  approval: (loop) => `round ${loop.rounds.length} made proposals`,
  phrase: (loop) => `round ${loop.rounds.length} ended with the phrase`,
  check: (loop) => loop.rounds.length > 0 ? "the check passes" : "the check already passes, so no agent was started",
  target: (loop) => `the metric has reached its target of ${optionsOf(loop).target}`,
  stalled: (loop) => `${roundsToStall(loop)} rounds in a row kept no change and took no action`,
  oscillating: (loop) => `it is going in circles, as rounds ${returningRounds(loop).slice(-2).join(" and ")} each took the branch back to how it had been`,
  clean: (loop) => `round ${loop.rounds.length} found no issues`,
  signal: (loop) => `round ${loop.rounds.length} reported that the work has converged`,
  "low-only": (loop) => `round ${loop.rounds.length} found only low-severity issues`,
  plateau: (loop) => `it reached a plateau, as round ${loop.rounds.length} found no fewer issues than the one before`,
  "workflow-gone": () => "its workflow is gone",
  "empty-round": (loop) => `round ${loop.rounds.length} found nothing left to do`,
  count: (loop) => `it ran its ${plural(loop.rounds.length, "round")}`,
  "safety-cap": (loop) => `it reached its cap of ${plural(capOf(loop), "round")}`,
  cost: (loop) => `what is left of its ${dollars(optionsOf(loop).maxCost ?? 0)} would not pay for another round`,
  duration: (loop) => `it reached its time limit of ${formatDuration(optionsOf(loop).maxDuration ?? 0)}`,
  quota: () => `the agent was refused for quota ${REFUSALS_TO_PAUSE} times in a row`,
  failures: () => `${FAILURES_TO_PAUSE} rounds in a row failed`,
  setup: () => "something that it needs is missing or broken",
  "push-refused": () => "its push was refused"
};
function whatRunsNext(loop) {
  const round = `round ${nextRound(loop)} of at most ${capOf(loop)}`;
  if (loop.claim) return `${round} began at ${utcTime(loop.claim.startedAt)}`;
  if (awaitsMerge(loop)) return `${round} waits for its pull request to be merged`;
  const cause = loop.quotaRefusals ? ", when the agent's quota should be back" : "";
  return `${round} is due at ${utcTime(loop.nextRunAt ?? loop.startedAt)}${cause}`;
}
function whyItStands(loop) {
  return loop.reason ? REASON_WORDS[loop.reason](loop) : whatRunsNext(loop);
}
function statusSentence(loop) {
  return `Loop ${loop.id} ${STATUS_WORDS[loop.status]}: ${whyItStands(loop)}.`;
}
function totalsSentence({ rounds }) {
  const lines = `+${sum(rounds, ({ change }) => change?.added)} \u2212${sum(rounds, ({ change }) => change?.removed)} lines`;
  const failed = rounds.filter((round) => round.failure).length;
  const commits = rounds.filter((round) => round.change).length;
  const findings = sum(rounds, (round) => round.findings && found(round.findings));
  const fixed = sum(rounds, ({ findings: findings2 }) => findings2?.fixed);
  const bySeverity = ["high", "medium", "low"].map((severity) => `${sum(rounds, ({ findings: findings2 }) => findings2?.[severity])} ${severity}`).join(", ");
  const tokens = sum(rounds, (round) => round.tokens);
  const parts = [
    plural(rounds.length, "round") + (failed ? ` (${failed} failed)` : ""),
    commits ? `${plural(commits, "commit")} (${lines})` : "no change",
    findings > 0 && `${plural(findings, "issue")} found (${bySeverity}), ${fixed} fixed`,
    rounds.some(({ costUsd }) => costUsd !== void 0) && `${rounds.some((round) => round.costEstimated) ? "about " : ""}${dollars(sum(rounds, ({ costUsd }) => costUsd))} spent`,
    tokens > 0 && `${tokens.toLocaleString("en-US")} tokens`
  ];
  return `In all: ${parts.filter(Boolean).join(", ")}.`;
}

// src/action/inputs.ts
var ACTION_OPTIONS = {
  token: { kind: text("token"), help: "The token for the API and for git." },
  command: { kind: text("command"), help: "A command. By default, the dispatch's `command` input." },
  commentCommands: {
    kind: onOrOff,
    help: "Whether this workflow starts loops from comments. By default it does, unless `prompt` is set."
  },
  phase: {
    kind: oneOf(["all", "plan", "work", "publish"]),
    help: "The part of a run that this step does. Separate jobs keep the agent away from the write token."
  },
  claim: {
    kind: matching(CLAIM_NAME, "claim", "the `claim` output of `plan`"),
    help: "For `work` and `publish`: the `claim` output of `plan`."
  },
  resultDir: {
    kind: text("folder"),
    help: "Where `work` leaves its result for `publish`. By default, `untildone-result` in the runner's temporary folder."
  },
  stateStore: {
    kind: oneOf(["branch", "artifact"]),
    help: "Where the state is kept: on the branch `untildone-state`, or as a workflow artifact."
  },
  chainWithin: {
    kind: duration(0),
    help: "A round due within this time gets a run dispatched for it. Later ones, and all with 0, are left to cron."
  },
  maxParallel: { kind: wholeNumber(1, 100), help: "How many rounds may run at once in the repository." },
  ...EVENT_OPTIONS,
  statusIssue: { kind: onOrOff, help: "Keep one issue that lists every loop." }
};
var LEAST_WAIT = MINUTE;
function stepOf({ phase = "all", claim }) {
  if (phase === "all" || phase === "plan") {
    if (claim)
      throw new UsageError(
        "`claim` is only for `phase: work` and `phase: publish`. Set `phase`, or leave `claim` out."
      );
    return { phase };
  }
  if (claim) return { phase, claim };
  throw new UsageError(
    `\`phase: ${phase}\` needs \`claim\`. Pass it the \`claim\` output of \`plan\`, and skip it when that is empty.`
  );
}
function unheeded({ phase }, loop) {
  const names = Object.keys(loop).map((key) => `\`${publicName(key)}\``);
  if (phase === "all" || phase === "plan" || names.length === 0) return [];
  return [`Only \`plan\` reads a loop's options, so this step ignores ${names.join(", ")}.`];
}
function readInputs(input) {
  const action = readOptions(ACTION_OPTIONS, input);
  const loop = withLeastWait(readOptions(LOOP_OPTIONS, input), LEAST_WAIT);
  const { token, command, chainWithin = 15 * MINUTE, maxParallel = 3 } = action.value;
  const { stateStore = "branch", statusIssue = false, eventsUrl, eventsToken } = action.value;
  if (!token)
    throw new UsageError(
      "`token` is empty. Leave it out to use the workflow's own, or check the secret's name."
    );
  if (stateStore === "artifact" && (action.value.phase ?? "all") !== "all")
    throw new UsageError(
      "`state-store: artifact` needs `phase: all`. Use one job with a `concurrency` group, or `state-store: branch`."
    );
  const step = stepOf(action.value);
  return {
    step,
    resultDir: action.value.resultDir,
    token,
    command,
    commentCommands: action.value.commentCommands ?? !loop.value.prompt,
    chainWithin,
    maxParallel,
    stateStore,
    statusIssue,
    dashboard: eventsUrl ? { url: eventsUrl, token: eventsToken } : void 0,
    loop: loop.value,
    notices: [...action.notices, ...loop.notices, ...unheeded(step, loop.value)]
  };
}

// src/action/task.ts
var NOTHING = { loops: [], faults: [], notes: [], ran: false, claim: void 0 };

// src/render/outcome.ts
function startToEnd(name, start2, end) {
  if (start2 === void 0 && end === void 0) return [];
  return [`${name}: ${start2 ?? "unknown"} \u2192 ${end ?? "not measured"}.`];
}
function outcomeSentence({ baseline, measured, rounds }, repoUrl) {
  const counts = rounds.flatMap((round) => round.findings && !round.failure ? [found(round.findings)] : []);
  const last = rounds.at(-1);
  if (counts.length > 0 && last && !last.findings && isEmpty(last)) counts.push(0);
  const commit = measured && link(measured.commit.slice(0, 7), repoUrl && `${repoUrl}/commit/${measured.commit}`);
  return [
    ...startToEnd("Check", baseline?.check, measured?.check),
    ...startToEnd("Metric", baseline?.metric, measured?.metric),
    ...counts.length > 1 ? startToEnd("Findings", counts[0], counts.at(-1)) : [],
    ...commit ? [`${measured.check === "passed" ? "Verified" : "Measured"} on ${commit}.`] : []
  ].join(" ");
}
var CI_WORDS = {
  passed: "CI passed on the last commit.",
  failed: "CI failed on the last commit.",
  pending: "CI had not finished on the last commit.",
  held: 'CI is held on the last commit, so it is neither green nor red. To run it, press "Approve workflows to run".',
  none: "No CI ran on the last commit, so it is neither green nor red.",
  unknown: "CI could not be read. Give the job `checks: read`, `statuses: read` and `actions: read`."
};
function ciSentence(loop) {
  if (!loop.pull) return void 0;
  const words = loop.ci ? CI_WORDS[loop.ci.state] : "CI has yet to report on the last commit.";
  const willMerge = loop.status === "complete" && wantsAutoMerge(loop);
  return willMerge ? `${words} The pull request is merged if CI passes within ${formatDuration(MERGE_WAIT)}.` : words;
}

// src/render/rounds-table.ts
var FIRST_ROWS = 3;
var LAST_ROWS = 27;
function linksOf(loop, round, repoUrl) {
  const commit = round.change?.commit;
  const stored = (label, path) => {
    const url = stateUrl(loop, repoUrl, path);
    return url && link(label, url);
  };
  const links = [
    commit && link(commit.slice(0, 7), `${repoUrl}/commit/${commit}`),
    round.setAside && !round.setAside.dropped && stored("patch", patchFile(loop.id, round.number)),
    stored("details", roundFile(loop.id, round.number)),
    round.runUrl && link("run", round.runUrl)
  ];
  return links.filter(Boolean).join(" \xB7 ");
}
function columnsOf(loop, repoUrl) {
  return [
    ["Round", ({ number }) => number],
    ["What happened", (round) => inline(roundLine(round))],
    ["Found", ({ findings }) => findings && found(findings)],
    ["High", ({ findings }) => findings?.high],
    ["Medium", ({ findings }) => findings?.medium],
    ["Low", ({ findings }) => findings?.low],
    ["Fixed", ({ findings }) => findings?.fixed],
    ["Lines", ({ change }) => change && `+${change.added} \u2212${change.removed}`],
    ["Check", ({ check }) => check],
    ["Metric", ({ metric }) => metric],
    [
      "Cost",
      ({ costUsd, costEstimated }) => costUsd === void 0 ? void 0 : `${costEstimated ? "\u2248" : ""}${dollars(costUsd)}`
    ],
    ["Links", (round) => repoUrl && linksOf(loop, round, repoUrl)]
  ];
}
function roundsTable(loop, repoUrl) {
  const { rounds } = loop;
  if (rounds.length === 0) return void 0;
  const hidden = Math.max(0, rounds.length - FIRST_ROWS - LAST_ROWS);
  const shown = rounds.toSpliced(FIRST_ROWS, hidden);
  const columns = columnsOf(loop, repoUrl).filter(
    ([, cell]) => shown.some((round) => cell(round) !== void 0)
  );
  const rows = shown.map((round) => columns.map(([, cell]) => cell(round) ?? ""));
  if (hidden > 0) {
    const rest = link(plural(hidden, "more round"), stateUrl(loop, repoUrl, `history/${loop.id}`));
    rows.splice(FIRST_ROWS, 0, ["\u2026", rest, ...columns.slice(2).map(() => "")]);
  }
  const titles = columns.map(([title]) => title);
  return paragraphs(
    table(titles, rows),
    loop.workflow.stateStore && `Each round's details and patches are in ${historyPlace(loop, repoUrl)}.`
  );
}

// src/render/summary.ts
var LISTED = 15;
function openItems({ openFindings, asking, measured }) {
  const items = [
    ...measured?.checkOutput ? [firstLine(measured.checkOutput)] : [],
    ...(asking?.questions ?? []).map((question) => `Question: ${question}`),
    ...(asking?.proposals ?? []).map((proposal, at) => `Proposal ${at + 1}: ${proposal}`),
    ...openFindings.map(({ severity, title }) => `${severity}: ${title}`)
  ];
  return items.length > LISTED ? [...items.slice(0, LISTED), `and ${plural(items.length - LISTED, "more", "more")}`] : items;
}
function nextStep(loop) {
  if (loop.status === "capped") {
    const advice = optionsOf(loop).converge ? " The findings have not settled, so a smaller scope or a person's review may do more." : "";
    return `To go on with a fresh allowance, reply ${code(`/loop resume ${loop.id}`)}.${advice}`;
  }
  return loop.rounds.some((round) => round.change) ? `The work is on ${code(loop.branch)}, for you to review.` : void 0;
}
function progressReport(loop, repoUrl) {
  const open = openItems(loop);
  const last = loop.rounds.at(-1);
  return paragraphs(
    roundsTable(loop, repoUrl),
    totalsSentence(loop),
    outcomeSentence(loop, repoUrl),
    last && fixerHint(last),
    secretHint(loop.rounds),
    open.length > 0 && `Still open:
${bullets(open.map((item) => inline(item)))}`
  );
}
function summaryComment(loop, repoUrl) {
  return paragraphs(
    addressed(loop, `**${statusSentence(loop)}**`),
    progressReport(loop, repoUrl),
    ciSentence(loop),
    loop.undelivered && `The last round's push was refused. Later runs push it again, at no cost, once this is mended:
${fencedInComment(loop.rounds.at(-1)?.setAside?.detail ?? "")}`,
    nextStep(loop),
    loop.status === "stopped" && `To reopen it, reply ${code(`/loop resume ${loop.id}`)}.`
  );
}

// src/process/environment.ts
var RUNNER_ONLY = /^(?:INPUT_|ACTIONS_|GITHUB_(?:ENV|PATH|OUTPUT|STATE|STEP_SUMMARY)$)/;
var OTHER_REPOSITORY = /^GIT_(?:DIR|WORK_TREE|INDEX_FILE)$/;
function scrubbedEnvironment(env, token) {
  const kept = Object.entries(env).filter(
    ([name, value = ""]) => !RUNNER_ONLY.test(name) && !OTHER_REPOSITORY.test(name) && !(token && holdsToken(value, token))
  );
  return withWholeGitSettings(Object.fromEntries(kept));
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

// src/parse/command-flags.ts
var MOST_FOR_MAX = 50;
var UNIT = /^(?:seconds|secs|minutes?|mins?|hours?|days)$/i;
var minutesOrDuration = {
  ...duration(0),
  expects: "a number of minutes, or a duration such as 1h30m",
  read: (typed) => duration(readNumber(typed) === void 0 ? 0 : MINUTE, MINUTE).read(typed)
};
var SHORT_FORMS = [
  { name: "--times", key: "maxRounds", kind: wholeNumber(1, MOST_ROUNDS) },
  { name: "--repeat", key: "maxRounds", kind: wholeNumber(1, MOST_ROUNDS) },
  { name: "--maxruns", key: "maxRounds", kind: wholeNumber(1, MOST_ROUNDS) },
  { name: "--max", key: "maxRounds", kind: wholeNumber(1, MOST_FOR_MAX) },
  { name: "--every", key: "wait", kind: minutesOrDuration },
  { name: "--loop", key: "loop", kind: matching(LOOP_ID, "id", "a loop id, such as `fix-lint-3`") },
  { name: "--rep", key: "rep", kind: matching(/^[1-9]\d{0,8}$/, "n", "a round number, 1 or more") }
];
var FLAGS = [
  ...Object.entries(LOOP_OPTIONS).filter(([key]) => key !== "prompt").map(([key, { kind }]) => ({
    name: `--${publicName(key)}`,
    key,
    kind,
    anywhere: ["tillend", "until", "wait"].includes(key)
  })),
  ...SHORT_FORMS.map((form) => ({ ...form, anywhere: true }))
];
var BY_NAME = new Map(FLAGS.map((flag) => [flag.name, flag]));
var NAMES = [...BY_NAME.keys()];
function flagAt(words, at) {
  const flag = BY_NAME.get(typedName(words[at]));
  return flag && useOf(flag, words, at);
}
function typoAt(words, at) {
  const typed = typedName(words[at]);
  const flag = typed && !BY_NAME.has(typed) ? BY_NAME.get(nearest(typed, NAMES) ?? "") : void 0;
  return flag && useOf(flag, words, at);
}
function typedName(word) {
  return word?.flag ? `${word.flag.dashes === "-" ? "-" : "--"}${word.flag.name}` : "";
}
function canBeValue(word) {
  if (!word || BY_NAME.has(typedName(word))) return false;
  return !/^[-—–](?!\.?\d)/.test(word.text) || /\s/.test(word.text);
}
function useOf(flag, words, at) {
  const attached = words[at]?.flag?.attached;
  const next = words[at + 1];
  const alone = { flag, value: attached, width: 1 };
  if (attached || !flag.kind.placeholder || !canBeValue(next)) return alone;
  if (flag.name === "--every" && !flag.kind.read(next.value ?? "")) return alone;
  const unit = words[at + 2];
  const spelled = `${next.text} ${unit?.text}`;
  if (flag.kind.placeholder === "duration" && unit?.gap === " " && UNIT.test(unit.text) && flag.kind.read(spelled))
    return { flag, value: { ...next, text: spelled, value: spelled }, width: 3 };
  return { flag, value: next, width: 2 };
}

// src/parse/comment-lines.ts
var OPENING_FENCE = /^\s*(?:(?:[-*+]|\d+[.)]) +)?(`{3,}(?=[^`]*$)|~{3,})/;
var CLOSING_FENCE = /^(?:`+|~+)$/;
function commentLines(body) {
  let fence;
  return body.split("\n").map((text2) => {
    const trimmed = text2.trim();
    const wasOpen = fence !== void 0;
    if (fence === void 0) fence = OPENING_FENCE.exec(text2)?.[1];
    else if (trimmed.startsWith(fence) && CLOSING_FENCE.test(trimmed)) fence = void 0;
    const fenced = wasOpen || fence !== void 0;
    const quoted = !fenced && trimmed.startsWith(">");
    return { text: text2, fenced, quoted, content: quoted ? trimmed.replace(/^[>\s]+/, "") : trimmed };
  });
}

// src/parse/command-words.ts
var FLAG = /^(--|[—–-])([a-z][^\s=]*)(=|$)/i;
var OPENING_QUOTE = /^["“”„'‘’`]/;
var QUOTED = /^(?:["“”„](.*)["“”]|['‘’](.*)['‘’])$/s;
var HIDDEN = "_";
function splitWords(text2) {
  const visible = hideCode(text2);
  const find = {
    word: finder(visible, /\S/g),
    space: finder(visible, /\s/g),
    phraseEnd: finder(visible, /["“”\n]/g),
    doubleEnd: finder(visible, /(?<!\\)["“”](?!\S)|\n/g),
    singleEnd: finder(visible, /['‘’](?!\S)|\n/g)
  };
  function pastQuote(at, isValue) {
    const opener = visible.charAt(at);
    let close = visible.length;
    if (/["“”„]/.test(opener)) close = (isValue ? find.doubleEnd : find.phraseEnd)(at + 1);
    else if (isValue && /['‘’]/.test(opener)) close = find.singleEnd(at + 1);
    return close === visible.length || visible[close] === "\n" ? at : close;
  }
  const words = [];
  let end = 0;
  for (let start2 = find.word(0); start2 < text2.length; start2 = find.word(end)) {
    const gap = text2.slice(end, start2);
    const shape = FLAG.exec(visible.slice(start2, find.space(start2)));
    const before = words.at(-1)?.flag;
    const isValue = shape ? shape[3] === "=" : before !== void 0 && !before.attached;
    end = find.space(pastQuote(start2 + (shape?.[0].length ?? 0), isValue));
    words.push(toWord(text2.slice(start2, end), gap, shape, typedValue));
  }
  return words;
}
function joinWords(words) {
  return words.map(({ gap, text: text2 }) => gap + text2).join("").trim();
}
function toWord(text2, gap, shape, asValue) {
  const word = { text: text2, gap, value: asValue(text2) };
  if (!shape) return word;
  const [whole, dashes = "", name = "", equals] = shape;
  const attached = equals ? { attached: toWord(text2.slice(whole.length), "", null, asValue) } : {};
  return { ...word, flag: { dashes, name: name.toLowerCase(), ...attached } };
}
function typedValue(text2) {
  const ticks = /^`+/.exec(text2)?.[0];
  if (ticks) {
    const isClosed = text2.length > 2 * ticks.length && text2.endsWith(ticks);
    return isClosed ? text2.slice(ticks.length, -ticks.length).trim() : void 0;
  }
  const [, inDouble, inSingle] = QUOTED.exec(text2) ?? [];
  const bare = OPENING_QUOTE.test(text2) ? void 0 : text2;
  return (inDouble?.replaceAll('\\"', '"') ?? inSingle ?? bare)?.replace(/[“”„]/g, '"').replace(/[‘’]/g, "'").replace(/(?<!\S)[—–](?=[a-z])/gi, "--");
}
function finder(text2, pattern) {
  let found2 = -1;
  return (from) => {
    if (found2 < from) {
      pattern.lastIndex = from;
      found2 = pattern.exec(text2)?.index ?? text2.length;
    }
    return found2;
  };
}
function hideCode(text2) {
  return commentLines(text2).map((line) => line.fenced || line.quoted ? HIDDEN.repeat(line.text.length) : line.text).join("\n").split(/(\n[ \t]*\n)/).map(hideSpans).join("");
}
function hideSpans(paragraph) {
  const runs = [...paragraph.matchAll(/`+/g)];
  const spanEnds = /* @__PURE__ */ new Map();
  const nextEndByLength = /* @__PURE__ */ new Map();
  for (const { 0: ticks, index } of runs.toReversed()) {
    spanEnds.set(index, nextEndByLength.get(ticks.length));
    nextEndByLength.set(ticks.length, index + ticks.length);
  }
  let visible = "";
  for (const { index } of runs) {
    const end = spanEnds.get(index);
    if (end === void 0 || index < visible.length) continue;
    visible += paragraph.slice(visible.length, index) + HIDDEN.repeat(end - index);
  }
  return visible + paragraph.slice(visible.length);
}

// src/parse/command-layout.ts
var SLASH_COMMAND = /^\/[a-z][\w:-]*$/i;
var END_OF_FLAGS = /^(?:--|[—–])$/;
function layOut(words, spelling) {
  const layout = { uses: [], typos: [], strayCaps: [], prompt: "" };
  const taken = /* @__PURE__ */ new Set();
  function take(from, to, atEdge) {
    for (let at = from; at < to; at++) {
      const use = flagAt(words, at);
      const typo = atEdge ? typoAt(words, at) : void 0;
      if (typo) layout.typos.push({ typed: typedName(words[at]), meant: typo.flag.name });
      if (!use || !(atEdge || use.flag.anywhere)) continue;
      layout.uses.push(use);
      for (let offset = 0; offset < use.width; offset++) taken.add(at + offset);
      at += use.width - 1;
    }
  }
  let start2 = pastFlags(words, 0);
  if (spelling === "/repeat" && isCount(words, start2)) {
    layout.count = words[start2]?.text;
    taken.add(start2);
    start2 = pastFlags(words, start2 + 1);
  }
  take(0, start2, true);
  const first = words[start2]?.text ?? "";
  if (END_OF_FLAGS.test(first)) {
    taken.add(start2);
  } else if (SLASH_COMMAND.test(first)) {
    if (spelling !== "/repeat") take(start2, words.length, false);
  } else {
    const end = startOfLastFlags(words, start2);
    take(start2, end, false);
    take(end, words.length, true);
    const middle = words.slice(start2, end).map((_, offset) => flagAt(words, start2 + offset)?.flag.name ?? "");
    layout.strayCaps = [...new Set(middle.filter((name) => name.startsWith("--max-")))];
  }
  return { ...layout, prompt: joinWords(without(words, taken)) };
}
function pastFlags(words, from) {
  let at = from;
  while (words[at]?.flag) at += (flagAt(words, at) ?? typoAt(words, at))?.width ?? 1;
  return at;
}
function isCount(words, at) {
  const text2 = words[at]?.text ?? "";
  return /^[+-]?\d+$/.test(text2) || /^\d\S*$/.test(text2) && SLASH_COMMAND.test(words[at + 1]?.text ?? "");
}
function startOfLastFlags(words, from) {
  const runStarts = /* @__PURE__ */ new Set([words.length]);
  let earliest = words.length;
  for (let at = words.length - 1; at > from && earliest - at <= 3; at--) {
    const shape = words[at]?.flag;
    if (!shape) continue;
    const unknownWidth = !shape.attached && canBeValue(words[at + 1]) ? 2 : 1;
    const width = (flagAt(words, at) ?? typoAt(words, at))?.width ?? unknownWidth;
    if (!runStarts.has(at + width)) continue;
    runStarts.add(at);
    earliest = at;
  }
  return earliest;
}
function without(words, taken) {
  const kept = [];
  let widest = { gap: "", breaks: -1 };
  for (const [at, word] of words.entries()) {
    const breaks = word.gap.split("\n").length - 1;
    if (breaks > widest.breaks || breaks > 0 && breaks === widest.breaks)
      widest = { gap: word.gap, breaks };
    if (taken.has(at)) continue;
    kept.push({ ...word, gap: widest.gap });
    widest = { gap: "", breaks: -1 };
  }
  return kept;
}

// src/parse/command-options.ts
var COUNTS = ["--times", "--repeat"];
var EVERY_BY_DEFAULT = SPELLINGS["/mastermind:repeat"].wait;
function optionsOf2(layout, spelling) {
  const [typo] = layout.typos;
  if (typo) throw new UsageError(`${code(typo.typed, 80)} is not a flag. Did you mean \`${typo.meant}\`?`);
  const readings = layout.uses.map((use) => ({ ...use.flag, ...readUse(use) }));
  if (layout.count !== void 0) {
    const kind = wholeNumber(1, SPELLINGS[spelling].mostRounds);
    readings.push({
      name: spelling,
      key: "maxRounds",
      kind,
      anywhere: false,
      ...readValue(kind, spelling, layout.count)
    });
  }
  const tillend = readings.findLast(({ key }) => key === "tillend")?.value === true;
  const options = {};
  const notices = /* @__PURE__ */ new Map();
  for (const { name, key, value: value2, notices: own } of readings) {
    const ignored = whyIgnored(name, tillend);
    notices.set(name, ignored ? [ignored] : own);
    if (ignored) continue;
    options[key] = combined(key, options[key], value2);
    if (COUNTS.includes(name)) options.tillend = false;
  }
  const value = options;
  const { mostRounds } = SPELLINGS[spelling];
  if ((value.maxRounds ?? 0) > mostRounds) {
    options.maxRounds = mostRounds;
    notices.set(spelling, [
      `\`${spelling}\` runs at most ${mostRounds} rounds, so the cap is ${mostRounds}.`
    ]);
  }
  const strays = layout.strayCaps.map(
    (name) => `\`${name}\` is in the middle of the prompt, so it is only text. As a flag, it goes first or last.`
  );
  return { value, notices: [...[...notices.values()].flat(), ...strays] };
}
function continuationOf({ uses }) {
  const [loop, rep] = ["loop", "rep"].map((key) => uses.findLast(({ flag }) => flag.key === key));
  if (!loop && !rep) return void 0;
  if (!loop || !rep) throw new UsageError("`--loop` and `--rep` go together: `--loop <id> --rep <round>`.");
  return { loopId: String(readUse(loop).value), round: Number(readUse(rep).value) };
}
function orBadCommand(about, advice, read) {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof UsageError)) throw error;
    return { kind: "error", about, message: `${error.message} ${advice}`.trim() };
  }
}
function readUse({ flag: { name, kind }, value: word }) {
  if (!word && !kind.placeholder) return { value: true, notices: [] };
  if (!word && name === "--every") {
    const notice = `\`--every\` has no number of minutes after it, so it is ${formatDuration(EVERY_BY_DEFAULT)}.`;
    return { value: EVERY_BY_DEFAULT, notices: [notice] };
  }
  if (word && word.value === void 0)
    throw new UsageError(
      `The quote after \`${name}\` is not closed. Close it on the same line, with a space after it.`
    );
  const typed = word?.value?.trim();
  if (!typed)
    throw new UsageError(
      `\`${name}\` needs ${kind.expects}: type \`${name}=<${kind.placeholder ?? "true"}>\`.`
    );
  return readValue(kind, name, name === "--repeat" && typed === "0" ? "1" : typed);
}
function whyIgnored(name, tillend) {
  if (tillend && COUNTS.includes(name))
    return `\`${name}\` is ignored beside \`--tillend\`. To cap the rounds, use \`--maxruns\`.`;
  if (!tillend && name === "--maxruns")
    return "`--maxruns` is ignored without `--tillend`. To cap the rounds, use `--max-rounds`.";
  return void 0;
}
function combined(key, earlier, later) {
  if (Array.isArray(earlier) && Array.isArray(later)) {
    for (const item of later) earlier.push(item);
    return earlier;
  }
  const isCap = /^max[A-Z]/.test(key) && typeof earlier === "number" && typeof later === "number";
  return isCap ? Math.min(earlier, later) : later;
}

// src/parse/command-controls.ts
var FORMS = {
  status: "`/loop status [id]`",
  stop: "`/loop stop [id] [--now]`",
  pause: "`/loop pause [id]`",
  resume: "`/loop resume [id] [flags]`",
  answer: "`/loop answer <text>`",
  approve: "`/loop approve` for all proposals, or `/loop approve 1,3` for some",
  reject: "`/loop reject` to turn down all proposals, or `/loop approve 1,3` to keep some",
  help: "`/loop help`"
};
var NUMBER_OR_RANGE = /^#?(\d+)(?:[-–—]#?(\d+))?$/;
var HIGHEST_PROPOSAL = 999;
function controlWord(typed) {
  const word = plain(typed);
  return Object.hasOwn(FORMS, word) ? word : void 0;
}
function readControl(word, rest) {
  if (word === "help") return rest.trim() === "" ? { kind: "help" } : void 0;
  if (word === "answer") {
    const text2 = rest.trim();
    return text2 ? { kind: "answer", text: text2, ...idOf(text2.split(/\s/, 1)[0]) } : badControl(word, "The answer is missing.");
  }
  const words = splitWords(controlLines(word, rest));
  const idAt = word === "stop" && typedName(words[0]) === "--now" ? 1 : 0;
  const typedId = words[idAt]?.text ?? "";
  const id = word === "approve" && numberItems(typedId) ? {} : idOf(typedId);
  const control = readArguments(word, id.loopId ? words.toSpliced(idAt, 1) : words);
  return control && control.kind !== "error" ? { ...control, ...id } : control;
}
function readStartFile(rest) {
  const [first, ...words] = splitWords(controlLines("resume", rest));
  if (first?.flag || !areFlags(words)) return void 0;
  const name = (first?.text ?? "").replace(/[.!]{1,3}$/, "").replace(/^[`"'“‘](.*)[`"'”’]$/, "$1").replace(/^\.github\/loops\/|\.md$/gi, "");
  const read = readOnlyFlags(words, "start");
  return "kind" in read ? { ...read, about: "start" } : { kind: "start-file", name, flags: read.value, notices: read.notices };
}
function eachIsFlagOrValue(words) {
  return words.every((each, at) => each.flag ?? words[at - 1]?.flag);
}
function areFlags(words) {
  return eachIsFlagOrValue(words) || Boolean(words[0]?.flag && !layOut(words, "/loop").prompt);
}
function badControl(word, fault) {
  return { kind: "error", about: "control", message: `${fault} Type ${FORMS[word]}.` };
}
function readOnlyFlags(words, command = "resume") {
  return orBadCommand("control", "", () => {
    const layout = layOut(words, "/loop");
    const options = optionsOf2(layout, "/loop");
    const extra = continuationOf(layout) ? "--loop" : layout.prompt;
    if (extra)
      throw new UsageError(`\`${command}\` takes only flags, such as \`--max 5\`, not ${code(extra, 80)}.`);
    return options;
  });
}
function readArguments(word, words) {
  const typed = joinWords(words);
  if (word === "resume") {
    if (!areFlags(words)) return void 0;
    const read = readOnlyFlags(words);
    return "kind" in read ? read : { kind: "resume", flags: read.value, notices: read.notices };
  }
  if (word === "stop" && words.every((each) => plain(typedName(each)) === "--now" && !each.flag?.attached))
    return { kind: "stop", now: words.length > 0, bare: false };
  if (word !== "stop" && typed === "") return { kind: word };
  const items = numberItems(typed);
  if (word === "approve" || word === "reject") {
    if (plain(typed) === "all") return { kind: word };
    if (word === "approve" && plain(typed) === "none") return { kind: "reject" };
    if (word === "approve" && items) return approval(items);
  }
  const isMistake = eachIsFlagOrValue(words) || word === "reject" && items;
  return isMistake ? badControl(word, `\`${word}\` does not take ${code(typed, 80)}.`) : void 0;
}
function controlLines(word, rest) {
  const lines = rest.split("\n");
  const carriesOn = (line) => /^\s*(?:$|(?:--|[—–])[a-z])/.test(line) || word === "approve" && numberItems(line) !== void 0;
  const end = lines.findIndex((line, at) => at > 0 && !carriesOn(line));
  return (end < 0 ? lines : lines.slice(0, end)).join("\n");
}
function numberItems(typed) {
  const items = plain(typed.trim()).split(/[\s,&]+/).filter((item) => item !== "" && item !== "and");
  return items.length > 0 && items.every((item) => NUMBER_OR_RANGE.test(item)) ? items : void 0;
}
function approval(items) {
  const numbers = /* @__PURE__ */ new Set();
  for (const item of new Set(items)) {
    const [, from, to = from] = NUMBER_OR_RANGE.exec(item) ?? [];
    const [first, last] = [Number(from), Number(to)];
    if (first < 1 || last < first || last > HIGHEST_PROPOSAL)
      return badControl("approve", `${code(item, 80)} names no proposal.`);
    for (let number = first; number <= last; number++) numbers.add(number);
  }
  return { kind: "approve", numbers: [...numbers].sort((a, b) => a - b) };
}
function idOf(typed = "") {
  const id = plain(typed).replace(/^`(.*)`$/, "$1");
  return LOOP_ID.test(id) && /-\d+$/.test(id) ? { loopId: id } : {};
}
function plain(typed) {
  return typed.toLowerCase().replace(/[.!?:]{1,3}$/, "");
}

// src/parse/email-tail.ts
var LONGEST_SIGN = 250;
var MOST_WRAPPED_LINES = 3;
var DATE = /(?<!\d)(?:20\d\d(?!\d)|\d\d?[./]\d\d?[./]\d\d)/;
var TIME = /\d[:h]\d\d/;
var ADDRESS = /<\s?[^\s<>@]+@[^\s<>]+\s?>|\*{3}@\*{3}\.\*{3}/;
var GITHUB_ADDRESS = /\*{3}@\*{3}\.\*{3}|(?:notifications|noreply)@github\.com/;
var OPENER = /^(?:On|Am|Le|El|Il|Op|Em|Den|W dniu) /;
var WROTE = /wrote|schrieb|a écrit|escribió|ha scritto|schreef|escreveu|skrev|napisał|писал|写道|작성/;
var FOOTER = /^(?:Reply to this email directly(?:[,.]| or view|$)|You are receiving this because you|(?:Message ID: )?<?\*{3}@\*{3}\.\*{3}>?$)/;
var SIGNATURE_RULE = /^--[ \u00A0]$/;
var OUTLOOK_RULE = /^(?:_{8,}|-{3,} ?[\p{L}' ]+-{3,})$/u;
var FROM_HEADER = /^\**(?:From|Von|De|Da|Van|Från|Fra|Od|От|发件人|差出人)\s?[:：]/;
var SENT_HEADER = /^\**(?:Sent|Gesendet|Envoyé|Enviado(?: el)?|Inviato|Verzonden)\s?:/;
var DEVICE_SIGNATURE = /^(?:Sent from (?:my (?:iPhone|iPad|Android|BlackBerry|Galaxy|Samsung|Pixel|phone|mobile)(?: [A-Z\d]\w*| smartphone| phone| device)*|(?:Yahoo |Proton )?(?:Mail|Outlook|Gmail)(?: for \w+(?: \d+)?| Mobile)?)|Get Outlook for \w+|Von meinem \w+ gesendet|Envoyé de mon \w+|Enviado (?:desde mi|do meu) \w+)\.?(?: ?<\S+>)?$/;
function withoutEmailTail(lines) {
  const typed = [];
  let inOriginal = false;
  let resumeAt = 0;
  for (const [index, line] of lines.entries()) {
    if (index < resumeAt) continue;
    if (inOriginal && line.quoted) {
      if (!FOOTER.test(line.content)) continue;
      if (typed.some(hasContent)) break;
      resumeAt = indexFrom(lines, index, (next) => !next.quoted);
      continue;
    }
    const attribution = attributionLength(lines, index);
    if (attribution > 0) {
      inOriginal = true;
      resumeAt = indexFrom(lines, index + attribution, hasContent);
      if (!lines[resumeAt]?.quoted) break;
    } else if (startsTail(lines, index)) {
      if (line.quoted) dropLast(typed, (last2) => last2.quoted);
      dropLast(typed, (last2) => /^—?$/.test(last2.content));
      break;
    } else {
      typed.push(line);
    }
  }
  const last = typed.findLast(hasContent);
  const signed = last !== void 0 && !last.fenced && DEVICE_SIGNATURE.test(last.content);
  return signed ? typed.slice(0, typed.lastIndexOf(last)) : typed;
}
function attributionLength(lines, index) {
  const first = signAt(lines, index);
  if (!DATE.test(first)) return GITHUB_ADDRESS.test(first) && WROTE.test(first) && /:$/.test(first) ? 1 : 0;
  if (![OPENER, TIME, ADDRESS].some((sign) => sign.test(first))) return 0;
  let joined2 = first;
  for (let length = 1; length <= MOST_WRAPPED_LINES; length++) {
    if (/[:：]$/.test(joined2)) return isAttribution(joined2) ? length : 0;
    const next = signAt(lines, index + length);
    if (next === "" || DATE.test(next)) break;
    joined2 += ` ${next}`;
  }
  return 0;
}
function isAttribution(dated) {
  if (ADDRESS.test(dated))
    return WROTE.test(dated) || TIME.test(dated) && />\s?[:：]$|\*[:：]$/.test(dated);
  return OPENER.test(dated) && TIME.test(dated) && WROTE.test(dated);
}
function startsTail(lines, index) {
  const line = lines[index];
  if (!line || line.fenced) return false;
  if (SIGNATURE_RULE.test(line.text) || FOOTER.test(line.content)) return true;
  const [first = "", second = "", third = ""] = [0, 1, 2].map((offset) => signAt(lines, index + offset));
  if (OUTLOOK_RULE.test(first)) return FROM_HEADER.test(second || third);
  return FROM_HEADER.test(first) && (GITHUB_ADDRESS.test(first) || SENT_HEADER.test(second));
}
function signAt(lines, index) {
  const line = lines[index];
  return line && !line.fenced && line.content.length <= LONGEST_SIGN ? line.content : "";
}
function hasContent(line) {
  return line.content !== "";
}
function indexFrom(lines, start2, matches) {
  for (let index = start2; index < lines.length; index++) {
    const line = lines[index];
    if (line && matches(line)) return index;
  }
  return lines.length;
}
function dropLast(lines, matches) {
  lines.length = lines.findLastIndex((line) => !matches(line)) + 1;
}

// src/parse/quoted-question.ts
var SHORTEST_LONE_EXCERPT = 40;
var SHORTEST_ANSWERED_EXCERPT = 12;
var MOST_SEARCHES = 200;
var LIST_MARKER = /^(?:[-*+]|\d+\\?[.)])\s+(?:\[[ x]\]\s+)?/;
var CHOICE = /^[^\s?]+(?:\s+[^\s?]+){0,2}$/;
var UNSEEN = /<!--[^<>]*-->|<\/?(?:details|summary|sub|sup|br|b|i|code|kbd)\s?\/?>|\]\([^()\s]*\)|&#?\w+;/g;
function linesQuotingQuestion(reply, askedMarkdown) {
  const asked = commentLines(cleanText(askedMarkdown)).map((line) => line.content);
  const whole = asked.map(letters).join("");
  const listed = new Set(asked.filter(isChoice).map(letters));
  const known = /* @__PURE__ */ new Set(["", ...asked.filter((line) => !isChoice(line)).flatMap(sentences)]);
  const hasOwnWords = reply.some((line) => !line.quoted && line.content !== "");
  const shortestExcerpt = hasOwnWords ? SHORTEST_ANSWERED_EXCERPT : SHORTEST_LONE_EXCERPT;
  const quoting = /* @__PURE__ */ new Set();
  let searches = 0;
  const find = (key) => key.length >= shortestExcerpt && searches++ < MOST_SEARCHES ? whole.indexOf(key) : -1;
  let wrapsAt = -1;
  for (const line of reply) {
    const key = line.quoted ? letters(line.content) : "";
    const isWrapped = key !== "" && wrapsAt >= 0 && whole.startsWith(key, wrapsAt);
    const isKnown = line.quoted && sentences(line.content).every((sentence) => known.has(sentence));
    const at = isWrapped ? wrapsAt : find(key);
    if (at >= 0 || isKnown || isChoice(line.content) && listed.has(key)) quoting.add(line);
    wrapsAt = at >= 0 && !isKnown ? at + key.length : -1;
  }
  return quoting;
}
function isChoice(line) {
  return LIST_MARKER.test(line) && CHOICE.test(line.replace(LIST_MARKER, ""));
}
function sentences(line) {
  return seenText(line).split(/(?<=[.?!][*_]{0,2})\s/).map(withoutPunctuation);
}
function letters(line) {
  return withoutPunctuation(seenText(line));
}
function seenText(line) {
  return line.replace(new RegExp("\\p{Cf}|\\\\", "gu"), "").replace(LIST_MARKER, "").replace(UNSEEN, "");
}
function withoutPunctuation(text2) {
  return text2.replace(/[\s\p{P}`~|<>=+^$]/gu, "").toLowerCase();
}

// src/parse/reply.ts
var SLASH_COMMAND2 = /^\/(?!(?:tmp|usr|var|etc|opt|home|src|lib|bin)(?:\s|$))[a-z][\w:-]*(?:\s|$)/i;
var MENTION_OF_ANOTHER = /^@(?!(?:github-actions|untildone)(?![\w-])|types\/)[a-z\d]/i;
function typedText(body) {
  const lines = commentLines(cleanText(body));
  const typed = withoutEmailTail(lines);
  const text2 = typed.map((line) => line.text).join("\n");
  return typed.length === lines.length ? text2 : text2.trimEnd();
}
function readAnswer(body, askedMarkdown) {
  const lines = commentLines(typedText(body));
  const quoting = linesQuotingQuestion(lines, askedMarkdown);
  const own = lines.filter((line) => !quoting.has(line));
  const quotesQuestion = [...quoting].some((line) => line.content !== "");
  const opening = own.find((line) => line.content !== "" && (quotesQuestion || !line.quoted));
  if (opening && !opening.quoted && isForSomeoneElse(opening.content)) return void 0;
  return joined(own.map((line) => line.quoted ? line.content : line.text));
}
function isForSomeoneElse(opening) {
  return SLASH_COMMAND2.test(opening) || MENTION_OF_ANOTHER.test(opening);
}
function joined(lines) {
  return lines.join("\n").trim() || void 0;
}

// src/parse/command.ts
var CONTROL_COMMANDS = /* @__PURE__ */ new Map([
  ["/loop-status", "status"],
  ["/cancel-loop", "stop"]
]);
var BARE_STOP = /^(?:stop|enough|stop\s+here)[.!]*$/i;
var IN_BACKTICKS = "To use a flag as text in the prompt, put it in backticks.";
function parseComment(body) {
  const lines = commentLines(withPlainSpaces(typedText(body)));
  const own = lines.filter((line) => !line.quoted && line.content !== "");
  if (!own[0]) return void 0;
  if (own.length === 1 && BARE_STOP.test(own[0].content)) return { kind: "stop", now: false, bare: true };
  const text2 = lines.slice(lines.indexOf(own[0])).map((line) => line.text).join("\n");
  return ownCommand(text2) ?? otherCommand(text2);
}
function parseDispatch(typed) {
  const text2 = withPlainSpaces(cleanText(typed));
  return ownCommand(text2) ?? afterSpelling("/loop", text2);
}
function ownCommand(text2) {
  const [first, rest] = firstWord(text2);
  const control = CONTROL_COMMANDS.get(plain(first));
  if (control)
    return readControl(control, rest) ?? badControl(control, `${code(rest, 80)} is not a loop id.`);
  const spelling = spellingOf(first);
  return spelling && afterSpelling(spelling, rest);
}
function otherCommand(text2) {
  if (!SLASH_COMMAND.test(firstWord(text2)[0])) return void 0;
  const layout = layOut(splitWords(text2), "/loop");
  const repeats = layout.uses.some(
    ({ flag, value }) => flag.name === "--tillend" ? flag.kind.read(value?.value ?? "true")?.value !== false : flag.name === "--repeat" && /^[+-]?\d/.test(value?.value ?? "")
  );
  return repeats ? start(layout, "/loop", IN_BACKTICKS) : void 0;
}
function afterSpelling(spelling, text2) {
  const [first, rest] = firstWord(text2);
  const word = controlWord(first);
  const startsFile = spelling === "/loop" && plain(first) === "start";
  const control = startsFile ? readStartFile(rest) : word && readControl(word, rest);
  if (control) return control;
  const command = start(layOut(splitWords(text2), spelling), spelling, IN_BACKTICKS);
  const isAmbiguous = word && (command.kind === "start" || command.kind === "error");
  return isAmbiguous ? { kind: "ambiguous", word, asPrompt: command } : command;
}
function start(layout, spelling, advice) {
  return orBadCommand("start", layout.prompt === "" ? "" : advice, () => {
    const { value, notices } = optionsOf2(layout, spelling);
    const continuation = continuationOf(layout);
    if (continuation) return { kind: "continue", ...continuation };
    if (layout.prompt === "") return { kind: "usage", spelling };
    return { kind: "start", spelling, flags: { ...value, prompt: layout.prompt }, notices };
  });
}
function firstWord(text2) {
  const [whole = "", word = ""] = /^\s*(\S*)/.exec(text2) ?? [];
  return [word, text2.slice(whole.length)];
}
function spellingOf(word) {
  return spellingSchema.safeParse(word.toLowerCase()).data;
}
function withPlainSpaces(text2) {
  return text2.replace(/[\u00A0\u2007\u202F]/g, " ");
}

// src/phases/declaration.ts
var import_node_crypto = __toESM(require_node_crypto(), 1);
function hashOf({ prompt = "" }) {
  return (0, import_node_crypto.createHash)("sha256").update(prompt).digest("hex").slice(0, 16);
}
function workflowDeclaration(workflowFile, name, inputs) {
  return { key: `${workflowFile}:${name}`, name, promptHash: hashOf(inputs), inputs };
}
function fileDeclaration({ inputs }, { name, options, notices }) {
  return {
    key: `loop-file:${name.toLowerCase()}`,
    name,
    promptHash: hashOf(options),
    inputs,
    file: options,
    notices
  };
}
function startsLoopFiles(run, own) {
  return !own || run.startsFromComments;
}
async function restartingFiles(run) {
  const { files, broken } = await run.loopFiles();
  const problems = (restarting) => broken.filter(({ restarts }) => restarts === restarting).map(({ problem }) => problem);
  const found2 = { declarations: [], notes: problems(false), faults: problems(true) };
  for (const file of files.filter(({ options }) => options.restart)) {
    const problem = whyNotRunnable({ inputs: run.inputs, file: file.options, flags: {} });
    if (problem) found2.faults.push(cannotStart(file.name, problem));
    else found2.declarations.push(fileDeclaration(run, file));
  }
  return found2;
}
function cannotStart(name, problem) {
  return `${LOOP_FILES_FOLDER}/${name}.md cannot start. ${problem}`;
}

export {
  MERGE_WAIT,
  withoutPull,
  onFreshBranch,
  awaitsMerge,
  isReady,
  wantsAutoMerge,
  HELD,
  claimRound,
  halt,
  pauseFor,
  stop,
  endWithPull,
  goOn,
  steer,
  answer,
  release,
  quotaRefusalIn,
  quotaReturnsAt,
  afterQuotaRefusal,
  failureStreak,
  verdictAfter,
  whyItStands,
  statusSentence,
  totalsSentence,
  roundsTable,
  progressReport,
  summaryComment,
  scrubbedEnvironment,
  LEAST_WAIT,
  readInputs,
  readAnswer,
  parseComment,
  parseDispatch,
  workflowDeclaration,
  fileDeclaration,
  startsLoopFiles,
  restartingFiles,
  cannotStart,
  NOTHING
};
