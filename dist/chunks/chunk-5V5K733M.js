import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import {
  fixerHint,
  lastTrouble,
  measuredRoundLine,
  openItems,
  outcomeSentence,
  pauseAdvice,
  statusSentence,
  totalsSentence
} from "./chunk-KODVSXNP.js";
import {
  bullets,
  paragraphs
} from "./chunk-LX6DXOCZ.js";
import {
  hasEnded
} from "./chunk-JTYCPHER.js";
import {
  GAP,
  code
} from "./chunk-DZNQ67PP.js";

// src/render/terminal.ts
function questionText(loop) {
  const last = loop.rounds.at(-1);
  const { questions = [], proposals } = loop.asking ?? {};
  if (proposals) {
    const numbered = proposals.map((proposal, at) => `${at + 1}. ${proposal}`).join("\n");
    return paragraphs(
      ...questions,
      numbered,
      'Answer "approve" for all, "approve 1,2" for some, or "reject".'
    );
  }
  if (questions.length > 0) return paragraphs(...questions);
  return paragraphs(
    lastTrouble(loop),
    last && fixerHint(last),
    `${pauseAdvice(loop)}. What should the next round know?`
  );
}
function answerFile(loop) {
  return `${paragraphs(
    `# ${statusSentence(loop)}`,
    questionText(loop).replace(/^([ \t]*)>/gm, "$1|"),
    `Write your answer after the mark below, then run ${code(`untildone resume ${loop.id}`)}.`
  )}

> 
`;
}
function commandLine(words, repo) {
  return `untildone ${words}${repo ? ` --repo ${repo}` : ""}`;
}
var CONTROL = /`\/loop (status|stop|resume|answer|approve|reject)\b( (?:<id>|\[id\]|[a-z\d-]+-\d+\b))?([^`]*)`/g;
function inTerminalWords(reply, { id, repo } = {}) {
  return reply.replace(/\b([Rr])eply(?= `\/loop )/g, "$1un").replace(CONTROL, (_, word, named, rest) => {
    const which = named ?? (id && word !== "status" ? ` ${id}` : "");
    return `\`${commandLine(word + which + rest, repo)}\``;
  }).replaceAll("`/loop <prompt>`", "`untildone run <prompt>`").replace("Comment to steer it", "Steer it with `untildone answer`").replace(/\[(its [a-z ]+)\]\(([^)]+)\)/g, "$1 ($2)").replaceAll("\\|", "|").replaceAll(GAP, "");
}
function whereTheWorkIs({ branch, pull }, repo) {
  if (pull) return `The work is in ${pull.url}`;
  return `The work is on ${branch}.${repo ? "" : ` To take it: git merge ${branch}`}`;
}
function terminalSummary(loop, repo) {
  const open = hasEnded(loop) ? openItems(loop) : [];
  const resume = commandLine(`resume ${loop.id}`, repo);
  const width = String(loop.rounds.length).length;
  const rows = loop.rounds.map((round) => {
    const lines = round.change ? ` [+${round.change.added} \u2212${round.change.removed}]` : "";
    return `  ${String(round.number).padStart(width)}  ${measuredRoundLine(round)}${lines}`;
  });
  return paragraphs(
    statusSentence(loop),
    rows.join("\n"),
    totalsSentence(loop),
    outcomeSentence(loop, void 0),
    open.length > 0 && `Still open:
${bullets(open)}`,
    loop.status === "capped" && `To go on with a fresh allowance: ${resume}`,
    loop.status === "stopped" && `To reopen it: ${resume}`,
    loop.rounds.some((round) => round.change) && whereTheWorkIs(loop, repo)
  );
}

export {
  questionText,
  answerFile,
  commandLine,
  inTerminalWords,
  terminalSummary
};
