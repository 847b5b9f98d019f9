// Lints every workflow that we ship or document. Needs actionlint and zizmor on PATH: see .ci/tools.
import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { marked } from 'marked';
import { parse } from 'yaml';

const LINTERS = {
  actionlint: [],
  zizmor: ['--offline', '--quiet', '--strict-collection', `--config=${resolve('.github/zizmor.yml')}`],
};
// The smoke workflow runs it from a checkout.
const OUR_ACTION = /^(?:OWNER\/untildone@|\.\/\.action$)/;
const { inputs } = parse(readFileSync('action.yml', 'utf8'));

function filesIn(folder, pattern) {
  return readdirSync(folder, { recursive: true })
    .filter((name) => pattern.test(name))
    .map((name) => join(folder, name));
}

/** A page's YAML blocks, each named after its page and its place there. */
function blocksOf(page) {
  const texts = [];
  marked.walkTokens(marked.lexer(readFileSync(page, 'utf8')), (token) => {
    if (token.type === 'code' && /^ya?ml\b/.test(token.lang ?? '')) texts.push(token.text);
  });
  return texts.map((text, index) => ({ name: `${page}.block-${index + 1}.yml`, text: `${text}\n` }));
}

/** The keys given to our action anywhere in `node`. In the docs, a `with` that has no `uses` is ours. */
function inputsGiven(node) {
  if (typeof node !== 'object' || node === null) return [];
  const isOurs = Object.hasOwn(node, 'with') && (node.uses === undefined || OUR_ACTION.test(node.uses));
  return isOurs ? Object.keys(node.with) : Object.values(node).flatMap(inputsGiven);
}

function fail(message) {
  console.error(message);
  process.exitCode = 1;
}

const sources = [
  ...['.github/workflows', 'examples/workflows']
    .flatMap((folder) => filesIn(folder, /\.ya?ml$/))
    .map((name) => ({ name, text: readFileSync(name, 'utf8') })),
  ...['README.md', ...filesIn('docs', /\.md$/), ...filesIn('examples', /\.md$/)].flatMap(blocksOf),
];

// actionlint knows the inputs of well-known actions only.
for (const { name, text } of sources) {
  for (const key of inputsGiven(parse(text)).filter((given) => !Object.hasOwn(inputs, given)))
    fail(`${name}: \`${key}\` is not an input in action.yml.`);
}

const workflows = sources.filter(({ name, text }) => !name.includes('.block-') || parse(text)?.jobs);
const names = workflows.map(({ name }) => name);
const copies = mkdtempSync(join(tmpdir(), 'untildone-workflows-'));
for (const { name, text } of workflows) {
  mkdirSync(dirname(join(copies, name)), { recursive: true });
  writeFileSync(join(copies, name), text);
}
for (const [linter, flags] of Object.entries(LINTERS)) {
  const { status, error } = spawnSync(linter, [...flags, ...names], { cwd: copies, stdio: 'inherit' });
  if (error) fail(`${linter} did not start. Run: PATH="$(.ci/tools):$PATH" node scripts/lint-workflows.js`);
  else if (status !== 0) fail(`${linter} failed.`);
}
rmSync(copies, { recursive: true });
console.info(`Linted ${names.join(', ')}.`);
