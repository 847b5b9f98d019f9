import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import {
  endGroup,
  require_node_crypto,
  require_node_os
} from "./cli-chunk-RRJNRYHP.js";
import {
  require_node_child_process
} from "./cli-chunk-WTS6ME7E.js";
import {
  require_promises
} from "./cli-chunk-DNSE34CS.js";
import {
  require_node_fs,
  require_node_path
} from "./cli-chunk-JDIBNQKG.js";
import {
  int,
  object,
  string
} from "./cli-chunk-LXZAG5K5.js";
import {
  __toESM
} from "./cli-chunk-JJ7R3VKJ.js";

// src/local/footprint.ts
var import_node_fs2 = __toESM(require_node_fs(), 1);
var import_promises = __toESM(require_promises(), 1);
var import_node_os = __toESM(require_node_os(), 1);
var import_node_path = __toESM(require_node_path(), 1);

// src/local/processes.ts
var import_node_child_process = __toESM(require_node_child_process(), 1);
var import_node_crypto = __toESM(require_node_crypto(), 1);
var import_node_fs = __toESM(require_node_fs(), 1);
function fromProc(path) {
  try {
    return (0, import_node_fs.readFileSync)(`/proc/${path}`, "utf8");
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
  environmentsIn: (group) => (0, import_node_fs.readdirSync)("/proc").filter((name) => /^\d+$/.test(name) && statOf(name).group === group).map((pid) => fromProc(`${pid}/environ`))
};
function ps(...args) {
  const env = { PATH: process.env.PATH, LC_ALL: "C", TZ: "UTC" };
  return (0, import_node_child_process.spawnSync)("ps", args, { env, encoding: "utf8", maxBuffer: Infinity }).stdout ?? "";
}
var BSD = {
  birthOf: (pid) => /^\s*[^Z\s]\S*\s+(.+)/.exec(ps("-o", "stat=", "-o", "lstart=", "-p", String(pid)))?.[1],
  environmentsIn: (group) => ps("-axEww", "-o", "pgid=", "-o", "command=").split("\n").filter((line) => Number.parseInt(line, 10) === group)
};
var table = process.platform === "linux" ? LINUX : BSD;
function processName(pid) {
  const birth = table.birthOf(pid);
  return birth && `${pid}-${(0, import_node_crypto.createHash)("sha256").update(birth).digest("hex").slice(0, 12)}`;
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
var trailSchema = object({
  owner: string(),
  scratch: string().refine((path) => (0, import_node_path.basename)(path).startsWith(SCRATCH_PREFIX)),
  loopId: string().optional(),
  /** A round's commands run one at a time, so only the last group can be alive. */
  group: object({ pid: int().min(2), leader: string().optional() }).optional()
});
var folderIn = (home) => (0, import_node_path.join)(home, "commands");
var fileOf = (home, owner) => (0, import_node_path.join)(folderIn(home), `${owner}.json`);
async function newScratch() {
  return (0, import_promises.realpath)(await (0, import_promises.mkdtemp)((0, import_node_path.join)((0, import_node_os.tmpdir)(), SCRATCH_PREFIX)));
}
function removeScratch(scratch) {
  return (0, import_promises.rm)(scratch, { recursive: true, force: true, maxRetries: 3 });
}
var Footprint = class {
  owner = processName(process.pid) ?? String(process.pid);
  scratch;
  #file;
  #trail;
  constructor(home, scratch) {
    this.scratch = scratch;
    this.#file = fileOf(home, this.owner);
    this.#trail = { owner: this.owner, scratch };
    (0, import_node_fs2.mkdirSync)((0, import_node_path.dirname)(this.#file), { recursive: true });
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
    await (0, import_promises.rm)(this.#file, { force: true });
  }
  #add(news) {
    this.#trail = { ...this.#trail, ...news };
    (0, import_node_fs2.writeFileSync)(`${this.#file}.new`, JSON.stringify(this.#trail));
    (0, import_node_fs2.renameSync)(`${this.#file}.new`, this.#file);
  }
};
async function trails(home) {
  const names = await (0, import_promises.readdir)(folderIn(home)).catch(() => []);
  const read = names.filter((name) => name.endsWith(".json")).map(
    (name) => (0, import_promises.readFile)((0, import_node_path.join)(folderIn(home), name), "utf8").then((text) => [trailSchema.parse(JSON.parse(text))]).catch(() => [])
  );
  return (await Promise.all(read)).flat();
}
async function drivers(home) {
  return new Map(
    (await trails(home)).flatMap(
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
  for (const trail of (await trails(home)).filter(({ owner }) => !isRunning(owner))) {
    const group = orphanedGroup(trail);
    if (group) {
      await endGroup(group, ["SIGTERM"], GRACE_MS);
      ended.push(group);
    }
    await removeScratch(trail.scratch);
    await (0, import_promises.rm)(fileOf(home, trail.owner), { force: true });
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
