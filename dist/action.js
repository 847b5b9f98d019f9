import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import {
  BOARD_TITLE,
  plan,
  publish,
  work
} from "./chunks/chunk-ND6GEB5Z.js";
import {
  LineSplitter,
  TailBuffer,
  combined,
  createEngine,
  keyOf,
  workflowDeclaration
} from "./chunks/chunk-WKAK3BPC.js";
import {
  interruption
} from "./chunks/chunk-DVYZQZE3.js";
import "./chunks/chunk-2YVGD7BS.js";
import {
  parseDispatch
} from "./chunks/chunk-7A3GSDJP.js";
import "./chunks/chunk-5EVUN5D5.js";
import "./chunks/chunk-T4UASBEG.js";
import {
  findClaim
} from "./chunks/chunk-VNCZEU6X.js";
import {
  fixerHint,
  isReady,
  measuredRoundLine,
  progressReport,
  rulesSentence,
  statusSentence,
  wayOn
} from "./chunks/chunk-KODVSXNP.js";
import "./chunks/chunk-7Q6QZ33C.js";
import {
  context,
  getInput,
  info,
  setFailed,
  setOutput,
  summary,
  warning
} from "./chunks/chunk-U7CCCLND.js";
import "./chunks/chunk-NWNAM22G.js";
import {
  forAnyLoop
} from "./chunks/chunk-56PGUQHU.js";
import {
  remoteOf
} from "./chunks/chunk-AOI6WSDF.js";
import {
  NO_LOOP_FILES,
  isLoopFileName
} from "./chunks/chunk-QL4LJOJY.js";
import {
  systemClock
} from "./chunks/chunk-GNAX6M26.js";
import "./chunks/chunk-RW4WQ3OF.js";
import {
  maskStrings,
  secretsIn
} from "./chunks/chunk-IISTXCFU.js";
import {
  GitHub,
  PAGE_SIZE,
  Refusal,
  isClosedToComments,
  tolerate
} from "./chunks/chunk-CIYAHS5S.js";
import "./chunks/chunk-YY32VP4F.js";
import {
  LEAST_WAIT,
  readInputs
} from "./chunks/chunk-G6TCMO5R.js";
import {
  historyPlace,
  link,
  paragraphs,
  titleOf
} from "./chunks/chunk-LX6DXOCZ.js";
import {
  CHECK_CONTEXT,
  coerce_exports,
  found,
  hasEnded,
  isOnPersonsPull,
  nextRound,
  readClaimName,
  threadsOf
} from "./chunks/chunk-JTYCPHER.js";
import "./chunks/chunk-PP7YTY75.js";
import "./chunks/chunk-4VUFJ6DL.js";
import {
  LABEL,
  LOOP_FILES_FOLDER
} from "./chunks/chunk-5VC3FAOP.js";
import "./chunks/chunk-XRKJTBLY.js";
import {
  assertRunnable,
  optionsOf
} from "./chunks/chunk-ZR3PKP5C.js";
import "./chunks/chunk-65N34TWY.js";
import {
  publicName
} from "./chunks/chunk-P73CZCWG.js";
import {
  byteLength,
  cleanText,
  fenced,
  head,
  inline,
  logText,
  quoted
} from "./chunks/chunk-DZNQ67PP.js";
import {
  DAY,
  MINUTE
} from "./chunks/chunk-6POV473S.js";
import {
  PassingError,
  UsageError,
  UserError,
  array,
  boolean,
  literal,
  looseObject,
  messageOf,
  number,
  object,
  string,
  union,
  unknown,
  url
} from "./chunks/chunk-ABYEIU6F.js";
import "./chunks/chunk-K5Q5QNMK.js";

// src/action/run.ts
import { mkdtemp, rm } from "node:fs/promises";
import { join as join2 } from "node:path";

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

// src/action/connect.ts
import { join, resolve } from "node:path";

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
var DECIMAL = new Intl.NumberFormat("en-US", { useGrouping: false, maximumFractionDigits: 12 });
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
    `  y-axis "${axis}" ${range.map(DECIMAL.format).join(" --> ")}`,
    `  line [${values.map(DECIMAL.format).join(", ")}]`,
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
var PROMPT_BYTES = 2e3;
var BODY_BYTES = 6e4;
var GITHUB_LIMIT = 65536;
function pullBody(loop, repoUrl, current = "") {
  const ours = paragraphs(
    OPENING,
    `**${statusSentence(loop)}**`,
    quoted(optionsOf(loop).prompt, PROMPT_BYTES),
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
    quoted(optionsOf(loop).prompt, PROMPT_BYTES)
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
import { stripVTControlCharacters as stripVTControlCharacters2 } from "node:util";

// src/github/ci-log.ts
import { stripVTControlCharacters } from "node:util";
var LOG_BYTES = 3e3;
var TIMESTAMP = /^\uFEFF?\d{4}-\d\d-\d\dT[\d:.]+Z ?/;
async function logTail(log) {
  const end = new TailBuffer(LOG_BYTES);
  let upToError;
  const lines = new LineSplitter(LOG_BYTES / 2, (raw) => {
    const line = stripVTControlCharacters(raw.replace(TIMESTAMP, ""));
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
var statusSchema = object({ context: string(), state: text, status: text, description: text });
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
  const { title, summary: summary3, text: text2 } = check.output ?? {};
  return {
    ...ofJob(check),
    said: [title, summary3, text2].filter(Boolean).join("\n"),
    // An Actions job and its check run share their id.
    job: check.app?.slug === "github-actions" ? check.id : void 0
  };
}
function ofStatus({ context: context2, state, status, description }) {
  return { name: context2, outcome: state ?? status ?? UNFINISHED, said: description ?? "" };
}
var isPartOf = (check, run) => Boolean(check.check_suite) && check.check_suite?.id === run.check_suite_id;
function ofRun(run, checks) {
  const name = run.name ?? run.path ?? `run ${run.id}`;
  const signal2 = { name, outcome: outcomeOf(run), said: "", run: run.id };
  const jobs = checks.filter((check) => isPartOf(check, run)).map(ofCheck);
  const isTold = hasFailed(signal2) ? jobs.some(hasFailed) : signal2.outcome === "success" && jobs.length > 0;
  return isTold ? [] : [signal2];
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
    ...statuses.filter(({ context: context2 }) => context2 !== CHECK_CONTEXT).map(ofStatus)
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
async function readCi(github, commit, ownWorkflowFile) {
  const [checks, statuses, runs] = await Promise.all([
    listOf(github, "GET /commits/{commit}/check-runs", { commit }, "check_runs", checkRunSchema),
    listOf(github, "GET /commits/{commit}/status", { commit }, "statuses", statusSchema),
    listOf(github, "GET /actions/runs", { head_sha: commit }, "workflow_runs", workflowRunSchema)
  ]);
  const { state, failed } = judge({ checks, statuses, runs }, ownWorkflowFile);
  const jobs = await Promise.all(failed.slice(0, MOST_FAILURES).map((signal2) => failedJobs(github, signal2)));
  const shown = jobs.flat().slice(0, MOST_FAILURES);
  return { commit, state, failures: await Promise.all(shown.map((signal2) => describe(github, signal2))) };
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
async function failedJobs(github, signal2) {
  if (signal2.run === void 0) return [signal2];
  const jobs = await listOf(github, "GET /actions/runs/{id}/jobs", { id: signal2.run }, "jobs", jobSchema);
  const failed = (jobs ?? []).map(ofJob).filter(hasFailed);
  return failed.length > 0 ? failed : [signal2];
}
async function describe(github, signal2) {
  const { name, outcome, said, job } = signal2;
  const log = job && await github.download("GET /actions/jobs/{job}/logs", { job }).then(logTail).catch(() => "");
  return {
    name: head(name, NAME_BYTES),
    log: log || head(stripVTControlCharacters2(said), LOG_BYTES) || `It ended as ${outcome}, with no log to read.`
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
  async readCi({ workflow }, commit) {
    const ci = await readCi(this.#github, commit, workflow.file);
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
    import("./chunks/loop-file-R25CRGIZ.js")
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

// src/action/connect.ts
function resultFolderOf({ resultDir }, { workspace, temp }) {
  return resultDir ? resolve(workspace, resultDir) : join(temp, "untildone-result");
}
async function connect(runner, inputs, context2, scratch) {
  const { token, chainWithin, maxParallel } = inputs;
  const { ref, repoUrl, workspace } = context2;
  const github = new GitHub({ ...context2, token }, runner.clock, context2.defaultBranch);
  const remote = remoteOf(context2, token);
  const stateStore = inputs.stateStore === "artifact" ? inputs.stateStore : void 0;
  const openArtifacts = async (mirror, env) => {
    const { openArtifactStore } = await import("./chunks/artifact-store-QWFOOXIR.js");
    const { author } = remote;
    return openArtifactStore(context2, {
      github,
      mirror,
      env,
      author,
      scratch,
      log: runner.log,
      declaresLoops
    });
  };
  const engine = await createEngine({
    ...runner,
    remote,
    workspace,
    scratch,
    resultFolder: resultFolderOf(inputs, context2),
    token,
    clock: github.clock,
    installsAgents: true,
    dashboard: inputs.dashboard,
    openTransport: stateStore && openArtifacts
  });
  const workflow = { file: context2.workflowFile, chainWithin, maxParallel, stateStore };
  const writers = new Writers(github);
  let loopFolder;
  async function loopFiles() {
    loopFolder ??= await readLoopFiles(github, engine.mirror, LEAST_WAIT);
    return loopFolder;
  }
  async function declaresLoops() {
    return Boolean(inputs.loop.prompt) || (await loopFiles()).files.some(({ options }) => options.restart);
  }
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

// src/action/context.ts
import { posix } from "node:path";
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
    workflowFile: posix.basename(env.GITHUB_WORKFLOW_REF.replace(/(\.ya?ml)@.*/, "$1")),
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
import { posix as posix2 } from "node:path";
function declarationOf(inputs, workflowFile) {
  if (!inputs.prompt) return void 0;
  assertRunnable({ inputs, flags: {} });
  return workflowDeclaration(workflowFile, inputs.name ?? posix2.parse(workflowFile).name, inputs);
}
function triggerOf(inputs, context2) {
  const typed = inputs.command ?? context2.dispatchedCommand;
  if (typed) {
    const command = parseDispatch(typed);
    if (command.kind === "continue") return command;
    if (command.kind === "error") throw new UsageError(command.message);
    if (!context2.actor && ["start", "start-file", "ambiguous"].includes(command.kind))
      throw new UsageError("Only a person starts a loop, and a bot started this run.");
    if (context2.event === "workflow_dispatch") return { kind: "command", command };
    throw new UsageError(
      "`command` would be obeyed again on every event. Set it only for `workflow_dispatch`, or declare the loop with `prompt`."
    );
  }
  if (context2.event === "schedule") return { kind: "cron" };
  return { kind: context2.event === "workflow_dispatch" ? "manual" : "event" };
}
function requestOf(inputs, context2) {
  return {
    declaration: declarationOf(inputs.loop, context2.workflowFile),
    trigger: triggerOf(inputs, context2),
    actor: context2.actor
  };
}

// src/action/steps.ts
var NOTHING = { loops: [], faults: [], notes: [], ran: false, claim: void 0 };
function claimedFirst(loops, claim) {
  const rank = ({ id }) => claim && id === readClaimName(claim).loopId ? 0 : 1;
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
async function workStep(run, claim) {
  const ran = await work(run, claim);
  const claimed = findClaim(await run.store.latest(), claim);
  return { ...NOTHING, ran, loops: claimed ? [claimed.loop] : [] };
}
async function published(run, claim) {
  const { loopId, round } = readClaimName(claim);
  const { loops, ...outcome } = await publish(run, claim);
  const own = loops.find(({ id }) => id === loopId);
  return { ...NOTHING, ...outcome, loops: claimedFirst(loops, claim), round: own?.rounds[round - 1] };
}
function publishStep(run, claim) {
  return published(run, claim).catch((error) => {
    run.log.warning(
      "The result was not published. While its claim is current, `publish` can be run on it again."
    );
    throw error;
  });
}
async function allSteps(run, request) {
  const planned = await planStep(run, request);
  const { claim, notes, reply } = planned;
  if (!claim) return planned;
  const { ran } = await workStep(run, claim);
  const last = await published(run, claim);
  const others = planned.loops.filter(({ id }) => id !== readClaimName(claim).loopId);
  const { loops, faults } = combined([{ ...planned, loops: others }, last]);
  return { ...last, ran, notes, reply, faults, loops: claimedFirst(loops, claim) };
}

// src/action/run.ts
function taskOf(inputs, context2, secrets) {
  const { step } = inputs;
  if ("claim" in step) return (run) => (step.phase === "work" ? workStep : publishStep)(run, step.claim);
  for (const [key, value] of Object.entries(inputs.loop))
    secrets.assertNoneIn(String(value), `\`${publicName(key)}\``);
  secrets.assertNoneIn(inputs.command ?? context2.dispatchedCommand ?? "", "`command`");
  const request = requestOf(inputs, context2);
  return (run) => (step.phase === "plan" ? planStep : allSteps)(run, request);
}
async function serve(runner, secrets) {
  const inputs = readInputs(runner.input);
  const context2 = readContext(runner.env, runner.payload);
  const task = taskOf(inputs, context2, secrets);
  for (const notice of inputs.notices) runner.log.warning(notice);
  const scratch = await mkdtemp(join2(context2.temp, "untildone-"));
  try {
    const run = await connect(runner, inputs, context2, scratch);
    return { ...await task(run).finally(() => run.events?.close()), repoUrl: context2.repoUrl };
  } finally {
    await rm(scratch, { recursive: true, force: true });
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
    info: (text2) => runner.log.info(logText(mask(text2))),
    warning: (text2) => runner.log.warning(logText(mask(text2)))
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

// src/action/main.ts
var signal = interruption("The run was cancelled.");
var { outputs, summary: summary2, failure } = await runAction({
  env: process.env,
  payload: context.payload,
  input: getInput,
  clock: systemClock(signal),
  log: { info, warning },
  signal
});
for (const [name, value] of Object.entries(outputs)) setOutput(name, value);
if (failure) setFailed(failure);
await summary.addRaw(summary2, true).write();
