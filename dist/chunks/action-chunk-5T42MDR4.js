import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import {
  __commonJS,
  __require
} from "./action-chunk-VUHUWH5F.js";

// builtin:node:stream/consumers
var require_consumers = __commonJS({
  "builtin:node:stream/consumers"(exports, module) {
    module.exports = __require("node:stream/consumers");
  }
});

// builtin:node:buffer
var require_node_buffer = __commonJS({
  "builtin:node:buffer"(exports, module) {
    module.exports = __require("node:buffer");
  }
});

// builtin:node:util
var require_node_util = __commonJS({
  "builtin:node:util"(exports, module) {
    module.exports = __require("node:util");
  }
});

export {
  require_node_buffer,
  require_node_util,
  require_consumers
};
