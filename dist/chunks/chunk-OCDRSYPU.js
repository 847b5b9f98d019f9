import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import {
  Footprint,
  OWNER_VARIABLE,
  isRunning,
  newScratch,
  pidOf
} from "./chunk-DWNP7NNJ.js";
import {
  progressLine,
  withWritten
} from "./chunk-7ZMXPHUZ.js";
import {
  answerFile,
  inTerminalWords
} from "./chunk-5V5K733M.js";
import {
  LocalRepository
} from "./chunk-FGGF5ZWO.js";
import {
  applyControl,
  beginsRound,
  cancelRun,
  carryOut,
  commit,
  createEngine,
  stepBegunBy
} from "./chunk-WKAK3BPC.js";
import {
  interruption
} from "./chunk-DVYZQZE3.js";
import {
  readAnswerFile
} from "./chunk-7A3GSDJP.js";
import {
  findLoop
} from "./chunk-VNCZEU6X.js";
import {
  dashboardOf,
  secretsOf
} from "./chunk-RPARDZKJ.js";
import {
  screen
} from "./chunk-3IVNTJVU.js";
import {
  NO_LOOP_FILES
} from "./chunk-QL4LJOJY.js";
import {
  systemClock
} from "./chunk-GNAX6M26.js";
import {
  STATE_BRANCH
} from "./chunk-5VC3FAOP.js";
import {
  optionsOf
} from "./chunk-ZR3PKP5C.js";
import {
  UsageError,
  UserError,
  messageOf
} from "./chunk-ABYEIU6F.js";

// src/cli/obey.ts
async function answerInFile({ run }, loop) {
  const text = loop.status !== "running" && loop.asking && await run.conversation.answerInFile(loop);
  return text ? run.secrets.mask(text) : void 0;
}
async function apply({ run, bell }, before, given) {
  const isOrphaned = before.claim && await run.scheduler.hasEnded(before.claim.run);
  const control = given.kind === "stop" && isOrphaned ? { ...given, now: true } : given;
  const committed = await commit(run, (state) => applyControl(run, state, control, { by: void 0 })).catch(
    (error) => {
      throw error instanceof UsageError ? new UsageError(inTerminalWords(messageOf(error), before)) : error;
    }
  );
  if (committed.decision.cancel) await cancelRun(run, committed.decision.cancel);
  await bell.ring();
  for (const fault of (await carryOut(run, committed)).faults) screen.warning(fault);
  return { loop: findLoop(committed.after, before.id) ?? before, reply: committed.decision.reply };
}
async function obey(session, loop, given) {
  const written = given.kind === "stop" ? void 0 : await answerInFile(session, loop);
  let done = { loop };
  for (const control of withWritten(loop, written, given)) done = await apply(session, done.loop, control);
  if (written && done.loop.status === "hil:pending") await session.run.conversation.writeQuestion(done.loop);
  return done;
}

// src/local/bell.ts
import { randomUUID } from "node:crypto";
import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
var POLL_MS = 200;
var Bell = class {
  #file;
  #heard = "";
  constructor(home) {
    this.#file = join(home, "changed");
  }
  ring() {
    return writeFile(this.#file, randomUUID());
  }
  /** Waits for a ring that has not been heard yet, or until a time. The wall clock also counts a laptop's sleep. */
  async wait(signal, until = Number.POSITIVE_INFINITY) {
    while (Date.now() < until) {
      const last = await readFile(this.#file, "utf8").catch(() => "");
      signal.throwIfAborted();
      if (last !== this.#heard) {
        this.#heard = last;
        return;
      }
      await setTimeout(Math.max(0, Math.min(POLL_MS, until - Date.now())), void 0, { signal });
    }
  }
};

// src/local/connect.ts
import { join as join3 } from "node:path";

// src/local/conversation.ts
import { mkdir, readFile as readFile2, rm, writeFile as writeFile2 } from "node:fs/promises";
import { join as join2 } from "node:path";
var FileConversation = class {
  #folder;
  constructor(folder) {
    this.#folder = folder;
  }
  fileOf(loop) {
    return join2(this.#folder, `${loop.id}.answer.md`);
  }
  async writeQuestion(loop) {
    await mkdir(this.#folder, { recursive: true });
    await writeFile2(this.fileOf(loop), answerFile(loop));
  }
  async answerInFile(loop) {
    return readAnswerFile(await readFile2(this.fileOf(loop), "utf8").catch(() => ""));
  }
  async read() {
    return { comments: [], long: false };
  }
  async readThread() {
    return [];
  }
  async enter() {
  }
  async canWrite() {
    return true;
  }
  async describe() {
  }
  async acknowledge() {
  }
  async reply() {
  }
  async ensureThread() {
  }
  async post(message, loop) {
    if (message.kind === "question") await this.writeQuestion(loop);
    return { id: 0, at: message.createdAt, url: this.fileOf(loop) };
  }
  async leave(loop) {
    await rm(this.fileOf(loop), { force: true });
  }
};

// src/local/connect.ts
var scheduler = {
  dispatch: async () => {
  },
  cancel: async ({ id }) => void (isRunning(id) && process.kill(pidOf(id), "SIGINT")),
  isGone: async () => false,
  hasEnded: async ({ id }) => !isRunning(id)
};
function branchDelivery(repository) {
  return {
    defaultBase: () => repository.resolve("HEAD"),
    lookAt: async () => ({ state: "closed", head: "", looksEmpty: false }),
    recentlyClosed: async () => [],
    readCi: async (_, commit2) => ({ commit: commit2, state: "none", failures: [] }),
    merge: async () => false,
    showCheck: async () => {
    },
    show: async () => ({ pullOwed: void 0 })
  };
}
async function connectLocally(repository, footprint, machine) {
  const { scratch, owner } = footprint;
  const workspace = join3(scratch, "work");
  return {
    ...await createEngine({
      ...machine,
      scratch,
      env: { ...machine.env, [OWNER_VARIABLE]: owner },
      remote: await repository.asRemote(),
      workspace,
      resultFolder: join3(scratch, "result"),
      installsAgents: false,
      onStart(pid) {
        footprint.started(pid);
        machine.onStart?.(pid);
      }
    }),
    workspace,
    ref: { id: owner, attempt: 1 },
    workflow: { file: "terminal", chainWithin: 0 },
    maxParallel: Number.POSITIVE_INFINITY,
    leastWait: 0,
    inputs: { wait: 0 },
    startsFromComments: false,
    conversation: new FileConversation(repository.home),
    delivery: branchDelivery(repository),
    scheduler,
    loopFiles: async () => NO_LOOP_FILES
  };
}

// src/cli/progress.ts
var Progress = class {
  #mask;
  #step;
  #announced;
  #worker = "";
  constructor(mask) {
    this.#mask = mask;
  }
  info(text) {
    this.#announced = stepBegunBy(text);
    screen.info(this.#mask(text), this.#announced || beginsRound(text) ? "bold" : void 0);
  }
  warning(text) {
    screen.warning(this.#mask(text));
  }
  /** The engine announces each process but the one that does the work. */
  processStarted() {
    this.#step = this.#announced ?? this.#worker;
    this.#announced = void 0;
  }
  show(loop, step) {
    this.#step = step;
    this.#worker = optionsOf(loop).agent ?? "command";
    screen.keepShowing(() => progressLine(loop, this.#step, Date.now()));
  }
};

// src/cli/session.ts
async function inSession(flags, command) {
  const { env } = process;
  const dashboard = dashboardOf(flags);
  const repository = await LocalRepository.find(process.cwd(), env);
  const signal = interruption("Interrupted.");
  const progress = new Progress(secretsOf(flags).mask);
  const footprint = new Footprint(repository.home, await newScratch());
  let run;
  try {
    run = await connectLocally(repository, footprint, {
      env,
      signal,
      dashboard,
      log: progress,
      clock: systemClock(signal),
      onStart: () => progress.processStarted()
    });
    const { file } = run.workflow;
    if (Object.keys((await run.store.read()).index.cursors).some((workflow) => workflow !== file)) {
      throw new UserError(
        `The local branch ${STATE_BRANCH} is a copy of GitHub's. Rename or delete it to run loops here, or give \`--repo owner/name\`.`
      );
    }
    return await command({ run, repository, footprint, progress, signal, bell: new Bell(repository.home) });
  } catch (error) {
    throw signal.aborted ? signal.reason : error;
  } finally {
    screen.stopShowing();
    await Promise.all([run?.events?.close(), footprint.clear()]);
  }
}

export {
  answerInFile,
  obey,
  inSession
};
