import { mkdir, rm, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { runCommand } from '../agents/command.ts';
import type { AgentOutcome, Job } from '../agents/job.ts';
import { runAgent } from '../agents/run-agent.ts';
import type { WorkTree } from '../git/work-tree.ts';
import { budgetLeft } from '../loop/limits.ts';
import { capOf, claimName } from '../loop/loop.ts';
import { shellWords } from '../loop/option-values.ts';
import { protectedPaths } from '../loop/protect.ts';
import type { Result } from '../loop/result.ts';
import type { Failure } from '../loop/round.ts';
import { optionsOf } from '../loop/settings.ts';
import type { Claimed } from '../loop/state.ts';
import type { Clock, Log, Workbench } from '../phases/ports.ts';
import { upTo } from '../process/output.ts';
import { maskStrings, type Secrets } from '../process/secrets.ts';
import { promptFor, wholePrompt } from '../render/prompt.ts';
import { isQuestionFile, readQuestionFiles } from './question-files.ts';
import {
  createRoundFolder,
  REPORT_FILE,
  ROUND_FOLDER,
  readReport,
  removeRoundFolder,
  withTableFindings,
} from './report-file.ts';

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
}

const SHOWN_BYTES = 10_000_000;
const OFFERED_PATCH = `${ROUND_FOLDER}/set-aside.patch`;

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

  async perform(claimed: Claimed, files: { bundle: string; offered: string | undefined }): Promise<Result> {
    const { loop, claim } = claimed;
    const { tree, secrets, log, signal } = this.#bench;
    log.info(`Round ${claim.round} of at most ${capOf(loop)}, loop ${loop.id}.`);
    await tree.checkOut(loop.branch, claim.tip);
    await createRoundFolder(tree.folder);
    if (files.offered) await writeFile(join(tree.folder, OFFERED_PATCH), files.offered);

    const before = await tree.snapshot();
    const questionsBefore = await readQuestionFiles(tree.folder);
    const { deniedTools, ...outcome } = await this.#runAgent(claimed, files.offered && OFFERED_PATCH);
    signal?.throwIfAborted();
    const report = withTableFindings(await readReport(tree.folder), outcome.reply);
    const questionFiles = await this.#takeQuestions(questionsBefore);
    await removeRoundFolder(tree.folder);
    const { commit, undone } = await this.#takeChange(claim.tip, before);

    await tree.settleOn(loop.branch, commit ?? claim.tip);
    if (commit) {
      await mkdir(dirname(files.bundle), { recursive: true });
      await tree.bundle(files.bundle, claim.tip);
    }
    const failure = outcome.failure ?? (commit ? undefined : deniedFailure(deniedTools));
    const told = maskStrings({ ...outcome, failure, ...report, questionFiles, undone }, secrets);
    return { claim: claimName(loop, claim), ...told, changed: commit !== undefined };
  }

  async #runAgent({ loop, claim }: Claimed, offeredPatch: string | undefined): Promise<AgentOutcome> {
    const { tree, scratch, env, secrets, log, signal, clock, installsAgents } = this.#bench;
    const { agent, model, agentArgs = '', run = '', timeout } = optionsOf(loop);
    const prompt = promptFor({ loop, claim }, { reportPath: REPORT_FILE, offeredPatch });
    const promptFile = join(scratch, 'prompt.md');
    await writeFile(promptFile, wholePrompt(prompt));
    const job: Job = {
      prompt,
      cwd: tree.folder,
      scratch,
      timeoutMs: timeout,
      signal,
      show: upTo(SHOWN_BYTES, (line) => log.info(secrets.mask(line))),
      env: {
        ...env,
        LOOP_ID: loop.id,
        LOOP_ROUND: String(claim.round),
        LOOP_MAX_ROUNDS: String(capOf(loop)),
        LOOP_PROMPT_FILE: promptFile,
        LOOP_REPORT: join(tree.folder, REPORT_FILE),
      },
    };
    if (!agent) return runCommand(run, job);
    // Approved work gets its round even when the budget is gone.
    const budgetUsd = loop.owedRound === claim.round ? undefined : budgetLeft(loop);
    const args = shellWords(agentArgs) ?? [];
    return runAgent({ ...job, agent, model, args, budgetUsd, mayInstall: installsAgents, now: clock.now });
  }

  async #takeQuestions(before: Map<string, string>): Promise<Result['questionFiles']> {
    const { folder } = this.#bench.tree;
    const asked = [...(await readQuestionFiles(folder))].filter(
      ([path, text]) => text && text !== before.get(path),
    );
    for (const [path] of asked) if (!before.has(path)) await rm(join(folder, path));
    return asked.map(([path, text]) => ({ path, text }));
  }

  /** Commits what the agent changed, after putting back what it may not change. */
  async #takeChange(tip: string, before: string): Promise<{ commit: string | undefined; undone: string[] }> {
    const { tree } = this.#bench;
    const edits = await tree.changes(before, await tree.snapshot());
    const paths = edits.map(({ path }) => path);
    const undone = paths.filter(protectedPaths());
    const excluded = new Set([...undone, ...paths.filter(isQuestionFile)]);
    await tree.restore(
      before,
      edits.filter(({ path }) => excluded.has(path)),
    );
    const kept = edits.filter(({ path }) => !excluded.has(path));
    return { commit: await tree.commitEdits(tip, before, kept), undone };
  }
}
