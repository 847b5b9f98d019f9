import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import {
  parseLoopFile,
  parseLoopFolder
} from "./chunk-X7DH3EGO.js";
import "./chunk-3PILVI2Y.js";
import "./chunk-PP7YTY75.js";
import "./chunk-65N34TWY.js";
import "./chunk-P73CZCWG.js";
import "./chunk-DZNQ67PP.js";
import "./chunk-6POV473S.js";
import "./chunk-ABYEIU6F.js";
import "./chunk-K5Q5QNMK.js";
export {
  parseLoopFile,
  parseLoopFolder
};
