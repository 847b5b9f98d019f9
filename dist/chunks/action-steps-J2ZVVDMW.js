import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import {
  connect,
  perform
} from "./action-chunk-PZQLHA2C.js";
import "./action-chunk-YXL2JTFI.js";
import "./action-chunk-2JPFD3QH.js";
import "./action-chunk-D2I74ZL5.js";
import "./action-chunk-FZW4HPZB.js";
import "./action-chunk-KPYKBQOL.js";
import "./action-chunk-VUHUWH5F.js";
export {
  connect,
  perform
};
