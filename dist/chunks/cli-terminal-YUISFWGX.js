import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import {
  answerFile,
  commandLine,
  inTerminalWords,
  questionText,
  terminalSummary
} from "./cli-chunk-M65622FZ.js";
import "./cli-chunk-JTSNJEQB.js";
import "./cli-chunk-ILKQJVC2.js";
import "./cli-chunk-HFRCB3S2.js";
import "./cli-chunk-5ZC3JAVI.js";
import "./cli-chunk-37SUDDKI.js";
import "./cli-chunk-2SDCYEAD.js";
import "./cli-chunk-CRFMZCEG.js";
import "./cli-chunk-LXZAG5K5.js";
import "./cli-chunk-JJ7R3VKJ.js";
export {
  answerFile,
  commandLine,
  inTerminalWords,
  questionText,
  terminalSummary
};
