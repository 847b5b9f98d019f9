import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);

// src/loop/loop-file.ts
var NO_LOOP_FILES = { files: [], broken: [] };
function isLoopFileName(name) {
  return /\.md$/i.test(name) && !/^(readme\.md$|\.)/i.test(name);
}
function isSameName(name, other) {
  return name.toLowerCase() === other?.toLowerCase();
}

export {
  NO_LOOP_FILES,
  isLoopFileName,
  isSameName
};
