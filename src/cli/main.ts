#!/usr/bin/env node
import { Command, CommanderError } from 'commander';
import { messageOf, UsageError } from '../loop/errors.ts';
import { LOOP_OPTIONS, publicName } from '../loop/options.ts';
import { readOptions } from '../parse/option-text.ts';
import { logText } from '../render/escape.ts';
import { resume } from './resume.ts';
import { run } from './run.ts';
import { EXIT } from './session.ts';

const program = new Command('untildone')
  .description("Repeats a coding agent's prompt, or any command, on this repository until the work is done.")
  .exitOverride();

const runCommand = program
  .command('run')
  .description('Run a whole loop here, on a branch of its own.')
  .argument('<prompt...>')
  .action(async (words: string[], flags: Record<string, string | true>) => {
    const typed = new Map(
      Object.entries({ ...flags, prompt: words.join(' ') }).map(([key, value]) => [
        publicName(key),
        String(value),
      ]),
    );
    process.exitCode = await run(readOptions(LOOP_OPTIONS, (name) => typed.get(name)));
  });
for (const [key, { kind, help }] of Object.entries(LOOP_OPTIONS)) {
  if (key !== 'prompt')
    runCommand.option(`--${publicName(key)}${kind.placeholder ? ` <${kind.placeholder}>` : ''}`, help);
}

program
  .command('resume')
  .description('Go on with a loop that is waiting, paused or was interrupted.')
  .argument('[id]')
  .action(async (id: string | undefined) => {
    process.exitCode = await resume(id);
  });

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
