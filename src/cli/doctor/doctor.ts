import { existsSync } from 'node:fs';
import { readdir, readFile, stat } from 'node:fs/promises';
import { delimiter, join } from 'node:path';
import { LEAST_WAIT } from '../../action/inputs.ts';
import { PRESETS } from '../../agents/presets.ts';
import { Git } from '../../git/git.ts';
import { AGENT_NAMES } from '../../loop/agent-names.ts';
import { UsageError, UserError } from '../../loop/errors.ts';
import { LOOP_FILES_FOLDER } from '../../loop/layout.ts';
import { isLoopFileName } from '../../loop/loop-file.ts';
import { parseLoopFolder } from '../../parse/loop-file.ts';
import { githubAccess } from '../github-access.ts';
import { type Checkout, examine, type Machine, valuesOf } from './examine.ts';
import type { Seen } from './finding.ts';
import { type GitHubFacts, readGitHub } from './github-facts.ts';
import { countOf, report } from './report.ts';
import { readWorkflows, type TextFile, WORKFLOWS_FOLDER } from './workflows.ts';

async function filesIn(
  root: string,
  folder: string,
  isWanted: (name: string) => boolean,
): Promise<TextFile[]> {
  const found = await stat(join(root, folder)).catch(() => undefined);
  const entries = found?.isDirectory() ? await readdir(join(root, folder), { withFileTypes: true }) : [];
  const paths = entries
    .filter((entry) => entry.isFile() && isWanted(entry.name))
    .map(({ name }) => `${folder}/${name}`);
  return Promise.all(
    paths.sort().map(async (path) => ({ path, text: await readFile(join(root, path), 'utf8') })),
  );
}

async function readCheckout(git: Git, repo: string | undefined): Promise<Checkout> {
  const { exitCode, stdout } = await git.attempt(['rev-parse', '--show-toplevel']);
  if (exitCode !== 0)
    throw new UserError('This folder is not in a git checkout. Run `untildone doctor` in the one to check.');
  const root = stdout.toString().trimEnd();
  return {
    workflows: readWorkflows(await filesIn(root, WORKFLOWS_FOLDER, (name) => /\.ya?ml$/.test(name))),
    loopFolder: parseLoopFolder(await filesIn(root, LOOP_FILES_FOLDER, isLoopFileName), LEAST_WAIT),
    isHosted: Boolean(repo ?? (await git.run(['remote']))),
  };
}

async function readMachine(git: Git, { PATH = '' }: NodeJS.ProcessEnv): Promise<Machine> {
  const folders = PATH.split(delimiter).filter(Boolean);
  return {
    git: await git.run(['--version']),
    agents: AGENT_NAMES.filter((agent) =>
      folders.some((folder) => existsSync(join(folder, PRESETS[agent].command))),
    ),
  };
}

/** Prints the findings, and gives the exit code. */
export async function doctor(repo: string | undefined, env: NodeJS.ProcessEnv, cwd: string): Promise<number> {
  const git = new Git(cwd, env);
  const checkout = await readCheckout(git, repo);
  const facts: Seen<GitHubFacts> = await githubAccess(repo, env, cwd).then(
    ({ github, fullName }) =>
      readGitHub(github, fullName, checkout.workflows.ours, valuesOf(checkout, 'base')),
    (error: unknown) => {
      // A malformed `--repo` is bad usage. Having no token or no remote only hides GitHub's side.
      if (!(error instanceof UserError) || (repo && error instanceof UsageError)) throw error;
      return { hidden: error.message };
    },
  );
  const sections = examine(checkout, facts, await readMachine(git, env));
  console.log(report(sections, process.stdout.isTTY && process.stdout.hasColors(env)));
  return countOf(sections, 'problem') > 0 ? 1 : 0;
}
