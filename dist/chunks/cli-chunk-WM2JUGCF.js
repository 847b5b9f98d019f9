import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import {
  MINUTE,
  SECOND,
  argumentList,
  decimal,
  duration,
  globs,
  matching,
  onOrOff,
  oneOf,
  text,
  usDollars,
  webAddress,
  wholeNumber
} from "./cli-chunk-JHGXJS5L.js";
import {
  object
} from "./cli-chunk-FVPZN3P3.js";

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
  LARGEST,
  MOST_LIVE_LOOPS,
  inMegabytes
};
