import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import {
  CUT_MARK,
  GAP,
  byteLength,
  defuseDirectives,
  defuseMarkup,
  defuseMentions,
  defuseWorkflowCommands,
  head,
  withoutControls
} from "./cli-chunk-LXZAG5K5.js";

// src/loop/errors.ts
var UserError = class extends Error {
};
var UsageError = class extends UserError {
};
var InvalidResult = class extends Error {
};
var Interrupted = class extends UserError {
};
var PassingError = class extends Error {
};
function messageOf(error) {
  return error instanceof Error ? error.message : String(error);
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
function escapedJson(data, unsafe) {
  const escaped = (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return JSON.stringify(data, null, 2).replace(unsafe, escaped);
}

export {
  UserError,
  UsageError,
  InvalidResult,
  Interrupted,
  PassingError,
  messageOf,
  inline,
  code,
  quoted,
  fenced,
  fencedInComment,
  plainLine,
  logText,
  escapedJson
};
