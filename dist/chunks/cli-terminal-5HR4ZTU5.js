import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import {
  answerFile,
  commandLine,
  inTerminalWords,
  questionText,
  terminalSummary
} from "./cli-chunk-MTLJ52QZ.js";
import "./cli-chunk-XRQ72ISG.js";
import "./cli-chunk-QYHLIPOP.js";
import "./cli-chunk-L3T2Q4O5.js";
import "./cli-chunk-GHDFFRKR.js";
import "./cli-chunk-LKWFWQUH.js";
import "./cli-chunk-FM6HU3KG.js";
import "./cli-chunk-WM2JUGCF.js";
import "./cli-chunk-I7B3RTV4.js";
import "./cli-chunk-JHGXJS5L.js";
import "./cli-chunk-FVPZN3P3.js";
import "./cli-chunk-JJ7R3VKJ.js";
export {
  answerFile,
  commandLine,
  inTerminalWords,
  questionText,
  terminalSummary
};
