import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import {
  require_promises
} from "./cli-chunk-5KIMKHZI.js";
import {
  __commonJS,
  __require,
  __toESM
} from "./cli-chunk-JJ7R3VKJ.js";

// builtin:node:http
var require_node_http = __commonJS({
  "builtin:node:http"(exports, module) {
    module.exports = __require("node:http");
  }
});

// builtin:node:https
var require_node_https = __commonJS({
  "builtin:node:https"(exports, module) {
    module.exports = __require("node:https");
  }
});

// src/process/clock.ts
var import_promises = __toESM(require_promises(), 1);
function systemClock(signal) {
  return { now: () => Date.now(), sleep: (milliseconds) => (0, import_promises.setTimeout)(milliseconds, void 0, { signal }) };
}

export {
  require_node_http,
  require_node_https,
  systemClock
};
