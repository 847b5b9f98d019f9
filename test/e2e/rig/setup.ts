import { copyFile, mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { TestProject } from 'vitest/node';
import { type Gitea, startGitea } from './gitea.ts';
import { exec, requirePrograms } from './programs.ts';

declare module 'vitest' {
  interface ProvidedContext {
    rig: { gitea: Gitea; action: string; scratch: string };
  }
}

/** One server and one build of the action serve the whole suite. */
export default async function setup(project: TestProject) {
  await requirePrograms();
  const scratch = await mkdtemp(join(tmpdir(), 'untildone-e2e-'));
  const action = join(scratch, 'action');
  await exec('node', ['scripts/bundle.js', join(action, 'dist')]);
  await copyFile('action.yml', join(action, 'action.yml'));

  const { gitea, stop } = await startGitea(join(scratch, 'gitea'));
  project.provide('rig', { gitea, action, scratch });
  return async () => {
    await stop();
    await rm(scratch, { recursive: true, force: true });
  };
}
