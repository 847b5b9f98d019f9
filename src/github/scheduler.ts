import * as z from 'zod';
import { type Loop, nextRound } from '../loop/loop.ts';
import type { RunRef } from '../loop/stored.ts';
import type { Scheduler } from '../phases/ports.ts';
import type { GitHub } from './client.ts';

/** Chains rounds by `workflow_dispatch`, since cron can be hours late. */
export class DispatchScheduler implements Scheduler {
  readonly #github: GitHub;

  constructor(github: GitHub) {
    this.#github = github;
  }

  async dispatch(loop: Loop): Promise<void> {
    await this.#github.send('POST /actions/workflows/{file}/dispatches', {
      file: loop.workflow.file,
      // On any other ref, that ref's copy of the workflow would run.
      ref: await this.#github.defaultBranch(),
      inputs: { command: `--loop ${loop.id} --rep ${nextRound(loop)}` },
    });
  }

  hasEnded({ id }: RunRef): Promise<boolean> {
    return this.#github
      .call('GET /actions/runs/{id}', { id }, z.object({ status: z.string().nullable() }))
      .then(
        ({ status }) => status === 'completed',
        // When the run cannot be seen, its lease decides.
        () => false,
      );
  }
}
