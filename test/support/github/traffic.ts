import { badGateway, type Reply } from './replies.ts';

export interface Call {
  /** An OpenAPI operation id, or `git/push` or `git/fetch`. */
  operation: string;
  params: Record<string, string | undefined>;
  body?: Record<string, unknown>;
  /** The branches that a push updates. */
  branches: string[];
  status?: number;
  /** The size of a reply from git. */
  bytes?: number;
}

type Matcher = string | ((call: Call) => boolean);

interface Trap {
  matcher: Matcher;
  before?: () => unknown;
  beforeReply?: () => unknown;
  reply?: Reply;
  afterApplying?: boolean;
}

export const isWrite = (operation: string) => !/\/(get|list|compare|fetch|download)/.test(operation);
export const pushTo = (branch: string) => (call: Call) => call.branches.includes(branch);

/** The log of calls, and faults that wait for the next matching one. */
export class Traffic {
  readonly calls: Call[] = [];
  /** Each is removed when it springs. */
  readonly traps: Trap[] = [];

  /** With `afterApplying` the call takes effect, and only its reply is lost. */
  failNext(matcher: Matcher, reply: Reply, { afterApplying = false } = {}) {
    this.traps.push({ matcher, reply, afterApplying });
  }

  beforeNext(matcher: Matcher, before: () => unknown) {
    this.traps.push({ matcher, before });
  }

  /** The caller dies, by `kill`, while it waits for the reply. */
  killAtNext(matcher: Matcher, kill: () => unknown, { afterApplying = false } = {}) {
    this.traps.push({ matcher, beforeReply: kill, reply: badGateway, afterApplying });
  }

  async serve(call: Call, apply: () => Reply | Promise<Reply>) {
    this.calls.push(call);
    const index = this.traps.findIndex(({ matcher }) =>
      typeof matcher === 'string' ? matcher === call.operation : matcher(call),
    );
    const [trap] = index < 0 ? [] : this.traps.splice(index, 1);
    await trap?.before?.();
    if (trap?.afterApplying) await apply();
    await trap?.beforeReply?.();
    const reply = trap?.reply ?? (await apply());
    call.status = reply.status;
    if (Buffer.isBuffer(reply.body)) call.bytes = reply.body.length;
    return reply;
  }
}
