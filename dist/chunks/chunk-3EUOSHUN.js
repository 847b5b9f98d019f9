import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import {
  parseComment,
  parseDispatch
} from "./chunk-NS4X5IAG.js";
import {
  UsageError
} from "./chunk-ABYEIU6F.js";

// src/cli/answers.ts
import { createInterface } from "node:readline";
var PASTE_MS = 50;
function answerTo(loop, text) {
  const typed = loop.asking?.proposals && parseDispatch(text.replace(/^untildone\s+/, ""));
  if (typed?.kind === "approve" || typed?.kind === "reject") return { ...typed, loopId: loop.id };
  if (typed?.kind === "error" && typed.about === "control") throw new UsageError(typed.message);
  return { kind: "answer", loopId: loop.id, text: `${loop.id} ${text}` };
}
function replyTo(loop, text) {
  const typed = parseComment(text);
  return typed?.kind === "stop" ? { ...typed, loopId: loop.id } : answerTo(loop, text);
}
async function dropTypeAhead() {
  process.stdin.setRawMode(true).resume();
  await new Promise((resolve) => setTimeout(resolve, PASTE_MS));
  process.stdin.setRawMode(false).pause();
}
async function readAtPrompt(signal) {
  await dropTypeAhead();
  if (signal.aborted) return void 0;
  const prompt = createInterface({ input: process.stdin, output: process.stdout, prompt: "> ", signal });
  const lines = [];
  let settling;
  prompt.on("line", (line) => {
    if (lines.length === 0 && !line.trim()) return prompt.prompt();
    lines.push(line);
    clearTimeout(settling);
    settling = setTimeout(() => prompt.close(), PASTE_MS);
  });
  prompt.prompt();
  return new Promise(
    (resolve) => prompt.once("close", () => {
      process.stdout.write("\n");
      resolve(lines.length > 0 ? [...lines, prompt.line].join("\n").trim() : void 0);
    })
  );
}

export {
  answerTo,
  replyTo,
  readAtPrompt
};
