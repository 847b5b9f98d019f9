import { createHash } from 'node:crypto';
import { posix } from 'node:path';
import type { Declaration } from '../loop/declared.ts';
import type { GivenOptions } from '../loop/options.ts';
import { assertRunnable } from '../loop/settings.ts';
import { parseContinuation } from '../parse/continuation.ts';
import type { Request, Trigger } from '../phases/plan.ts';
import type { Context } from './context.ts';
import type { Inputs } from './inputs.ts';

function declarationOf(inputs: GivenOptions, workflowFile: string): Declaration | undefined {
  if (!inputs.prompt) return undefined;
  assertRunnable({ inputs, flags: {} });
  const name = inputs.name ?? posix.parse(workflowFile).name;
  const promptHash = createHash('sha256').update(inputs.prompt).digest('hex').slice(0, 16);
  return { key: `${workflowFile}:${name}`, name, promptHash, inputs };
}

function triggerOf(inputs: Inputs, context: Context): Trigger {
  const command = inputs.command ?? context.dispatchedCommand;
  if (command) return { kind: 'continue', ...parseContinuation(command) };
  if (context.event === 'schedule') return { kind: 'cron' };
  return { kind: context.event === 'workflow_dispatch' ? 'manual' : 'event' };
}

/** What this run is asked to do. A bad input fails here, before anything is read or spent. */
export function requestOf(inputs: Inputs, context: Context): Request {
  return {
    declaration: declarationOf(inputs.loop, context.workflowFile),
    trigger: triggerOf(inputs, context),
    actor: context.actor,
  };
}
