import type { WorkTree } from '../git/work-tree.ts';
import { alreadyDone, needsMeasuring, setupTrouble, withStartMeasured } from '../loop/evidence.ts';
import { capOf, claimName } from '../loop/loop.ts';
import { isMeasured } from '../loop/measurement.ts';
import { protectedPaths } from '../loop/protect.ts';
import type { Result } from '../loop/result.ts';
import { blankResult } from '../loop/result.ts';
import type { Failure } from '../loop/round.ts';
import { optionsOf } from '../loop/settings.ts';
import type { Claimed } from '../loop/state.ts';
import { maskStrings } from '../loop/text.ts';
import type { Clock, Log, RoundFiles, Workbench } from '../phases/ports.ts';
import { upTo } from '../process/output.ts';
import type { Secrets } from '../process/secrets.ts';
import { roundBegins } from '../render/terminal-log.ts';
import { agentStep } from './agent-step.ts';
import { isQuestionFile } from './question-files.ts';
import { measure, type Place, setUp } from './user-commands.ts';

export interface Bench {
  tree: WorkTree;
  scratch: string;
  /** The environment for the round's commands, already without the token. */
  env: NodeJS.ProcessEnv;
  secrets: Secrets;
  log: Log;
  clock: Clock;
  installsAgents: boolean;
  /** Ends the running command. The round is then left for a later run to record as lost. */
  signal?: AbortSignal;
  onStart?(pid: number): void;
}

const SHOWN_BYTES = 10_000_000;

/** An agent that was kept from working exits with 0, and would look as if it had found nothing to do. */
function deniedFailure(tools: string[] = []): Failure | undefined {
  if (tools.length === 0) return undefined;
  const message = `It changed nothing, and these tools were denied: ${[...new Set(tools)].join(', ')}. Allow them in the agent's settings or with \`agent-args\`.`;
  return { kind: 'denied', message };
}

/** Runs a round's commands in a real work tree. */
export class LocalWorkbench implements Workbench {
  readonly #bench: Bench;

  constructor(bench: Bench) {
    this.#bench = bench;
  }

  async perform(claimed: Claimed, files: RoundFiles): Promise<Result> {
    const { loop, claim } = claimed;
    const { tree, secrets, log } = this.#bench;
    log.info(roundBegins(claim.round, capOf(loop), loop.id));
    await tree.obtain(claim.tip);
    const [isExposed] = await Promise.all([tree.holdsCredentials(), tree.checkOut(loop.branch, claim.tip)]);
    if (isExposed)
      log.warning(
        'The checkout left its token where the agent can read it. Give that step `persist-credentials: false`.',
      );
    return {
      ...blankResult(claimName(loop, claim)),
      ...maskStrings(await this.#prepareAndWork(claimed, files), secrets),
    };
  }

  async #prepareAndWork(claimed: Claimed, files: RoundFiles): Promise<Partial<Result>> {
    const options = optionsOf(claimed.loop);
    const place = (): ReturnType<Place> => this.#place(claimed);
    const { claim } = claimed;
    // Fetching needs the token, so it comes before any of the repository's code has run.
    const merged = claim.merge && (await this.#bench.tree.prepareMerge(claim, claim.merge.fork));
    const failure = await setUp(options, place);
    if (failure) return { failure };

    const before = needsMeasuring(claimed) ? await measure(options, 'tip', place) : undefined;
    const loop = withStartMeasured(claimed, maskStrings({ before }, this.#bench.secrets).before);
    if (setupTrouble(loop.measured) || alreadyDone(loop)) return { before, skipped: true };

    const worked = await this.#work({ ...claimed, loop }, files, merged);
    const isWorthMeasuring = worked.changed && !worked.failure && isMeasured(options);
    return {
      ...worked,
      before,
      after: isWorthMeasuring ? await measure(options, 'change', place) : undefined,
    };
  }

  async #work(
    claimed: Claimed,
    { bundle, offered }: RoundFiles,
    merged: string | undefined,
  ): Promise<Partial<Result>> {
    const { loop, claim } = claimed;
    const { tree, clock, secrets, installsAgents } = this.#bench;
    if (merged) await tree.enter(loop.branch, merged);
    const before = await tree.snapshot();
    const host = { ...this.#place(claimed), mayInstall: installsAgents, now: clock.now };
    const { deniedTools, ...told } = await agentStep(claimed, host, offered);

    const isProtected = protectedPaths(optionsOf(loop).protect);
    const { change, putBack } = await tree.takeChange(
      merged ?? claim.tip,
      before,
      (path) => isProtected(path) || isQuestionFile(path),
    );
    const commit = change?.commit ?? merged;
    const [holdsSecret] = await Promise.all([
      change && tree.addsSecret(merged ?? claim.tip, change.entries, secrets.values),
      tree.settleOn(loop.branch, commit ?? claim.tip),
    ]);
    const failure = told.failure ?? (commit ? undefined : deniedFailure(deniedTools));
    const worked = { ...told, failure, undone: putBack.filter(isProtected) };
    if (!commit) return worked;
    // Only this job knows the agent's key, and anyone who can see the run can download its result.
    if (holdsSecret) return { ...worked, heldSecret: true };
    await tree.bundle(bundle, claim.tip);
    return { ...worked, changed: true };
  }

  #place({ loop, claim }: Claimed): ReturnType<Place> {
    const { tree, scratch, env, secrets, log, signal, onStart } = this.#bench;
    return {
      onStart,
      cwd: tree.folder,
      scratch,
      timeoutMs: optionsOf(loop).timeout,
      signal,
      show: upTo(SHOWN_BYTES, (line) => log.info(secrets.mask(line))),
      env: {
        ...env,
        LOOP_ID: loop.id,
        LOOP_ROUND: String(claim.round),
        LOOP_MAX_ROUNDS: String(capOf(loop)),
      },
    };
  }
}
