import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import {
  connect,
  perform
} from "./action-chunk-A4DTUK45.js";
import "./action-chunk-GSYUKQ5E.js";
import "./action-chunk-2JPFD3QH.js";
import "./action-chunk-VNRR6CFD.js";
import "./action-chunk-FZW4HPZB.js";
import "./action-chunk-KPYKBQOL.js";
import "./action-chunk-VUHUWH5F.js";
export {
  connect,
  perform
};
