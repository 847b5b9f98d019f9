import { createInterface } from 'node:readline/promises';
import type { Command } from '../loop/command.ts';
import { UsageError, UserError } from '../loop/errors.ts';
import { hasEnded, type Loop, nextRound, readClaimName } from '../loop/loop.ts';
import { parseDispatch } from '../parse/command.ts';
import { recall } from '../phases/history.ts';
import { plan } from '../phases/plan.ts';
import { publish } from '../phases/publish.ts';
import type { Trigger } from '../phases/trigger.ts';
import { work } from '../phases/work.ts';
import { measuredRoundLine } from '../render/round.ts';
import { statusSentence } from '../render/status.ts';
import { questionText, terminalSummary } from '../render/terminal.ts';
import { EXIT, log, type Session } from './session.ts';

/** What a person's answer to a waiting loop asks for. */
export function commandIn({ run }: Session, answer: string, loop: Loop): Command {
  const text = run.secrets.mask(answer);
  const typed = loop.asking?.proposals && parseDispatch(text);
  if (typed?.kind === 'approve' || typed?.kind === 'reject') return { ...typed, loopId: loop.id };
  return { kind: 'answer', loopId: loop.id, text: `${loop.id} ${text}` };
}

async function askAtPrompt(loop: Loop, { signal }: Session): Promise<string> {
  if (!process.stdin.isTTY || loop.held) return '';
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
  if (trigger.kind === 'command' && trigger.command.kind === 'start' && planned.reply)
    log.info(`${planned.reply}\n`);
  let { faults } = planned;
  if (planned.claim) {
    await work(run, planned.claim);
    ({ faults } = await publish(run, planned.claim));
  }
  for (const fault of faults) log.warning(fault);
  const id = trigger.kind === 'continue' ? trigger.loopId : planned.loopId;
  const loop = id && (await recall(run, await run.store.latest(), id));
  if (!loop) throw new UserError('The loop was deleted by another command.');
  if (loop.claim) throw new UserError(`Loop ${loop.id} is being run by process ${loop.claim.run.id}.`);
  const round = planned.claim && loop.rounds[readClaimName(planned.claim).round - 1];
  if (planned.claim)
    log.info(`${round ? `Round ${round.number}: ${measuredRoundLine(round)}` : statusSentence(loop)}\n`);
  return loop;
}

export function continuation(loop: Loop): Trigger {
  return { kind: 'continue', loopId: loop.id, round: nextRound(loop) };
}

/** An answer that cannot be obeyed is explained, and the question is asked again. */
function stepWithAnswer(session: Session, loop: Loop, text: string): Promise<Loop> {
  return step(session, { kind: 'command', command: commandIn(session, text, loop) }).catch(
    (error: unknown) => {
      if (!(error instanceof UsageError)) throw error;
      log.warning(error.message);
      return loop;
    },
  );
}

/** Runs a loop until it ends, or waits for a person who is not at the terminal. Gives the exit code. */
export async function drive(session: Session, first: Trigger): Promise<number> {
  let loop = await step(session, first);
  while (!hasEnded(loop)) {
    session.signal.throwIfAborted();
    const text = loop.status === 'running' ? undefined : await askAtPrompt(loop, session);
    if (text === '') break;
    loop = await (text ? stepWithAnswer(session, loop, text) : step(session, continuation(loop)));
  }
  log.info(terminalSummary(loop));
  if (!hasEnded(loop) && loop.asking) {
    const file = session.run.conversation.fileOf(loop);
    log.info(`\n${questionText(loop)}\n\nWrite your answer in ${file}\nThen run: untildone resume`);
  }
  return loop.status === 'complete' ? EXIT.complete : EXIT.unfinished;
}
