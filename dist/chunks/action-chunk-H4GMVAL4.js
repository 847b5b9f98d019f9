import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import {
  CUT_MARK,
  GAP,
  argumentList,
  byteLength,
  decimal,
  defuseDirectives,
  defuseMarkup,
  defuseMentions,
  defuseWorkflowCommands,
  duration,
  globs,
  head,
  matching,
  onOrOff,
  oneOf,
  text,
  usDollars,
  webAddress,
  wholeNumber,
  withoutControls
} from "./action-chunk-WBXFY2VI.js";
import {
  MINUTE,
  SECOND
} from "./action-chunk-VDO2RNLR.js";
import {
  object
} from "./action-chunk-6ZWKDRTU.js";

// src/loop/agent-names.ts
var AGENT_NAMES = ["claude", "codex", "gemini", "opencode", "copilot"];
var AGENTS_WITH_COST = ["claude", "opencode"];

// src/loop/options.ts
var MOST_ROUNDS = 1e3;
var branchName = matching(/^(?!-)(?!.*\.\.)[^\s~^:?*[\\]+$/, "branch", "the name of a branch");
var LOOP_OPTIONS = {
  prompt: { kind: text("text"), help: "What the agent is asked to do in every round." },
  name: { kind: text("name"), help: "The first part of the loop's id." },
  tillend: { kind: onOrOff, help: "End after a round with no change, findings or actions." },
  converge: { kind: onOrOff, help: "End when findings are gone, are all low, or stop falling." },
  until: {
    kind: matching(/^.{1,200}$/, "phrase", "one line of at most 200 characters"),
    help: "End when the reply's last line is this phrase."
  },
  untilCheck: { kind: onOrOff, help: "End when the check passes." },
  target: { kind: decimal(), help: "End when the metric reaches this number." },
  maxRounds: {
    kind: wholeNumber(1, MOST_ROUNDS),
    help: "The cap on rounds or, with no stop rule, their count."
  },
  wait: { kind: duration(0), help: "The time from the end of one round to the start of the next." },
  agent: { kind: oneOf(AGENT_NAMES), help: "The coding agent that does a round." },
  model: { kind: matching(/^(?!-)\S+$/, "model", "a model's name"), help: "The agent's model." },
  agentArgs: { kind: argumentList, help: "More arguments for the agent's command line." },
  run: {
    kind: text("command"),
    help: "A shell command that does a round, in place of an agent. It gets the prompt on standard input."
  },
  setup: { kind: text("command"), help: "A shell command to run on the loop's branch before the agent." },
  check: { kind: text("command"), help: "A shell command that must exit with 0 before any stop rule holds." },
  metric: {
    kind: text("command"),
    help: "A shell command whose last line is a number. Only changes that improve it are kept."
  },
  direction: { kind: oneOf(["min", "max"]), help: "Whether a lower or a higher metric is better." },
  minGain: { kind: decimal(0), help: "A change must improve the metric by more than this." },
  protect: { kind: globs, help: "Paths that a round may not change." },
  requireApproval: { kind: onOrOff, help: "The agent proposes, and applies only what a person approved." },
  timeout: { kind: duration(SECOND), help: "The time limit for each command of a round." },
  maxCost: { kind: usDollars, help: "The most that all rounds together may cost, in US dollars." },
  maxDuration: { kind: duration(SECOND), help: "No round starts later than this after the loop began." },
  base: { kind: branchName, help: "The branch that the work starts from." },
  deliver: {
    kind: oneOf(["pr", "pr-per-round"]),
    help: "One pull request for the loop, or one for each round."
  },
  autoMerge: {
    kind: onOrOff,
    help: "Merge the bot's pull request once the repository's CI has passed on it."
  },
  restart: { kind: duration(MINUTE), help: "How often cron starts a declared loop or a loop file again." }
};
var EVENT_OPTIONS = {
  eventsUrl: { kind: webAddress, help: "Where to POST each of a loop's events, as JSON." },
  eventsToken: {
    kind: matching(/^[!-~]+$/, "token", "one word of plain ASCII"),
    help: "Sent with each event, in the header `x-monomind-token`."
  }
};
var givenOptionsSchema = object(
  Object.fromEntries(Object.entries(LOOP_OPTIONS).map(([key, { kind }]) => [key, kind.schema.optional()]))
);
function publicName(key) {
  return key.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);
}

// src/render/escape.ts
var LONGEST_SPAN_DELIMITER = 80;
var LONGEST_FENCE = 255;
var SPAN_OR_SPECIAL = /((?<=(?:^| )[("'*[]{0,3})`[^`]+`(?!`))|[`|]|\\(?![\w ])|\\(?=_)/g;
var BLOCK_OPENER = /^(?:(?=#{1,6}(?: |$)|>|[-+*](?: |$)|[-*_= ]+$|~~~|\[[ x]\] )|\d{1,9}(?=[.)](?: |$)))/i;
function inline(text2, maxBytes = 300) {
  return renderWithin(
    oneLine(text2),
    maxBytes,
    (line) => defuseWorkflowCommands(defuseProse(line)).replace(SPAN_OR_SPECIAL, (match, span) => span ? escapePipes(span) : `\\${match}`).replace(BLOCK_OPENER, "$&\\")
  );
}
function code(text2, maxBytes = 300) {
  const unbroken = withoutControls(text2).replace(/\n/g, " ").trim();
  return renderWithin(unbroken, maxBytes, (line) => {
    const { content, delimiter } = delimit(escapePipes(defuseDirectives(line)), 1, LONGEST_SPAN_DELIMITER);
    const padding = content.startsWith("`") || content.endsWith("`") ? " " : "";
    return defuseWorkflowCommands(delimiter + padding + content + padding + delimiter);
  });
}
function quoted(text2, maxBytes = 8e3) {
  const lines = withoutControls(text2).trimEnd().replace(/^\s*\n/, "");
  return renderWithin(
    lines,
    maxBytes,
    (part) => defuseWorkflowCommands(
      defuseProse(part).split("\n").map((line) => line === "" ? ">" : `> ${line}`).join("\n")
    )
  );
}
function fenced(text2) {
  const { content, delimiter } = delimit(text2, 3, LONGEST_FENCE);
  return `${delimiter}
${content}${content.endsWith("\n") ? "" : "\n"}${delimiter}`;
}
function fencedInComment(text2) {
  return fenced(defuseDirectives(withoutControls(text2)));
}
function plainLine(text2, maxChars) {
  const line = defuseWorkflowCommands(defuseMentions(defuseDirectives(oneLine(text2))));
  if (line.length <= maxChars) return line;
  if (maxChars < CUT_MARK.length) return "";
  const start = line.slice(0, maxChars - CUT_MARK.length);
  return start.replace(/[\uD800-\uDBFF]$/, "").trimEnd() + CUT_MARK;
}
function logText(text2) {
  return defuseWorkflowCommands(withoutControls(text2));
}
function oneLine(text2) {
  return withoutControls(text2).replace(/\s+/g, " ").trim();
}
function defuseProse(text2) {
  return defuseMarkup(defuseMentions(defuseDirectives(text2)));
}
function escapePipes(span) {
  return span.replaceAll("\\|", `\\${GAP}|`).replaceAll("|", "\\|");
}
function delimit(text2, shortest, longest) {
  const content = text2.replace(new RegExp(`\`{${longest - 1}}(?=\`)`, "g"), `$&${GAP}`);
  const runs = content.match(/`+/g) ?? [];
  const length = runs.reduce((needed, run) => Math.max(needed, run.length + 1), shortest);
  return { content, delimiter: "`".repeat(length) };
}
function renderWithin(text2, maxBytes, render) {
  let part = head(text2, maxBytes);
  while (part !== "") {
    const rendered = render(part);
    const size = byteLength(rendered);
    if (size <= maxBytes) return rendered;
    part = head(text2, Math.floor(byteLength(part) * maxBytes / size));
  }
  return "";
}

// src/loop/sizes.ts
var MB = 1e6;
var LARGEST = {
  prompt: MB,
  /** A loop file's options. */
  frontMatter: 32e3,
  report: MB,
  questionFile: MB,
  /** Of a longer reply, the end is kept, since that is where a verdict stands. */
  reply: 256 * 1024,
  /** Room for a report, a reply and question files, with JSON's escapes. */
  result: 16 * MB,
  /** A round's change, as git packs it. */
  change: 200 * MB,
  /** Work that is set aside stays on the state branch for good, and GitHub warns of large files. */
  patch: 20 * MB
};
var MOST_LIVE_LOOPS = 100;
function inMegabytes(bytes) {
  return `${Math.ceil(bytes / (MB / 10)) / 10} MB`;
}

export {
  AGENT_NAMES,
  AGENTS_WITH_COST,
  MOST_ROUNDS,
  LOOP_OPTIONS,
  EVENT_OPTIONS,
  givenOptionsSchema,
  publicName,
  inline,
  code,
  quoted,
  fenced,
  fencedInComment,
  plainLine,
  logText,
  LARGEST,
  MOST_LIVE_LOOPS,
  inMegabytes
};
