import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import {
  AGENTS_WITH_COST,
  AGENT_NAMES,
  LARGEST,
  givenOptionsSchema,
  inMegabytes
} from "./cli-chunk-WM2JUGCF.js";
import {
  UsageError
} from "./cli-chunk-I7B3RTV4.js";
import {
  MINUTE
} from "./cli-chunk-JHGXJS5L.js";
import {
  _enum,
  byteLength,
  object
} from "./cli-chunk-FVPZN3P3.js";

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

export {
  spellingSchema,
  SPELLINGS,
  settingsSchema,
  optionsOf,
  whyNotRunnable,
  assertRunnable,
  overruled,
  withFlags,
  withRulesPinned
};
