import { createInterface } from 'node:readline';
import type { Control } from '../loop/command.ts';
import { UsageError } from '../loop/errors.ts';
import type { Loop } from '../loop/loop.ts';
import { parseComment, parseDispatch } from '../parse/command.ts';

// The lines of a pasted answer arrive together.
const PASTE_MS = 50;

/** What a person's answer to a loop asks for. */
export function answerTo(loop: Loop, text: string): Control {
  const typed = loop.asking?.proposals && parseDispatch(text.replace(/^untildone\s+/, ''));
  if (typed?.kind === 'approve' || typed?.kind === 'reject') return { ...typed, loopId: loop.id };
  if (typed?.kind === 'error' && typed.about === 'control') throw new UsageError(typed.message);
  return { kind: 'answer', loopId: loop.id, text: `${loop.id} ${text}` };
}

/** As in a comment, a plain "stop" beneath a question ends the loop. */
export function replyTo(loop: Loop, text: string): Control {
  const typed = parseComment(text);
  return typed?.kind === 'stop' ? { ...typed, loopId: loop.id } : answerTo(loop, text);
}

/** What was typed while a round ran is no answer to a question that nobody had seen. */
async function dropTypeAhead(): Promise<void> {
  process.stdin.setRawMode(true).resume();
  await new Promise((resolve) => setTimeout(resolve, PASTE_MS));
  process.stdin.setRawMode(false).pause();
}

/** Gives nothing after Ctrl-C or Ctrl-D, or once the signal fires. */
export async function readAtPrompt(signal: AbortSignal): Promise<string | undefined> {
  await dropTypeAhead();
  if (signal.aborted) return undefined;
  const prompt = createInterface({ input: process.stdin, output: process.stdout, prompt: '> ', signal });
  const lines: string[] = [];
  let settling: NodeJS.Timeout | undefined;
  prompt.on('line', (line) => {
    if (lines.length === 0 && !line.trim()) return prompt.prompt();
    lines.push(line);
    clearTimeout(settling);
    settling = setTimeout(() => prompt.close(), PASTE_MS);
  });
  prompt.prompt();
  return new Promise((resolve) =>
    prompt.once('close', () => {
      process.stdout.write('\n');
      resolve(lines.length > 0 ? [...lines, prompt.line].join('\n').trim() : undefined);
    }),
  );
}
