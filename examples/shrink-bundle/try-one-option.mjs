// Stands in for an agent: adds the first esbuild option that is not in use, and that its prompt does not list as rejected.
import { appendFileSync, readFileSync, writeFileSync } from 'node:fs';

const OPTIONS_FILE = 'esbuild-options.txt';
const IDEAS = [
  '--minify-whitespace',
  '--charset=utf8',
  '--mangle-props=.',
  '--minify-identifiers',
  '--minify-syntax',
];

const prompt = readFileSync(process.env.LOOP_PROMPT_FILE, 'utf8');
const aboutMetric = prompt.split(/^## /m).find((section) => section.startsWith('The metric')) ?? '';
const tried = `${readFileSync(OPTIONS_FILE, 'utf8')} ${aboutMetric}`.split(/\s+/);
const idea = IDEAS.find((option) => !tried.includes(option));

if (idea) appendFileSync(OPTIONS_FILE, `${idea}\n`);
const summary = idea ? `Build with ${idea}` : 'No option is left to try';
writeFileSync(process.env.LOOP_REPORT, JSON.stringify({ summary }));
