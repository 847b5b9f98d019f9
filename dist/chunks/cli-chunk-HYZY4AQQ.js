import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import {
  __commonJS,
  __require
} from "./cli-chunk-JJ7R3VKJ.js";

// builtin:node:stream/consumers
var require_consumers = __commonJS({
  "builtin:node:stream/consumers"(exports, module) {
    module.exports = __require("node:stream/consumers");
  }
});

// src/render/terminal-log.ts
function roundBegins(round, cap, loopId) {
  return `Round ${round} of at most ${cap}, loop ${loopId}.`;
}
function beginsRound(line) {
  return /^Round \d+ of at most \d+, loop \S+\.$/.test(line);
}
var STEPS = ["setup", "check", "metric"];
function stepBegins(step) {
  return `Running the ${step}.`;
}
function stepBegunBy(line) {
  return STEPS.find((step) => stepBegins(step) === line);
}

export {
  require_consumers,
  roundBegins,
  beginsRound,
  stepBegins,
  stepBegunBy
};
