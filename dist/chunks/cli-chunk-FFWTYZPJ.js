import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import {
  __commonJS,
  __require,
  __toESM
} from "./cli-chunk-JJ7R3VKJ.js";

// builtin:node:timers/promises
var require_promises = __commonJS({
  "builtin:node:timers/promises"(exports, module) {
    module.exports = __require("node:timers/promises");
  }
});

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
  require_promises,
  systemClock
};
