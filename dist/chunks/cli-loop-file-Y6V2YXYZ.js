import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import {
  LocalRepository
} from "./cli-chunk-VLETRG2S.js";
import {
  parseLoopFile
} from "./cli-chunk-FNVDSOFV.js";
import {
  isLoopFileName
} from "./cli-chunk-57QCKHJN.js";
import "./cli-chunk-EVX2QTY4.js";
import "./cli-chunk-KLKZIQNQ.js";
import "./cli-chunk-7I3JT5ZX.js";
import "./cli-chunk-WTS6ME7E.js";
import "./cli-chunk-GETQXN34.js";
import {
  require_promises
} from "./cli-chunk-DNSE34CS.js";
import "./cli-chunk-DTLYMSDM.js";
import {
  require_node_path
} from "./cli-chunk-JDIBNQKG.js";
import {
  LOOP_FILES_FOLDER
} from "./cli-chunk-5ZC3JAVI.js";
import "./cli-chunk-37SUDDKI.js";
import {
  UsageError
} from "./cli-chunk-2SDCYEAD.js";
import "./cli-chunk-CRFMZCEG.js";
import "./cli-chunk-LXZAG5K5.js";
import {
  __toESM
} from "./cli-chunk-JJ7R3VKJ.js";

// src/cli/loop-file.ts
var import_promises = __toESM(require_promises(), 1);
var import_node_path = __toESM(require_node_path(), 1);
async function pathOf(name) {
  const isFile = (await (0, import_promises.stat)(name).catch(() => void 0))?.isDirectory() === false;
  if (isFile && /[/.]/.test(name)) return name;
  const repository = await LocalRepository.find(process.cwd(), process.env);
  const folder = (0, import_node_path.join)(await repository.top() ?? ".", LOOP_FILES_FOLDER);
  const files = (await (0, import_promises.readdir)(folder).catch(() => [])).filter(isLoopFileName);
  const stem = (file) => file.replace(/\.md$/i, "");
  const found = files.find((file) => stem(file) === stem(name)) ?? files.find((file) => stem(file).toLowerCase() === stem(name).toLowerCase());
  if (found) return (0, import_node_path.relative)(".", (0, import_node_path.join)(folder, found));
  if (isFile) return name;
  const known = files.length > 0 ? `has ${files.map(stem).join(", ")}` : "has no loop files";
  throw new UsageError(
    `There is no loop file ${name}. Give a path or a name: ${LOOP_FILES_FOLDER} ${known}.`
  );
}
async function readLoopFile(name) {
  const path = await pathOf(name);
  const file = parseLoopFile(path, await (0, import_promises.readFile)(path, "utf8"), 0);
  const { restart, ...options } = file.options;
  const ignored = restart ? ["`restart` needs cron, so in a terminal the loop runs once."] : [];
  return { ...file, options, notices: [...file.notices, ...ignored] };
}
export {
  readLoopFile
};
