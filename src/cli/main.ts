#!/usr/bin/env node
import { Command, CommanderError } from 'commander';
import { messageOf, UsageError } from '../loop/errors.ts';
import { LOOP_OPTIONS, publicName } from '../loop/options.ts';
import { logText } from '../render/escape.ts';
import { addDoctor } from './doctor/command.ts';
import { EXIT } from './exit.ts';
import { addInit } from './init/command.ts';

const program = new Command('untildone')
  .description("Repeats a coding agent's prompt, or any command, on this repository until the work is done.")
  .exitOverride();

const FLAGS_HELP = Object.entries(LOOP_OPTIONS)
  .filter(([key]) => key !== 'prompt')
  .map(
    ([key, { kind, help }]) =>
      `  --${publicName(key)}${kind.placeholder ? ` <${kind.placeholder}>` : ''}\n      ${help}`,
  )
  .join('\n');

/** These share their grammar with comments, so they get the words as typed, `--` included. */
function withLoopFlags(name: string, usage: string, act: (words: string[]) => Promise<number>): Command {
  return program
    .command(name)
    .usage(usage)
    .allowUnknownOption()
    .allowExcessArguments()
    .addHelpText('after', `\nFlags:\n${FLAGS_HELP}`)
    .action(async () => {
      process.exitCode = await act(process.argv.slice(process.argv.indexOf(name, 2) + 1));
    });
}

withLoopFlags('run', '<prompt> [flags]', async (words) => (await import('./run.ts')).run(words)).description(
  'Run a whole loop here, on a branch of its own.',
);
withLoopFlags('resume', '[id] [flags]', async (words) =>
  (await import('./resume.ts')).resume(words),
).description('Go on with a loop that is waiting, paused, interrupted or has ended.');

addInit(program);
addDoctor(program);

try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? 0 : EXIT.usage;
  } else {
    console.error(logText(messageOf(error)));
    process.exitCode = error instanceof UsageError ? EXIT.usage : EXIT.error;
  }
}
