import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import {
  FORMAT_VERSION,
  LOOP_ID,
  claimName,
  count,
  hasEnded,
  loopSchema,
  pullSchema,
  reasonSchema,
  runRefSchema,
  statusSchema,
  sum,
  threadsOf,
  time
} from "./chunk-CYFKTMXS.js";
import {
  nearest
} from "./chunk-PP7YTY75.js";
import {
  INDEX_FILE,
  LIVE_FOLDER,
  STATE_BRANCH,
  liveFile,
  stopFile
} from "./chunk-5VC3FAOP.js";
import {
  optionsOf
} from "./chunk-THUOS5I4.js";
import {
  LOOP_OPTIONS,
  MOST_ROUNDS,
  duration,
  matching,
  publicName,
  readNumber,
  wholeNumber
} from "./chunk-X5RK4UNS.js";
import {
  cleanText,
  head
} from "./chunk-DZNQ67PP.js";
import {
  MINUTE
} from "./chunk-6POV473S.js";
import {
  UserError,
  ZodError,
  _enum,
  array,
  boolean,
  custom,
  encode,
  literal,
  messageOf,
  number,
  object,
  prettifyError,
  record,
  string
} from "./chunk-ABYEIU6F.js";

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
  const archived = state.index.recent.filter(({ id }) => !findLoop(state, id));
  return state.loops.filter(hasEnded).reduce(withEnded, archived);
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

// src/store/format.ts
var versioned = object({ version: number() });
var LIVE_PATH = new RegExp(`^${LIVE_FOLDER}/(.+)\\.(json|stop)$`);
var ON_BRANCH = { where: `on the branch ${STATE_BRANCH}`, mend: "Restore it from that branch's history." };
var IN_ANY_STORE = { where: "in the stored state", mend: "Restore an earlier version of it." };
function decode(schema, path, text, at) {
  const unreadable = (cause, mend) => new UserError(`${path} ${at.where} ${cause}, so it is left as it is. ${mend}`);
  let json;
  try {
    json = JSON.parse(cleanText(text));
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
function decodeLoop(id, path, text, at = IN_ANY_STORE) {
  const isNamedRight = custom((loop) => loop.id === id, "its id is not its file name");
  return decode(loopSchema.pipe(isNamedRight), path, text, at);
}
function encodeLoop(loop) {
  return encode2(loopSchema, loop);
}
function decodeState(files, at = ON_BRANCH) {
  const indexText = files.get(INDEX_FILE);
  const index = indexText === void 0 ? EMPTY_INDEX : decode(indexSchema, INDEX_FILE, indexText, at);
  const state = { index, loops: [], stops: [], unreadable: [] };
  for (const [path, text] of files) {
    const [, id = "", extension] = LIVE_PATH.exec(path) ?? [];
    try {
      if (extension === "json") state.loops.push(decodeLoop(id, path, text, at));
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
  return body.split("\n").map((text) => {
    const trimmed = text.trim();
    const wasOpen = fence !== void 0;
    if (fence === void 0) fence = OPENING_FENCE.exec(text)?.[1];
    else if (trimmed.startsWith(fence) && CLOSING_FENCE.test(trimmed)) fence = void 0;
    const fenced = wasOpen || fence !== void 0;
    const quoted = !fenced && trimmed.startsWith(">");
    return { text, fenced, quoted, content: quoted ? trimmed.replace(/^[>\s]+/, "") : trimmed };
  });
}

// src/parse/command-words.ts
var FLAG = /^(--|[—–-])([a-z][^\s=]*)(=|$)/i;
var OPENING_QUOTE = /^["“”„'‘’`]/;
var QUOTED = /^(?:["“”„](.*)["“”]|['‘’](.*)['‘’])$/s;
var HIDDEN = "_";
function splitWords(text) {
  const visible = hideCode(text);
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
  for (let start = find.word(0); start < text.length; start = find.word(end)) {
    const gap = text.slice(end, start);
    const shape = FLAG.exec(visible.slice(start, find.space(start)));
    const before = words.at(-1)?.flag;
    const isValue = shape ? shape[3] === "=" : before !== void 0 && !before.attached;
    end = find.space(pastQuote(start + (shape?.[0].length ?? 0), isValue));
    words.push(toWord(text.slice(start, end), gap, shape, typedValue));
  }
  return words;
}
function shellWords(argv) {
  return argv.map((text) => toWord(text, " ", FLAG.exec(text), (value) => value));
}
function joinWords(words) {
  return words.map(({ gap, text }) => gap + text).join("").trim();
}
function toWord(text, gap, shape, asValue) {
  const word = { text, gap, value: asValue(text) };
  if (!shape) return word;
  const [whole, dashes = "", name = "", equals] = shape;
  const attached = equals ? { attached: toWord(text.slice(whole.length), "", null, asValue) } : {};
  return { ...word, flag: { dashes, name: name.toLowerCase(), ...attached } };
}
function typedValue(text) {
  const ticks = /^`+/.exec(text)?.[0];
  if (ticks) {
    const isClosed = text.length > 2 * ticks.length && text.endsWith(ticks);
    return isClosed ? text.slice(ticks.length, -ticks.length).trim() : void 0;
  }
  const [, inDouble, inSingle] = QUOTED.exec(text) ?? [];
  const bare = OPENING_QUOTE.test(text) ? void 0 : text;
  return (inDouble?.replaceAll('\\"', '"') ?? inSingle ?? bare)?.replace(/[“”„]/g, '"').replace(/[‘’]/g, "'").replace(/(?<!\S)[—–](?=[a-z])/gi, "--");
}
function finder(text, pattern) {
  let found = -1;
  return (from) => {
    if (found < from) {
      pattern.lastIndex = from;
      found = pattern.exec(text)?.index ?? text.length;
    }
    return found;
  };
}
function hideCode(text) {
  return commentLines(text).map((line) => line.fenced || line.quoted ? HIDDEN.repeat(line.text.length) : line.text).join("\n").split(/(\n[ \t]*\n)/).map(hideSpans).join("");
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
  let start = pastFlags(words, 0);
  if (spelling === "/repeat" && isCount(words, start)) {
    layout.count = words[start]?.text;
    taken.add(start);
    start = pastFlags(words, start + 1);
  }
  take(0, start, true);
  const first = words[start]?.text ?? "";
  if (END_OF_FLAGS.test(first)) {
    taken.add(start);
  } else if (SLASH_COMMAND.test(first)) {
    if (spelling !== "/repeat") take(start, words.length, false);
  } else {
    const end = startOfLastFlags(words, start);
    take(start, end, false);
    take(end, words.length, true);
    const middle = words.slice(start, end).map((_, offset) => flagAt(words, start + offset)?.flag.name ?? "");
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
  const text = words[at]?.text ?? "";
  return /^[+-]?\d+$/.test(text) || /^\d\S*$/.test(text) && SLASH_COMMAND.test(words[at + 1]?.text ?? "");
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

export {
  glanceAt,
  withEnded,
  EMPTY_INDEX,
  findLoop,
  liveLoops,
  recentLoops,
  liveLoopsOn,
  findClaim,
  withLoop,
  mapLoops,
  withIndex,
  changedLoops,
  decodeLoop,
  encodeLoop,
  decodeState,
  withoutSpentStops,
  editsBetween,
  flagAt,
  typedName,
  canBeValue,
  commentLines,
  splitWords,
  shellWords,
  joinWords,
  SLASH_COMMAND,
  layOut,
  pastFlags
};
