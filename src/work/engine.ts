import { randomBytes } from 'node:crypto';
import { join } from 'node:path';
import { GitChanges } from '../git/changes.ts';
import type { Remote } from '../git/git.ts';
import { Mirror } from '../git/mirror.ts';
import { GitRepository } from '../git/repository.ts';
import { BranchTransport } from '../git/state-transport.ts';
import { WorkTree } from '../git/work-tree.ts';
import type { Clock, Log, Run } from '../phases/ports.ts';
import { scrubbedEnvironment } from '../process/environment.ts';
import type { Dashboard } from '../process/event-sender.ts';
import { EventSender } from '../process/event-sender.ts';
import type { Secrets } from '../process/secrets.ts';
import { secretsIn } from '../process/secrets.ts';
import { eventsBetween } from '../render/events.ts';
import type { Committed } from '../store/store.ts';
import { Store } from '../store/store.ts';
import type { Transport } from '../store/transport.ts';
import { ResultFolder } from './result-folder.ts';
import { LocalWorkbench } from './workbench.ts';

export interface Machine {
  remote: Remote;
  /** Where the agent works. */
  workspace: string;
  /** A folder of our own, which the caller removes. */
  scratch: string;
  /** Where `work` leaves its result for `publish`. */
  resultFolder: string;
  env: NodeJS.ProcessEnv;
  token?: string;
  clock: Clock;
  log: Log;
  signal?: AbortSignal;
  /** A runner is thrown away afterwards. A person's own machine is theirs to install on. */
  installsAgents: boolean;
  dashboard?: Dashboard;
  /** Keeps the state somewhere other than on its branch. `env` is for git. */
  openTransport?(mirror: Mirror, env: NodeJS.ProcessEnv): Promise<Transport>;
  /** Receives the id of each process group that a round starts. */
  onStart?(pid: number): void;
}

type Engine = Pick<
  Run,
  'clock' | 'log' | 'newId' | 'store' | 'repository' | 'changes' | 'results' | 'workbench' | 'events'
> & { secrets: Secrets; mirror: Mirror };

/** Puts together the parts that are the same on a runner and in a terminal. */
export async function createEngine({
  remote,
  workspace,
  scratch,
  token,
  clock,
  log,
  signal,
  ...machine
}: Machine): Promise<Engine> {
  const env = scrubbedEnvironment(machine.env, token);
  const mirror = await Mirror.create(join(scratch, 'mirror'), env, remote);
  const transport =
    (await machine.openTransport?.(mirror, env)) ?? new BranchTransport(mirror, remote.author);
  const tree = new WorkTree(workspace, scratch, env, remote);
  const secrets = secretsIn(machine.env, token);
  const newId = (): string => randomBytes(6).toString('hex');
  const events = machine.dashboard && new EventSender(machine.dashboard, log);
  const onChange = (change: Committed): void => events?.send(eventsBetween(change, clock.now()));
  return {
    clock,
    log,
    newId,
    events,
    mirror,
    store: new Store(transport, { newId, sleep: clock.sleep, onChange }),
    repository: new GitRepository(mirror),
    changes: new GitChanges(mirror, secrets.values),
    secrets,
    results: new ResultFolder(machine.resultFolder),
    workbench: new LocalWorkbench({
      tree,
      scratch,
      env,
      secrets,
      log,
      clock,
      signal,
      installsAgents: machine.installsAgents,
      onStart: machine.onStart,
    }),
  };
}
