import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import {
  LocalRepository
} from "./chunk-FGGF5ZWO.js";
import {
  isLoopFileName
} from "./chunk-QL4LJOJY.js";
import {
  parseLoopFile
} from "./chunk-X7DH3EGO.js";
import "./chunk-3PILVI2Y.js";
import "./chunk-PP7YTY75.js";
import "./chunk-4VUFJ6DL.js";
import {
  LOOP_FILES_FOLDER
} from "./chunk-5VC3FAOP.js";
import "./chunk-65N34TWY.js";
import "./chunk-P73CZCWG.js";
import "./chunk-DZNQ67PP.js";
import "./chunk-6POV473S.js";
import {
  UsageError
} from "./chunk-ABYEIU6F.js";
import "./chunk-K5Q5QNMK.js";

// src/cli/loop-file.ts
import { readdir, readFile, stat } from "node:fs/promises";
import { join, relative } from "node:path";
async function pathOf(name) {
  const isFile = (await stat(name).catch(() => void 0))?.isDirectory() === false;
  if (isFile && /[/.]/.test(name)) return name;
  const repository = await LocalRepository.find(process.cwd(), process.env);
  const folder = join(await repository.top() ?? ".", LOOP_FILES_FOLDER);
  const files = (await readdir(folder).catch(() => [])).filter(isLoopFileName);
  const stem = (file) => file.replace(/\.md$/i, "");
  const found = files.find((file) => stem(file) === stem(name)) ?? files.find((file) => stem(file).toLowerCase() === stem(name).toLowerCase());
  if (found) return relative(".", join(folder, found));
  if (isFile) return name;
  const known = files.length > 0 ? `has ${files.map(stem).join(", ")}` : "has no loop files";
  throw new UsageError(
    `There is no loop file ${name}. Give a path or a name: ${LOOP_FILES_FOLDER} ${known}.`
  );
}
async function readLoopFile(name) {
  const path = await pathOf(name);
  const file = parseLoopFile(path, await readFile(path, "utf8"), 0);
  const { restart, ...options } = file.options;
  const ignored = restart ? ["`restart` needs cron, so in a terminal the loop runs once."] : [];
  return { ...file, options, notices: [...file.notices, ...ignored] };
}
export {
  readLoopFile
};
