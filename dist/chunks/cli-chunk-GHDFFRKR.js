import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);

// src/loop/layout.ts
var STATE_BRANCH = "untildone-state";
var BRANCH_PREFIX = "untildone/";
var INDEX_FILE = "index.json";
var LIVE_FOLDER = "loops";
var liveFile = (id) => `${LIVE_FOLDER}/${id}.json`;
var stopFile = (id) => `${LIVE_FOLDER}/${id}.stop`;
var endedFile = (id) => `history/${id}/loop.json`;
var roundFile = (id, round) => `history/${id}/round-${round}.md`;
var patchFile = (id, round) => `history/${id}/round-${round}.patch`;
var threadFile = (thread) => `history/threads/${thread}`;
var LOOP_FILES_FOLDER = ".github/loops";

export {
  STATE_BRANCH,
  BRANCH_PREFIX,
  INDEX_FILE,
  LIVE_FOLDER,
  liveFile,
  stopFile,
  endedFile,
  roundFile,
  patchFile,
  threadFile,
  LOOP_FILES_FOLDER
};
