import { addArtifact } from './github/artifacts.ts';
import type { Run } from './github/model.ts';
import { createWorld, type Setup, type World } from './world.ts';

export const createArtifactWorld = ({ inputs, ...setup }: Setup = {}) =>
  createWorld({ ...setup, inputs: { 'state-store': 'artifact', ...inputs } });

export const newestArtifact = ({ github }: World) =>
  github.artifacts.filter((each) => each.finalized).slice(-1)[0];

/** Another run leaves an artifact. By default it is a run whose artifacts are trusted. */
export function plantArtifact(world: World, name: string, content: Buffer, differences: Partial<Run> = {}) {
  const usual = { workflow: 'tidy.yml', event: 'schedule', actor: 'maintainer', inputs: {} };
  const run = world.github.addRun({ ...usual, status: 'completed', ...differences });
  return addArtifact(world.github, { runId: run.id, name, content });
}
