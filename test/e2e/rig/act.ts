import { randomInt } from 'node:crypto';
import { mkdtemp, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { inject, onTestFailed } from 'vitest';
import type { Role } from './gitea.ts';
import { actionWithJobTokens } from './permissions.ts';
import { bareEnvironment, exec } from './programs.ts';
import type { Repository } from './repository.ts';

const { gitea, scratch } = inject('rig');

const STAND_INS = {
  'actions/upload-artifact@v7': join(import.meta.dirname, 'actions/upload-artifact'),
  'actions/download-artifact@v8': join(import.meta.dirname, 'actions/download-artifact'),
};

export interface WorkflowEvent {
  name: string;
  actor: Role;
  payload: object;
}

export interface Job {
  result?: string;
  /** What the job's steps set, whether or not the job passes it on. */
  outputs: Record<string, string>;
}

export function schedule(): WorkflowEvent {
  return { name: 'schedule', actor: 'maintainer', payload: { schedule: '17 * * * *' } };
}

export function dispatch(inputs: Record<string, string> = {}, actor: Role = 'maintainer'): WorkflowEvent {
  return { name: 'workflow_dispatch', actor, payload: { ref: 'refs/heads/main', inputs } };
}

/**
 * Runs a workflow of the default branch under act, on this machine, as a new run with a fresh checkout.
 * `actions` maps any further `uses:` names to folders, and `programs` are scripts to put on PATH.
 * `only` names a job to run without those that follow it.
 * A failed test prints the log of each of its runs.
 */
export async function runWorkflow(
  repository: Repository,
  workflow: string,
  event: WorkflowEvent,
  {
    actions = {},
    programs = {},
    secrets = {},
    only,
  }: Partial<Record<'actions' | 'programs' | 'secrets', Record<string, string>>> & { only?: string } = {},
) {
  const home = await mkdtemp(join(scratch, 'run-'));
  const bin = await mkdtemp(join(home, 'bin-'));
  for (const [name, script] of Object.entries(programs))
    await writeFile(join(bin, name), script, { mode: 0o755 });
  const checkout = await repository.clone('--depth=1');
  const action = await actionWithJobTokens(join(checkout, workflow), join(home, 'action'));
  const eventFile = join(home, 'event.json');
  const { data } = await repository.as('bot').repos.get(repository.id);
  await writeFile(
    eventFile,
    JSON.stringify({ ...event.payload, repository: data, sender: { login: event.actor } }),
  );

  const variables = {
    GITHUB_SERVER_URL: gitea.url,
    GITHUB_API_URL: `${gitea.url}/api/v1`,
    GITHUB_GRAPHQL_URL: `${gitea.url}/api/graphql`,
    GITHUB_REPOSITORY: repository.fullName,
    GITHUB_WORKFLOW_REF: `${repository.fullName}/${workflow}@refs/heads/main`,
    GITHUB_TRIGGERING_ACTOR: event.actor,
    GITHUB_RUN_ID: String(randomInt(1e9, 1e10)),
    RUN_ARTIFACTS: await mkdtemp(join(home, 'artifacts-')),
  };
  const args = [
    event.name,
    '--json',
    ...(only ? [`--job=${only}`] : []),
    `--workflows=${workflow}`,
    `--eventpath=${eventFile}`,
    `--actor=${event.actor}`,
    ...assignments('--secret', { GITHUB_TOKEN: gitea.tokens.bot, ...secrets }),
    '--platform=ubuntu-latest=-self-hosted',
    '--platform=ubuntu-slim=-self-hosted',
    '--container-daemon-socket=-',
    '--no-cache-server',
    '--cache-server-addr=127.0.0.1',
    '--artifact-server-addr=127.0.0.1',
    ...assignments('--env', variables),
    ...assignments('--local-repository', { 'OWNER/untildone@main': action, ...STAND_INS, ...actions }),
  ];
  const { stdout, stderr } = await exec('act', args, {
    cwd: checkout,
    env: { ...bareEnvironment(home), PATH: `${bin}:${process.env.PATH}`, ACT_DISABLE_VERSION_CHECK: '1' },
  }).catch((failure) => failure); // A failed job is a result, which the test judges.

  const run = readLog(stdout);
  onTestFailed(() => console.error(`--- ${event.name} run of ${workflow} ---\n${run.log}\n${stderr}`));
  return run;
}

function assignments(flag: string, values: Record<string, string>) {
  return Object.entries(values).map(([name, value]) => `${flag}=${name}=${value}`);
}

function readLog(output: string) {
  const entries = output
    .split('\n')
    .filter((line) => line.startsWith('{'))
    .map((line) => JSON.parse(line));
  const jobs: Record<string, Job> = {};
  for (const entry of entries.filter(({ jobID }) => jobID)) {
    const job = jobs[entry.jobID] ?? { outputs: {} };
    if (entry.jobResult) job.result = entry.jobResult;
    if (entry.command === 'set-output') job.outputs[entry.name] = entry.arg;
    jobs[entry.jobID] = job;
  }
  return {
    jobs,
    summary: entries.flatMap((entry) => (entry.command === 'summary' ? [entry.content] : [])).join('\n'),
    log: entries.map((entry) => entry.msg.trimEnd()).join('\n'),
  };
}
