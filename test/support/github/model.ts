import type { BareRepo } from '../bare-repo.ts';
import type { FakeClock } from '../clock.ts';

export const OWNER = 'owner';
export const REPOSITORY = `${OWNER}/project`;
export const ACTIONS_BOT = 'github-actions[bot]';

export type Role = 'admin' | 'maintain' | 'write' | 'triage' | 'read';
export type Permissions = Record<string, 'read' | 'write'>;

export interface Token {
  login: string;
  /** A workflow's `permissions:`. A person's token has none, and may do what the person may. */
  permissions?: Permissions;
}

/** An issue or, with `pull`, a pull request: they share their numbers. */
export interface Thread {
  number: number;
  author: string;
  title: string;
  body: string | null;
  state: 'open' | 'closed';
  createdAt: string;
  updatedAt: string;
  pull?: {
    head: string;
    base: string;
    draft: boolean;
    headSha: string;
    mergedAt: string | null;
    /** The owner of the fork that holds `head`. */
    fork?: string;
  };
}

export type Pull = Thread & Required<Pick<Thread, 'pull'>>;

export interface Comment {
  id: number;
  thread: number;
  /** `null` once the account is deleted. */
  author: string | null;
  body: string;
  createdAt: string;
  updatedAt: string;
  /** Set on an inline review comment. */
  path?: string;
  reactions: { id: number; author: string; content: string }[];
}

export interface Run {
  id: number;
  workflow: string;
  event: string;
  actor: string;
  inputs: Record<string, string>;
  status: 'queued' | 'in_progress' | 'completed';
  conclusion: 'success' | 'failure' | 'cancelled' | null;
  createdAt: string;
}

export interface CommitStatus {
  sha: string;
  context: string;
  state: 'error' | 'failure' | 'pending' | 'success';
  description: string | null;
  targetUrl: string | null;
}

/** All that GitHub knows about the one repository. Tests read and change it directly. */
export class Model {
  /** Where the server listens. */
  url = '';
  readonly settings = { issues: true, actionsMayOpenPulls: true };
  readonly roles = new Map<string, Role>([
    ['maintainer', 'maintain'],
    ['outsider', 'read'],
  ]);
  readonly tokens = new Map<string, Token>();
  /** The inputs that each workflow file declares under `workflow_dispatch`; `null` without that trigger. */
  readonly dispatchInputs = new Map<string, string[] | null>();
  readonly threads: Thread[] = [];
  readonly comments: Comment[] = [];
  readonly runs: Run[] = [];
  /** Oldest first. The latest for a commit and a context is the one that counts. */
  readonly statuses: CommitStatus[] = [];
  // Real ids no longer fit in 32 bits.
  private lastId = 2 ** 33;

  constructor(
    readonly repo: BareRepo,
    readonly clock: FakeClock,
  ) {}

  nextId() {
    return ++this.lastId;
  }

  issueToken(token: Token) {
    const secret = `${token.permissions ? 'ghs' : 'ghp'}_madeUpForTests${this.nextId()}`;
    this.tokens.set(secret, token);
    return secret;
  }

  canWrite(login: string) {
    return ['admin', 'maintain', 'write'].includes(this.roles.get(login) ?? '');
  }

  /** Whether the token has a permission such as `contents=write`. */
  allows(token: Token, permission: string) {
    const [scope = '', level] = permission.split('=');
    if (scope === 'metadata') return true;
    if (!token.permissions) return level === 'read' || this.canWrite(token.login);
    return token.permissions[scope] === 'write' || token.permissions[scope] === level;
  }

  get pulls() {
    return this.threads.filter((thread): thread is Pull => thread.pull !== undefined);
  }

  thread(number: number | string | undefined) {
    return this.threads.find((thread) => thread.number === Number(number));
  }

  addThread<Fields extends Pick<Thread, 'author' | 'title' | 'body' | 'pull'>>(fields: Fields) {
    const now = this.clock.timestamp();
    const number = this.threads.length + 1;
    const thread: Thread & Fields = { number, state: 'open', createdAt: now, updatedAt: now, ...fields };
    this.threads.push(thread);
    return thread;
  }

  addComment(fields: Pick<Comment, 'thread' | 'author' | 'body' | 'path'>) {
    const now = this.clock.timestamp();
    const comment: Comment = { id: this.nextId(), createdAt: now, updatedAt: now, reactions: [], ...fields };
    this.comments.push(comment);
    return comment;
  }

  addRun(fields: Pick<Run, 'workflow' | 'event' | 'actor' | 'inputs'>) {
    const createdAt = this.clock.timestamp();
    const run: Run = { id: this.nextId(), status: 'queued', conclusion: null, createdAt, ...fields };
    this.runs.push(run);
    return run;
  }

  edit<Item extends Thread | Comment>(item: Item, changes: Partial<Item>) {
    return Object.assign(item, changes, { updatedAt: this.clock.timestamp() });
  }
}
