import { join } from 'node:path';
import type { LocalRepository } from '../git/local-repository.ts';
import { NO_LOOP_FILES } from '../loop/loop-file.ts';
import type { Delivery, Run, Scheduler } from '../phases/ports.ts';
import { createEngine, type Machine } from '../work/engine.ts';
import { FileConversation } from './conversation.ts';

export type LocalRun = Run & { conversation: FileConversation };

/** The process that holds a loop waits for its rounds itself, so nothing is dispatched. */
const scheduler: Scheduler = {
  dispatch: async () => {},
  cancel: async ({ id }) => void process.kill(Number(id), 'SIGINT'),
  isGone: async () => false,
  async hasEnded({ id }): Promise<boolean> {
    try {
      return !process.kill(Number(id), 0);
    } catch {
      return true;
    }
  },
};

/** The work is a local branch, which needs no showing. */
function branchDelivery(repository: LocalRepository): Delivery {
  return {
    defaultBase: () => repository.resolve('HEAD'),
    lookAt: async () => ({ state: 'closed', head: '', looksEmpty: false }),
    recentlyClosed: async () => [],
    readCi: async (_, commit) => ({ commit, state: 'none', failures: [] }),
    merge: async () => false,
    showCheck: async () => {},
    show: async () => ({ pullOwed: undefined }),
  };
}

/** Gives the phases the terminal's side of each port. */
export async function connectLocally(
  repository: LocalRepository,
  machine: Omit<Machine, 'remote' | 'workspace' | 'resultFolder' | 'installsAgents'>,
): Promise<LocalRun> {
  const workspace = join(machine.scratch, 'work');
  await repository.cloneTo(workspace);
  return {
    ...(await createEngine({
      ...machine,
      remote: await repository.asRemote(),
      workspace,
      resultFolder: join(machine.scratch, 'result'),
      installsAgents: false,
    })),
    ref: { id: String(process.pid), attempt: 1 },
    workflow: { file: 'terminal', chainWithin: 0 },
    maxParallel: Number.POSITIVE_INFINITY,
    leastWait: 0,
    inputs: { wait: 0 },
    startsFromComments: false,
    conversation: new FileConversation(join(repository.gitFolder, 'untildone')),
    delivery: branchDelivery(repository),
    scheduler,
    loopFiles: async () => NO_LOOP_FILES,
  };
}
