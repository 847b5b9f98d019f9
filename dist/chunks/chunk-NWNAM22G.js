import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import {
  GitError
} from "./chunk-4VUFJ6DL.js";

// src/git/bundle.ts
import { createReadStream } from "node:fs";
import { buffer } from "node:stream/consumers";
var LONGEST_HEADER = 65536;
var HEADER = /^# v[23] git bundle\n(?:[^\n]+\n)*?([0-9a-f]{40}) HEAD\n\n/;
async function unbundle(git, file) {
  const start = await buffer(createReadStream(file, { end: LONGEST_HEADER }));
  const [header, commit] = HEADER.exec(start.toString("latin1")) ?? [];
  if (!header || !commit) throw new GitError("It is not a git bundle.");
  const input = createReadStream(file, { start: header.length });
  await git.run(["index-pack", "--stdin", "--fix-thin", "--fsck-objects"], { input }).finally(() => input.destroy());
  return commit;
}

export {
  unbundle
};
