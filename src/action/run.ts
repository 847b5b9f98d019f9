import { mkdtemp, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { messageOf, PassingError, UserError } from '../loop/errors.ts';
import type { Loop } from '../loop/loop.ts';
import { readClaimName } from '../loop/loop.ts';
import type { Round } from '../loop/round.ts';
import { type Plan, plan } from '../phases/plan.ts';
import type { Log, Run } from '../phases/ports.ts';
import { publish } from '../phases/publish.ts';
import type { Request } from '../phases/trigger.ts';
import { work } from '../phases/work.ts';
import { secretsIn } from '../process/secrets.ts';
import { logText } from '../render/escape.ts';
import { jobSummary } from '../render/job-summary.ts';
import { fixerHint, measuredRoundLine } from '../render/round.ts';
import { statusSentence } from '../render/status.ts';
import { connect, type Runner } from './connect.ts';
import { readContext } from './context.ts';
import { readInputs } from './inputs.ts';
import { type Outputs, outputsOf } from './outputs.ts';
import { requestOf } from './request.ts';

export interface ActionResult {
  outputs: Outputs;
  summary: string;
  failure?: string;
}

/** What a run did. The loop that the outputs describe comes first. */
interface Done extends Omit<Plan, 'claim'> {
  ran: boolean;
  round?: Round;
  repoUrl?: string;
}

const NOTHING: Done = { loops: [], faults: [], notes: [], ran: false };

async function runPhases(run: Run, request: Request): Promise<Done> {
  const planned = await plan(run, request).catch((error: unknown) => {
    if (!(error instanceof PassingError)) throw error;
    run.log.warning(`${error.message} Nothing was started; a later run will try again.`);
    return { ...NOTHING, claim: undefined };
  });
  if (!planned.claim) return { ...planned, ran: false };

  const { loopId, round } = readClaimName(planned.claim);
  const ran = await work(run, planned.claim);
  const published = await publish(run, planned.claim);
  const own = published.loops.find(({ id }) => id === loopId);
  const others = new Map(
    [...planned.loops, ...published.loops].filter(({ id }) => id !== loopId).map((loop) => [loop.id, loop]),
  );
  return {
    ran,
    round: own?.rounds[round - 1],
    notes: planned.notes,
    reply: planned.reply,
    loops: [...(own ? [own] : []), ...others.values()],
    faults: [...new Set([...planned.faults, ...published.faults])],
  };
}

async function serve(runner: Runner): Promise<Done> {
  const inputs = readInputs(runner.input);
  const context = readContext(runner.env, runner.payload);
  const request = requestOf(inputs, context);
  for (const notice of inputs.notices) runner.log.warning(notice);

  const scratch = await mkdtemp(join(context.temp, 'untildone-'));
  try {
    return {
      ...(await runPhases(await connect(runner, inputs, context, scratch), request)),
      repoUrl: context.repoUrl,
    };
  } finally {
    await rm(scratch, { recursive: true, force: true });
  }
}

function tell(log: Log, { round, loops, notes, reply }: Done): void {
  if (reply) log.info(reply);
  const needsAttention = ({ status, held }: Loop): boolean =>
    status === 'capped' || (status === 'paused' && !held);
  if (round) {
    const line = [`Round ${round.number}: ${measuredRoundLine(round)}`, fixerHint(round), round.reportError]
      .filter(Boolean)
      .join('\n');
    log[round.failure || round.setAside || round.undone || round.reportError ? 'warning' : 'info'](line);
  }
  for (const loop of loops) log[needsAttention(loop) ? 'warning' : 'info'](statusSentence(loop));
  for (const note of notes) log.info(note);
  if (loops.length === 0 && notes.length === 0 && !reply) log.info('Nothing is due.');
}

/** One run of the action. */
export async function runAction(runner: Runner): Promise<ActionResult> {
  const { mask } = secretsIn(runner.env, runner.input('token'));
  const log: Log = {
    info: (text) => runner.log.info(logText(mask(text))),
    warning: (text) => runner.log.warning(logText(mask(text))),
  };
  let done: Done;
  try {
    done = await serve({ ...runner, log });
    tell(log, done);
  } catch (error) {
    const expected = error instanceof UserError || error instanceof PassingError || runner.signal?.aborted;
    done = { ...NOTHING, faults: [(!expected && error instanceof Error && error.stack) || messageOf(error)] };
  }
  return {
    outputs: outputsOf(done.loops[0], { ran: done.ran, changed: done.round?.change !== undefined }),
    summary: mask(jobSummary(done)),
    failure: done.faults.length > 0 ? logText(mask(done.faults.join('\n'))) : undefined,
  };
}
