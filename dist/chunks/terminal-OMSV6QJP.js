import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import {
  answerFile,
  commandLine,
  inTerminalWords,
  questionText,
  terminalSummary
} from "./chunk-6SUE6FHJ.js";
import "./chunk-N5LEHSDW.js";
import "./chunk-CYFKTMXS.js";
import "./chunk-5VC3FAOP.js";
import "./chunk-THUOS5I4.js";
import "./chunk-5J5K3CX7.js";
import "./chunk-X5RK4UNS.js";
import "./chunk-DZNQ67PP.js";
import "./chunk-6POV473S.js";
import "./chunk-ABYEIU6F.js";
import "./chunk-K5Q5QNMK.js";
export {
  answerFile,
  commandLine,
  inTerminalWords,
  questionText,
  terminalSummary
};
