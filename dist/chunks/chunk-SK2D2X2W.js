import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import {
  canBeValue,
  flagAt,
  layOut,
  pastFlags,
  shellWords,
  typedName
} from "./chunk-E3KDCBM2.js";
import {
  secretsIn
} from "./chunk-IISTXCFU.js";
import {
  nearest
} from "./chunk-PP7YTY75.js";
import {
  spellingSchema
} from "./chunk-THUOS5I4.js";
import {
  EVENT_OPTIONS,
  publicName
} from "./chunk-X5RK4UNS.js";
import {
  UsageError
} from "./chunk-ABYEIU6F.js";

// src/cli/terminal-flags.ts
var STAND_INS = { file: "model", repo: "model", eventsUrl: "until", eventsToken: "until" };
var KEYS = new Map(
  Object.keys(STAND_INS).map((key) => [`--${publicName(key)}`, key])
);
function candidateAt(words, at) {
  const typed = flagAt(words, at) ? "" : typedName(words[at]);
  const name = KEYS.has(typed) ? typed : typed && nearest(typed, [...KEYS.keys()]) || "";
  const key = KEYS.get(name);
  if (!key) return [];
  const [attached, next] = [words[at]?.flag?.attached, words[at + 1]];
  const follows = !attached && next && (canBeValue(next) || key === "eventsToken" && !flagAt(words, at + 1));
  const value = attached ?? (follows ? next : { text: "", gap: "", value: "" });
  return [{ at, width: follows ? 2 : 1, name, key, value }];
}
var covers = ({ at, width }, place) => place >= at && place < at + width;
function takeTerminalFlags(argv) {
  const words = shellWords(argv);
  const candidates = words.flatMap((_, at) => candidateAt(words, at));
  const disguised = words.flatMap((word, at) => {
    const found = candidates.find((each) => covers(each, at));
    if (!found) return [word];
    const flag = { dashes: "--", name: STAND_INS[found.key], attached: found.value };
    return found.at === at ? [{ ...word, flag }] : [];
  });
  const first = pastFlags(disguised, 0);
  const spelling = spellingSchema.safeParse(disguised[first]?.text.toLowerCase()).data;
  const { uses } = layOut(spelling ? disguised.toSpliced(first, 1) : disguised, spelling ?? "/loop");
  const taken = candidates.filter(({ value }) => uses.some((use) => use.value === value));
  for (const { at, name, value } of taken) {
    const typed = typedName(words[at]);
    if (typed !== name) throw new UsageError(`\`${typed}\` is not a flag. Did you mean \`${name}\`?`);
    if (!value.text.trim()) throw new UsageError(`\`${name}\` needs a value: type \`${name}=<value>\`.`);
  }
  return {
    flags: Object.fromEntries(taken.map(({ key, value }) => [key, value.text.trim()])),
    rest: argv.filter((_, at) => !taken.some((each) => covers(each, at)))
  };
}
function dashboardOf(flags) {
  for (const key of ["eventsUrl", "eventsToken"]) {
    const [typed, { kind }] = [flags[key], EVENT_OPTIONS[key]];
    if (typed && !kind.read(typed)) throw new UsageError(`\`--${publicName(key)}\` must be ${kind.expects}.`);
  }
  const { eventsUrl: url, eventsToken: token, repo } = flags;
  if (token && !url) throw new UsageError("`--events-token` needs `--events-url`: where to send the events.");
  if (url && repo) {
    throw new UsageError(
      "On GitHub it is the workflow that sends events. Set its `events-url` input, or run `untildone mirror`."
    );
  }
  return url ? { url, token } : void 0;
}
function secretsOf({ eventsToken }) {
  return secretsIn({ ...process.env, "--events-token": eventsToken }, void 0);
}

export {
  takeTerminalFlags,
  dashboardOf,
  secretsOf
};
