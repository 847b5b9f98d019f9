import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import {
  answerFile,
  commandLine,
  inTerminalWords,
  questionText,
  terminalSummary
} from "./chunk-5V5K733M.js";
import "./chunk-KODVSXNP.js";
import "./chunk-RW4WQ3OF.js";
import "./chunk-LX6DXOCZ.js";
import "./chunk-JTYCPHER.js";
import "./chunk-5VC3FAOP.js";
import "./chunk-ZR3PKP5C.js";
import "./chunk-P73CZCWG.js";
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
