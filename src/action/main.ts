import * as core from '@actions/core';
import { context } from '@actions/github';
import { systemClock } from '../process/clock.ts';
import { interruption } from '../process/interruption.ts';
import { beginStateCopy, discard } from './state-copy.ts';

const signal = interruption('The run was cancelled.');
const runner = {
  env: process.env,
  payload: context.payload,
  input: core.getInput,
  clock: systemClock(signal),
  log: { info: core.info, warning: core.warning },
  signal,
};

// The rest loads while git fetches.
const copy = beginStateCopy(runner);
await Promise.allSettled([copy]);
await import('./jitless.ts');
const { runAction } = await import('./run.ts');
const { outputs, summary, failure } = await runAction(runner, copy);

for (const [name, value] of Object.entries(outputs)) core.setOutput(name, value);
if (failure) core.setFailed(failure);
await Promise.all([core.summary.addRaw(summary, true).write(), discard(copy)]);
