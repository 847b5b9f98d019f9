// What the demos share: a scratch git repository, and a loop run in it by this clone's command line.
import { execFileSync } from 'node:child_process';
import { cpSync, mkdtempSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';

const root = join(import.meta.dirname, '..');

/** `files` maps paths in the scratch project to what is copied there from this clone. */
export function demo({ name, files, prompt, flags }) {
  const project = mkdtempSync(join(tmpdir(), 'untildone-demo-'));
  // The examples borrow this clone's Biome and esbuild.
  const env = { ...process.env, PATH: join(root, 'node_modules/.bin') + delimiter + process.env.PATH };
  const run = (program, ...args) => execFileSync(program, args, { cwd: project, env, stdio: 'inherit' });
  const git = (...args) => run('git', '--no-pager', ...args);

  for (const [to, from] of Object.entries(files)) {
    cpSync(join(root, from), join(project, to), { recursive: true });
  }
  git('init', '--quiet', '--initial-branch=main');
  git('config', 'user.name', 'Demo');
  git('config', 'user.email', 'demo@example.invalid');
  git('add', '.');
  git('commit', '--quiet', '--no-gpg-sign', '--no-verify', '--message=Start');

  run(process.execPath, join(root, 'dist/cli.js'), 'run', prompt, '--name', name, ...flags);

  const branch = `untildone/${name}-1`;
  console.log(`\nThe commits on ${branch}:\n`);
  git('log', '--reverse', '--format=%h %s', '--shortstat', `main..${branch}`);
  console.log(`\nTo read the change: git -C ${project} diff main ${branch}`);
}
