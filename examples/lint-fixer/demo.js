// Loops Biome over a scratch copy of mustache.js, one rule a round, until a round is empty. Run by `npm run demo`.
import { execFileSync } from 'node:child_process';
import { copyFileSync, mkdtempSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const root = join(import.meta.dirname, '../..');
const project = mkdtempSync(join(tmpdir(), 'untildone-demo-'));

const run = (program, ...args) => execFileSync(program, args, { cwd: project, stdio: 'inherit' });
const git = (...args) => run('git', '--no-pager', ...args);

for (const file of ['LICENSE', 'package.json', 'mustache.js', 'mustache.mjs']) {
  copyFileSync(join(root, 'node_modules/mustache', file), join(project, file));
}
copyFileSync(join(import.meta.dirname, 'fix-one-rule.mjs'), join(project, 'fix-one-rule.mjs'));
git('init', '--quiet', '--initial-branch=main');
git('config', 'user.name', 'Demo');
git('config', 'user.email', 'demo@example.invalid');
git('add', '.');
git('commit', '--quiet', '--no-gpg-sign', '--no-verify', '--message=Import mustache.js');

// `npm run` has put this project's Biome on PATH.
const loop = ['Fix one lint rule.', '--run', 'node fix-one-rule.mjs', '--tillend', '--name', 'lint'];
run(process.execPath, join(root, 'dist/cli.js'), 'run', ...loop);

console.log('\nThe commits on untildone/lint-1:\n');
git('log', '--reverse', '--format=%h %s', '--shortstat', 'main..untildone/lint-1');
console.log(`\nTo read the change: git -C ${project} diff main untildone/lint-1`);
