import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import {
  obey
} from "./chunk-OCDRSYPU.js";
import {
  pidOf
} from "./chunk-DWNP7NNJ.js";
import {
  readAtPrompt,
  replyTo
} from "./chunk-7ZMXPHUZ.js";
import {
  inTerminalWords,
  questionText,
  terminalSummary
} from "./chunk-5V5K733M.js";
import {
  plan,
  publish,
  work
} from "./chunk-ND6GEB5Z.js";
import {
  recall
} from "./chunk-T4UASBEG.js";
import {
  fixerHint,
  measuredRoundLine,
  statusSentence
} from "./chunk-KODVSXNP.js";
import {
  EXIT
} from "./chunk-MFTX4NIL.js";
import {
  screen
} from "./chunk-3IVNTJVU.js";
import {
  hasEnded,
  nextRound,
  readClaimName
} from "./chunk-JTYCPHER.js";
import {
  SECOND,
  formatDuration
} from "./chunk-6POV473S.js";
import {
  UsageError,
  UserError
} from "./chunk-ABYEIU6F.js";

// src/cli/drive.ts
function continuation(loop) {
  return { kind: "continue", loopId: loop.id, round: nextRound(loop) };
}
function takenError(id, pid) {
  return new UserError(
    `Loop ${id} is being run by process ${pid}. From here you can use \`untildone answer\` and \`untildone stop\`.`
  );
}
async function assertNotCheckedOut({ repository }, { id, branch }) {
  const folder = await repository.workTreeOn(branch);
  if (folder)
    throw new UserError(
      `No round can be saved while ${branch} is checked out in ${folder}. Switch away from it there, then run \`untildone resume ${id}\`.`
    );
}
var Driver = class {
  #session;
  #id;
  constructor(session) {
    this.#session = session;
  }
  async drive(first) {
    const { signal, repository, run } = this.#session;
    await repository.cloneTo(run.workspace);
    try {
      return this.#conclude(await this.#goOn(first));
    } catch (error) {
      if (!signal.aborted || !this.#id) throw error;
      screen.stopShowing();
      const loop = await this.#reread();
      if (hasEnded(loop)) return this.#conclude(loop);
      const loss = loop.claim ? `Round ${loop.claim.round} is lost, and all before it is kept` : "Nothing is lost";
      screen.info(`
Interrupted. ${loss}.
To go on: untildone resume ${loop.id}`, "yellow");
      return EXIT.unfinished;
    }
  }
  async #goOn(first) {
    let loop = await this.#step(first);
    if (first.kind === "continue" && loop.status === "running" && loop.rounds.at(-1)?.failure?.kind === "lost") {
      const command = { kind: "resume", loopId: loop.id, flags: {}, notices: [] };
      loop = await this.#step({ kind: "command", command });
    }
    while (!hasEnded(loop)) {
      this.#session.signal.throwIfAborted();
      const next = await (loop.status === "running" ? this.#nextRound(loop) : this.#ask(loop));
      if (!next) break;
      loop = next;
    }
    return loop;
  }
  async #current() {
    const { run } = this.#session;
    const loop = this.#id && await recall(run, await run.store.latest(), this.#id);
    if (!loop) throw new UserError("The loop was deleted by another command.");
    return loop;
  }
  async #reread() {
    await this.#session.run.store.read();
    return this.#current();
  }
  /** One pass through the three phases. Gives the loop as it then stands. */
  async #step(trigger) {
    const { run, footprint } = this.#session;
    const { claim, reply, loopId, faults } = await plan(run, {
      trigger,
      actor: void 0,
      declaration: void 0
    });
    this.#id = trigger.kind === "continue" ? trigger.loopId : loopId;
    if (this.#id) footprint.drives(this.#id);
    if (reply) screen.info(`${inTerminalWords(reply, { id: this.#id })}
`);
    for (const fault of claim ? await this.#round(claim) : faults) screen.warning(inTerminalWords(fault));
    const loop = await this.#current();
    if (loop.claim) throw takenError(loop.id, pidOf(loop.claim.run.id));
    return loop;
  }
  async #round(claim) {
    const { run, progress, signal } = this.#session;
    const claimed = await this.#current();
    signal.throwIfAborted();
    progress.show(claimed, "preparing");
    await work(run, claim);
    progress.show(claimed, "saving");
    const { faults } = await publish(run, claim);
    screen.stopShowing();
    const loop = await this.#current();
    const round = loop.rounds[readClaimName(claim).round - 1];
    if (!round && !hasEnded(loop)) screen.info(`${statusSentence(loop)}
`);
    if (round) {
      const style = round.failure || round.setAside || round.reportError ? "yellow" : "green";
      const lines = [
        `Round ${round.number}: ${measuredRoundLine(round)}`,
        fixerHint(round),
        round.reportError
      ];
      screen.info(`${lines.filter(Boolean).join("\n")}
`, style);
    }
    return faults;
  }
  /** The wait is here and not in `plan`, so that another terminal's `stop` can cut it short. */
  async #nextRound(first) {
    const { bell, progress, signal } = this.#session;
    const left = (loop2) => loop2.claim ? 0 : (loop2.nextRunAt ?? 0) - Date.now();
    if (left(first) >= SECOND / 2)
      screen.info(`Waiting ${formatDuration(left(first))} for the next round.
`);
    let loop = first;
    while (left(loop) > 0) {
      progress.show(loop);
      await bell.wait(signal, loop.nextRunAt);
      loop = await this.#reread();
    }
    screen.stopShowing();
    if (loop.status !== "running") return loop;
    await assertNotCheckedOut(this.#session, loop);
    return this.#step(continuation(loop));
  }
  /** Gives nothing if the question is left for later. */
  async #ask(loop) {
    if (!process.stdin.isTTY || !process.stdout.isTTY || loop.held) return void 0;
    const { run, signal } = this.#session;
    screen.info(statusSentence(loop), "yellow");
    screen.info(`
${questionText(loop)}
`, "bold");
    screen.info('Type your answer, or "stop". Ctrl-C leaves it for later.');
    const over = new AbortController();
    const either = AbortSignal.any([signal, over.signal]);
    const elsewhere = this.#changeElsewhere(loop, either).catch(() => void 0).finally(() => over.abort());
    const text = await readAtPrompt(either);
    over.abort();
    const changed = await elsewhere;
    if (changed) screen.info("Another command has settled that.\n");
    if (changed || !text) return changed;
    try {
      const { loop: next, reply } = await obey(this.#session, loop, replyTo(loop, run.secrets.mask(text)));
      if (reply) screen.info(`${inTerminalWords(reply, loop)}
`);
      return next;
    } catch (error) {
      if (!(error instanceof UsageError)) throw error;
      screen.warning(inTerminalWords(error.message, loop));
      return this.#current();
    }
  }
  async #changeElsewhere(asked, signal) {
    const gist = ({ status, reason, rounds }) => `${status} ${reason} ${rounds.length}`;
    for (; ; ) {
      await this.#session.bell.wait(signal);
      const loop = await this.#reread();
      if (gist(loop) !== gist(asked)) return loop;
    }
  }
  #conclude(loop) {
    const [headline = "", ...rest] = terminalSummary(loop).split("\n");
    screen.info(headline, loop.status === "complete" ? "green" : "yellow");
    screen.info(rest.join("\n"));
    if (!hasEnded(loop) && loop.asking) {
      const file = this.#session.run.conversation.fileOf(loop);
      screen.info(`
${questionText(loop)}
`, "bold");
      screen.info(`Write your answer in ${file}
or give it with: untildone answer ${loop.id} <text>`);
      screen.info(`Then run: untildone resume ${loop.id}`);
    }
    return loop.status === "complete" ? EXIT.complete : EXIT.unfinished;
  }
};
function drive(session, first) {
  return new Driver(session).drive(first);
}

export {
  continuation,
  takenError,
  assertNotCheckedOut,
  drive
};
