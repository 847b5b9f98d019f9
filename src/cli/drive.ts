import { createInterface } from 'node:readline/promises';
import { UserError } from '../loop/errors.ts';
import { hasEnded, type Loop, nextRound } from '../loop/loop.ts';
import { findLoop, mapLoops } from '../loop/state.ts';
import { answer } from '../loop/transitions.ts';
import { commit } from '../phases/commit.ts';
import { plan, type Trigger } from '../phases/plan.ts';
import type { Outcome } from '../phases/ports.ts';
import { publish } from '../phases/publish.ts';
import { work } from '../phases/work.ts';
import { roundLine } from '../render/round.ts';
import { questionText, terminalSummary } from '../render/terminal.ts';
import { EXIT, log, type Session } from './session.ts';

/** Applies a person's decision to a loop as it is now. */
export async function change(
  { run }: Session,
  id: string,
  decide: (loop: Loop, now: number) => Loop,
): Promise<void> {
  await commit(run, (state) => ({
    state: mapLoops(state, (loop) => (loop.id === id ? decide(loop, run.clock.now()) : loop)),
  }));
}

export function answerWith(text: string): (loop: Loop, now: number) => Loop {
  return (loop, now) => (loop.asking ? answer(loop, { by: 'The user', text }, now) : loop);
}

async function askAtPrompt(loop: Loop, { signal }: Session): Promise<string> {
  if (!process.stdin.isTTY) return '';
  log.info(`\n${questionText(loop)}\n`);
  const prompt = createInterface({ input: process.stdin, output: process.stdout });
  // Ctrl-C and Ctrl-D close the prompt, which leaves the question for later.
  const closed = new Promise<string>((resolve) => prompt.once('close', () => resolve('')));
  const typed = prompt.question('Your answer (blank to leave it for later): ', { signal }).catch(() => '');
  return (await Promise.race([typed, closed]).finally(() => prompt.close())).trim();
}

/** One pass through the three phases. Gives the loop as it then stands. */
async function step({ run }: Session, trigger: Trigger): Promise<Loop> {
  const planned = await plan(run, { trigger, actor: undefined, declaration: undefined });
  const id = trigger.kind === 'continue' ? trigger.loopId : planned.claim?.split(':')[0];
  let outcome: Outcome = planned;
  if (planned.claim) {
    await work(run, planned.claim);
    outcome = await publish(run, planned.claim);
  }
  for (const fault of outcome.faults) log.warning(fault);
  const loop =
    findLoop(await run.store.latest(), id) ?? outcome.loops.find((each) => each.id === (id ?? each.id));
  if (!loop) throw new UserError('The loop was stopped or deleted by another command.');
  if (loop.claim) throw new UserError(`Loop ${loop.id} is being run by process ${loop.claim.run.id}.`);
  const round = planned.claim && loop.rounds.at(-1);
  if (round) log.info(`Round ${round.number}: ${roundLine(round)}\n`);
  return loop;
}

export function continuation(loop: Loop): Trigger {
  return { kind: 'continue', loopId: loop.id, round: nextRound(loop) };
}

/** Runs a loop until it ends, or waits for a person who is not at the terminal. Gives the exit code. */
export async function drive(session: Session, first: Trigger): Promise<number> {
  let loop = await step(session, first);
  while (!hasEnded(loop)) {
    session.signal.throwIfAborted();
    if (loop.status !== 'running') {
      const text = await askAtPrompt(loop, session);
      if (!text) break;
      await change(session, loop.id, answerWith(text));
    }
    loop = await step(session, continuation(loop));
  }
  log.info(terminalSummary(loop));
  if (!hasEnded(loop)) {
    const file = session.run.conversation.fileOf(loop);
    log.info(`\n${questionText(loop)}\n\nWrite your answer in ${file}\nThen run: untildone resume`);
  }
  return loop.status === 'complete' ? EXIT.complete : EXIT.unfinished;
}
