import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import {
  GitError
} from "./cli-chunk-6LU3RSRH.js";
import {
  __commonJS,
  __require
} from "./cli-chunk-JJ7R3VKJ.js";

// builtin:node:stream/consumers
var require_consumers = __commonJS({
  "builtin:node:stream/consumers"(exports, module) {
    module.exports = __require("node:stream/consumers");
  }
});

// src/render/terminal-log.ts
function roundBegins(round, cap, loopId) {
  return `Round ${round} of at most ${cap}, loop ${loopId}.`;
}
function beginsRound(line) {
  return /^Round \d+ of at most \d+, loop \S+\.$/.test(line);
}
var STEPS = ["setup", "check", "metric"];
function stepBegins(step) {
  return `Running the ${step}.`;
}
function stepBegunBy(line) {
  return STEPS.find((step) => stepBegins(step) === line);
}

// src/git/diff.ts
var SUBMODULE_MODE = "160000";
var NUL = Buffer.from([0]);
function isFile(mode) {
  return /^1[02]0/.test(mode);
}
async function changedEntries(git, from, to) {
  const listing = await git.once(["diff-tree", "-r", "-z", "--no-renames", from, to]);
  const fields = listing.toString("latin1").split("\0").slice(0, -1);
  const entries = [];
  for (let at = 0; at < fields.length; at += 2) {
    const [oldMode = "", mode = "", oldOid = "", oid = "", status] = (fields[at] ?? "").slice(1).split(" ");
    const pathBytes = Buffer.from(fields[at + 1] ?? "", "latin1");
    entries.push({
      path: pathBytes.toString(),
      pathBytes,
      mode,
      oid,
      isNew: status === "A",
      old: { mode: oldMode, oid: oldOid }
    });
  }
  return entries;
}
async function applyEntries(git, tree, entries, indexFile) {
  const env = { GIT_INDEX_FILE: indexFile };
  const input = Buffer.concat(
    entries.flatMap(({ mode, oid, pathBytes }) => [Buffer.from(`${mode} ${oid}	`), pathBytes, NUL])
  );
  await git.run(["read-tree", tree], { env });
  await git.run(["update-index", "-z", "--index-info"], { env, input });
  return git.run(["write-tree", "--missing-ok"], { env });
}
async function diffSize(git, from, to) {
  const listing = await git.once(["diff-tree", "-r", "-z", "--numstat", from, to]);
  const rows = listing.toString().split("\0").slice(0, -1).map((row) => row.split("	"));
  const total = (column) => rows.reduce((sum, row) => sum + (Number(row[column]) || 0), 0);
  return { files: rows.length, added: total(0), removed: total(1) };
}

// src/git/merge.ts
var SAME_EVERY_TIME = { GIT_AUTHOR_DATE: "@0 +0000", GIT_COMMITTER_DATE: "@0 +0000" };
async function mergeTrees(git, sides) {
  const from = await git.commit(`${sides.from}^{tree}`, [], "from", SAME_EVERY_TIME);
  const ours = await git.commit(`${sides.ours}^{tree}`, [from], "ours", SAME_EVERY_TIME);
  const theirs = await git.commit(`${sides.theirs}^{tree}`, [from], "theirs", SAME_EVERY_TIME);
  const merged = await git.attempt([
    "merge-tree",
    "--write-tree",
    "--name-only",
    "--no-messages",
    "-z",
    ours,
    theirs
  ]);
  const [tree, ...conflicts] = merged.stdout.toString().split("\0").filter(Boolean);
  if (merged.exitCode > 1 || !tree)
    throw new GitError(`Merging failed (it needs git 2.38): ${merged.stderr.trim()}`);
  return { tree, conflicts };
}

// src/git/secret-scan.ts
var BLOBS_AT_ONCE = 2e3;
async function found(git, values, where) {
  const search = ["grep", "--text", "--fixed-strings", "--only-matching", "-h", "--no-color", "-f", "-"];
  const { exitCode, stdout, stderr } = await git.attempt([...search, ...where], { input: values.join("\n") });
  if (exitCode > 1) throw new GitError(`git grep failed: ${stderr.trim()}`);
  return values.filter((value) => stdout.includes(value));
}
async function foundInBlobs(git, values, oids) {
  const all = [];
  for (let at = 0; at < oids.length; at += BLOBS_AT_ONCE)
    all.push(...await found(git, values, oids.slice(at, at + BLOBS_AT_ONCE)));
  return all;
}
async function addsSecret(git, from, entries, values) {
  if (values.length === 0) return false;
  const inNames = values.filter((value) => entries.some(({ path, isNew }) => isNew && path.includes(value)));
  const written = entries.filter(({ mode }) => isFile(mode)).map(({ oid }) => oid);
  const held = [...inNames, ...await foundInBlobs(git, values, written)];
  if (held.length === 0) return false;
  const replaced = entries.filter(({ old }) => isFile(old.mode)).map(({ old }) => old.oid);
  const known = [
    ...await foundInBlobs(git, held, replaced),
    ...await found(git, held, [from, "--", ".github"])
  ];
  return held.some((value) => !known.includes(value));
}

export {
  require_consumers,
  SUBMODULE_MODE,
  NUL,
  changedEntries,
  applyEntries,
  diffSize,
  mergeTrees,
  addsSecret,
  roundBegins,
  beginsRound,
  stepBegins,
  stepBegunBy
};
