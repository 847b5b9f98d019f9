import { formatDuration } from '../loop/duration.ts';
import type { Result } from '../loop/result.ts';
import type { Failure } from '../loop/round.ts';
import { tail } from '../loop/text.ts';
import { type ProcessResult, runProcess, shell } from '../process/run.ts';

export interface Job {
  prompt: string;
  cwd: string;
  env: NodeJS.ProcessEnv;
  timeoutMs: number;
  signal: AbortSignal | undefined;
  /** Tells the person watching what is going on. */
  show(line: string): void;
}

const NOT_FOUND = 127;
const OUTPUT_BYTES = 1000;

function failureOf({ exitCode, timedOut, output }: ProcessResult, job: Job): Failure | undefined {
  if (timedOut) return { kind: 'timeout', message: `It timed out after ${formatDuration(job.timeoutMs)}.` };
  if (exitCode === 0) return undefined;
  const said = tail(output.trim(), OUTPUT_BYTES);
  return exitCode === NOT_FOUND
    ? { kind: 'missing', message: `A command was not found. Install it, or correct \`run\`.\n${said}` }
    : { kind: 'exit', message: `It exited with code ${exitCode}.\n${said}`.trim() };
}

/** Runs the user's own command as the agent. Its standard output is the reply. */
export async function runCommand(script: string, job: Job): Promise<Pick<Result, 'reply' | 'failure'>> {
  const { prompt, show, ...where } = job;
  const finished = await runProcess({ ...shell(script), ...where, input: prompt, onLine: show });
  return { reply: finished.stdout, failure: failureOf(finished, job) };
}
