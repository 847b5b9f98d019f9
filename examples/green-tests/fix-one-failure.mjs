// Stands in for an agent: finds the first failing test in its prompt, and applies the repair it knows for that test.
import { readFileSync, writeFileSync } from 'node:fs';

const SOURCE = 'src/slug.mjs';
const REPAIRS = new Map([
  ['capitals become small letters', ['title.trim()', 'title.trim().toLowerCase()']],
  ['accents are dropped', [".normalize('NFC')", ".normalize('NFD').replace(/\\p{M}/gu, '')"]],
  ['a run of spaces is one hyphen', ['.split(/ /)', '.split(/ +/)']],
]);

function fixOneFailure(prompt) {
  const failing = prompt.match(/^not ok \d+ - (.+)$/m)?.[1];
  if (!failing) return { summary: 'No test fails' };
  const repair = REPAIRS.get(failing);
  if (!repair) return { questions: [`I know no repair for "${failing}". Can you mend it?`] };
  writeFileSync(SOURCE, readFileSync(SOURCE, 'utf8').replace(...repair));
  return { summary: `Make "${failing}" pass` };
}

const report = fixOneFailure(readFileSync(process.env.LOOP_PROMPT_FILE, 'utf8'));
writeFileSync(process.env.LOOP_REPORT, JSON.stringify(report));
