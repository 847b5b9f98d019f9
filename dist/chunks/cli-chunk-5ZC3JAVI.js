import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);

// src/loop/layout.ts
var STATE_BRANCH = "untildone-state";
var BRANCH_PREFIX = "untildone/";
var INDEX_FILE = "index.json";
var LIVE_FOLDER = "loops";
var liveFile = (id) => `${LIVE_FOLDER}/${id}.json`;
var stopFile = (id) => `${LIVE_FOLDER}/${id}.stop`;
var historyFolder = (id) => `history/${id}`;
var endedFile = (id) => `${historyFolder(id)}/loop.json`;
var roundFile = (id, round) => `${historyFolder(id)}/round-${round}.md`;
var patchFile = (id, round) => `${historyFolder(id)}/round-${round}.patch`;
var threadFile = (thread) => `history/threads/${thread}`;
var LABEL = "untildone";
var LOOP_FILES_FOLDER = ".github/loops";

export {
  STATE_BRANCH,
  BRANCH_PREFIX,
  INDEX_FILE,
  LIVE_FOLDER,
  liveFile,
  stopFile,
  historyFolder,
  endedFile,
  roundFile,
  patchFile,
  threadFile,
  LABEL,
  LOOP_FILES_FOLDER
};
