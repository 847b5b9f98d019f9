import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import {
  parseLoopFile,
  parseLoopFolder
} from "./chunk-Y74A4FGJ.js";
import "./chunk-PP7YTY75.js";
import "./chunk-3PILVI2Y.js";
import "./chunk-GFKZ5QWQ.js";
import "./chunk-5J5K3CX7.js";
import "./chunk-X5RK4UNS.js";
import "./chunk-DZNQ67PP.js";
import "./chunk-6POV473S.js";
import "./chunk-ABYEIU6F.js";
import "./chunk-K5Q5QNMK.js";
export {
  parseLoopFile,
  parseLoopFolder
};
