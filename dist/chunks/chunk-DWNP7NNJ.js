import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import {
  endGroup
} from "./chunk-2YVGD7BS.js";
import {
  int,
  object,
  string
} from "./chunk-ABYEIU6F.js";

// src/local/footprint.ts
import { mkdirSync, renameSync, writeFileSync } from "node:fs";
import { mkdtemp, readdir, readFile, realpath, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { basename, dirname, join } from "node:path";

// src/local/processes.ts
import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
function fromProc(path) {
  try {
    return readFileSync(`/proc/${path}`, "utf8");
  } catch {
    return "";
  }
}
function statOf(pid) {
  const stat = fromProc(`${pid}/stat`);
  const fields = stat.slice(stat.lastIndexOf(")") + 2).split(" ");
  return { state: fields[0], group: Number(fields[2]), start: fields[19] };
}
var LINUX = {
  birthOf(pid) {
    const { state, start } = statOf(pid);
    return start && state !== "Z" ? fromProc("sys/kernel/random/boot_id") + start : void 0;
  },
  environmentsIn: (group) => readdirSync("/proc").filter((name) => /^\d+$/.test(name) && statOf(name).group === group).map((pid) => fromProc(`${pid}/environ`))
};
function ps(...args) {
  const env = { PATH: process.env.PATH, LC_ALL: "C", TZ: "UTC" };
  return spawnSync("ps", args, { env, encoding: "utf8", maxBuffer: Infinity }).stdout ?? "";
}
var BSD = {
  birthOf: (pid) => /^\s*[^Z\s]\S*\s+(.+)/.exec(ps("-o", "stat=", "-o", "lstart=", "-p", String(pid)))?.[1],
  environmentsIn: (group) => ps("-axEww", "-o", "pgid=", "-o", "command=").split("\n").filter((line) => Number.parseInt(line, 10) === group)
};
var table = process.platform === "linux" ? LINUX : BSD;
function processName(pid) {
  const birth = table.birthOf(pid);
  return birth && `${pid}-${createHash("sha256").update(birth).digest("hex").slice(0, 12)}`;
}
function pidOf(name) {
  return Number.parseInt(name, 10);
}
function isRunning(name) {
  return processName(pidOf(name)) === name;
}
function groupInherited(group, variable, value) {
  return table.environmentsIn(group).some((environment) => environment.includes(`${variable}=${value}`));
}

// src/local/footprint.ts
var SCRATCH_PREFIX = "untildone-";
var GRACE_MS = 1e3;
var OWNER_VARIABLE = "UNTILDONE_PROCESS";
var recordSchema = object({
  owner: string(),
  scratch: string().refine((path) => basename(path).startsWith(SCRATCH_PREFIX)),
  loopId: string().optional(),
  /** A round's commands run one at a time, so only the last group can be alive. */
  group: object({ pid: int().min(2), leader: string().optional() }).optional()
});
var folderIn = (home) => join(home, "commands");
var fileOf = (home, owner) => join(folderIn(home), `${owner}.json`);
async function newScratch() {
  return realpath(await mkdtemp(join(tmpdir(), SCRATCH_PREFIX)));
}
function removeScratch(scratch) {
  return rm(scratch, { recursive: true, force: true, maxRetries: 3 });
}
var Footprint = class {
  owner = processName(process.pid) ?? String(process.pid);
  scratch;
  #file;
  #record;
  constructor(home, scratch) {
    this.scratch = scratch;
    this.#file = fileOf(home, this.owner);
    this.#record = { owner: this.owner, scratch };
    mkdirSync(dirname(this.#file), { recursive: true });
    this.#add({});
  }
  drives(loopId) {
    this.#add({ loopId });
  }
  started(pid) {
    this.#add({ group: { pid, leader: processName(pid) } });
  }
  async clear() {
    await removeScratch(this.scratch);
    await rm(this.#file, { force: true });
  }
  #add(news) {
    this.#record = { ...this.#record, ...news };
    writeFileSync(`${this.#file}.new`, JSON.stringify(this.#record));
    renameSync(`${this.#file}.new`, this.#file);
  }
};
async function records(home) {
  const names = await readdir(folderIn(home)).catch(() => []);
  const read = names.filter((name) => name.endsWith(".json")).map(
    (name) => readFile(join(folderIn(home), name), "utf8").then((text) => [recordSchema.parse(JSON.parse(text))]).catch(() => [])
  );
  return (await Promise.all(read)).flat();
}
async function drivers(home) {
  return new Map(
    (await records(home)).flatMap(
      ({ owner, loopId }) => loopId && isRunning(owner) ? [[loopId, pidOf(owner)]] : []
    )
  );
}
function orphanedGroup({ owner, group }) {
  if (!group) return void 0;
  const isOurs = group.leader && isRunning(group.leader) || groupInherited(group.pid, OWNER_VARIABLE, owner);
  return isOurs ? group.pid : void 0;
}
async function clearAfterCrashes(home) {
  const ended = [];
  for (const record of (await records(home)).filter(({ owner }) => !isRunning(owner))) {
    const group = orphanedGroup(record);
    if (group) {
      await endGroup(group, ["SIGTERM"], GRACE_MS);
      ended.push(group);
    }
    await removeScratch(record.scratch);
    await rm(fileOf(home, record.owner), { force: true });
  }
  return ended;
}

export {
  pidOf,
  isRunning,
  OWNER_VARIABLE,
  newScratch,
  removeScratch,
  Footprint,
  drivers,
  clearAfterCrashes
};
