import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);

// src/loop/text.ts
var CUT_MARK = "\u2026";
function byteLength(text) {
  return Buffer.byteLength(text);
}
function head(text, maxBytes) {
  if (byteLength(text) <= maxBytes) return text;
  const room = Math.floor(maxBytes) - byteLength(CUT_MARK);
  if (room < 0) return "";
  const { read } = new TextEncoder().encodeInto(text, new Uint8Array(room));
  return text.slice(0, read) + CUT_MARK;
}
function tail(text, maxBytes) {
  if (byteLength(text) <= maxBytes) return text;
  const room = Math.floor(maxBytes) - byteLength(CUT_MARK);
  if (room < 0) return "";
  const bytes = Buffer.from(text.slice(-maxBytes));
  const end = bytes.subarray(bytes.length - room);
  const firstCharacter = end.findIndex((byte) => !continuesCharacter(byte));
  return firstCharacter < 0 ? CUT_MARK : CUT_MARK + end.toString("utf8", firstCharacter);
}
function bothEnds(text, maxBytes) {
  return byteLength(text) <= maxBytes ? text : `${head(text, maxBytes / 2)}
${tail(text, maxBytes / 2)}`;
}
function continuesCharacter(byte) {
  return byte >> 6 === 2;
}
function cleanText(text) {
  return text.replace(/^\uFEFF/, "").replace(/\r\n?/g, "\n");
}

// src/render/defuse.ts
var GAP = "\u200B";
var TERMINAL_SEQUENCE = (
  // biome-ignore lint/suspicious/noControlCharactersInRegex: these are what it removes
  /(?:\x1B\[|\x9B)[0-?]*[ -/]*[@-~]|\x1B\][^\x07\x1B\n]*(?:\x07|\x1B\\)|\x1B[()][0-~]/g
);
var CONTROL_OR_REORDERING = /(?![\n\t])[\p{Cc}\u202A-\u202E\u2066-\u2069]/gu;
function withoutControls(text) {
  return cleanText(text).replace(/[\u2028\u2029]/g, "\n").replace(TERMINAL_SEQUENCE, "").replace(CONTROL_OR_REORDERING, "");
}
function defuseWorkflowCommands(text) {
  return text.replace(new RegExp("^((?:(?!\\n)[\\p{White_Space}\\p{Cf}])*:)(?=\\p{Cf}*:)", "gmu"), "$1 ").replace(new RegExp("#\\p{Cf}*#\\p{Cf}*\\[", "gu"), "## [");
}
function defuseMentions(text) {
  return text.replace(/(?<![a-z\d])@(?=[a-z\d])/gi, `@${GAP}`);
}
var CLOSING_KEYWORD = /(?:close[sd]?|fix(?:e[sd])?|resolve[sd]?)(?![a-z\d])/;
var SPACE_OR_MARKUP = /[\s:*_~`[(<>&\\]*/;
var ISSUE = /(?:[\w.-]{1,100}(?:\/[\w.-]{1,100})?)?#\d|gh-\d|\S{1,300}?\/(?:issues|pull)\/\d/;
var CLOSES_AN_ISSUE = new RegExp(
  `(?<![a-z\\d])(?=${CLOSING_KEYWORD.source}${SPACE_OR_MARKUP.source}(?:${ISSUE.source})).`,
  "gi"
);
function defuseDirectives(text) {
  return text.replace(CLOSES_AN_ISSUE, `$&${GAP}`).replace(/\[((?:skip|no)[ -]ci|(?:ci|actions)[ -]skip|skip[ -]actions)\]/gi, "($1)").replace(/(skip)-(checks\s*:)/gi, "$1 $2").replace(/<(?=!--)/g, `<${GAP}`);
}
function defuseMarkup(text) {
  return text.replace(/<(?=[a-z/!?])|&(?=#?\w{1,32};)|!(?=\[)|\[(?=!)|\](?=[(:])/gi, `$&${GAP}`);
}

// src/render/escape.ts
var LONGEST_SPAN_DELIMITER = 80;
var LONGEST_FENCE = 255;
var SPAN_OR_SPECIAL = /((?<=(?:^| )[("'*[]{0,3})`[^`]+`(?!`))|[`|]|\\(?![\w ])|\\(?=_)/g;
var BLOCK_OPENER = /^(?:(?=#{1,6}(?: |$)|>|[-+*](?: |$)|[-*_= ]+$|~~~|\[[ x]\] )|\d{1,9}(?=[.)](?: |$)))/i;
function inline(text, maxBytes = 300) {
  return renderWithin(
    oneLine(text),
    maxBytes,
    (line) => defuseWorkflowCommands(defuseProse(line)).replace(SPAN_OR_SPECIAL, (match, span) => span ? escapePipes(span) : `\\${match}`).replace(BLOCK_OPENER, "$&\\")
  );
}
function code(text, maxBytes = 300) {
  const unbroken = withoutControls(text).replace(/\n/g, " ").trim();
  return renderWithin(unbroken, maxBytes, (line) => {
    const { content, delimiter } = delimit(escapePipes(defuseDirectives(line)), 1, LONGEST_SPAN_DELIMITER);
    const padding = content.startsWith("`") || content.endsWith("`") ? " " : "";
    return defuseWorkflowCommands(delimiter + padding + content + padding + delimiter);
  });
}
function quoted(text, maxBytes = 8e3) {
  const lines = withoutControls(text).trimEnd().replace(/^\s*\n/, "");
  return renderWithin(
    lines,
    maxBytes,
    (part) => defuseWorkflowCommands(
      defuseProse(part).split("\n").map((line) => line === "" ? ">" : `> ${line}`).join("\n")
    )
  );
}
function fenced(text) {
  const { content, delimiter } = delimit(text, 3, LONGEST_FENCE);
  return `${delimiter}
${content}${content.endsWith("\n") ? "" : "\n"}${delimiter}`;
}
function fencedInComment(text) {
  return fenced(defuseDirectives(withoutControls(text)));
}
function plainLine(text, maxChars) {
  const line = defuseWorkflowCommands(defuseMentions(defuseDirectives(oneLine(text))));
  if (line.length <= maxChars) return line;
  if (maxChars < CUT_MARK.length) return "";
  const start = line.slice(0, maxChars - CUT_MARK.length);
  return start.replace(/[\uD800-\uDBFF]$/, "").trimEnd() + CUT_MARK;
}
function logText(text) {
  return defuseWorkflowCommands(withoutControls(text));
}
function oneLine(text) {
  return withoutControls(text).replace(/\s+/g, " ").trim();
}
function defuseProse(text) {
  return defuseMarkup(defuseMentions(defuseDirectives(text)));
}
function escapePipes(span) {
  return span.replaceAll("\\|", `\\${GAP}|`).replaceAll("|", "\\|");
}
function delimit(text, shortest, longest) {
  const content = text.replace(new RegExp(`\`{${longest - 1}}(?=\`)`, "g"), `$&${GAP}`);
  const runs = content.match(/`+/g) ?? [];
  const length = runs.reduce((needed, run) => Math.max(needed, run.length + 1), shortest);
  return { content, delimiter: "`".repeat(length) };
}
function renderWithin(text, maxBytes, render) {
  let part = head(text, maxBytes);
  while (part !== "") {
    const rendered = render(part);
    const size = byteLength(rendered);
    if (size <= maxBytes) return rendered;
    part = head(text, Math.floor(byteLength(part) * maxBytes / size));
  }
  return "";
}

export {
  CUT_MARK,
  byteLength,
  head,
  tail,
  bothEnds,
  cleanText,
  GAP,
  withoutControls,
  inline,
  code,
  quoted,
  fenced,
  fencedInComment,
  plainLine,
  logText
};
