import { execFileSync, spawnSync } from 'node:child_process';
import { mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { inject } from 'vitest';
import { GIT_ENV } from './bare-repo.ts';
import { scratchFolder } from './scratch.ts';

export const USES = ['--uses', 'OWNER/untildone@main'];
const GIT = execFileSync('sh', ['-c', 'command -v git'], { encoding: 'utf8' }).trim();

/** A repository with these files, for the built `untildone init`. Its PATH has git, and what `../bin` is given. */
export function projectToInit(files: Record<string, string> = {}) {
  const home = scratchFolder();
  const root = join(home, 'project');
  for (const folder of [root, join(home, 'bin')]) mkdirSync(folder);
  symlinkSync(GIT, join(home, 'bin/git'));
  const write = (path: string, text: string) => {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), text);
  };
  for (const [path, text] of Object.entries(files)) write(path, text);
  const env = { ...GIT_ENV, HOME: home, PATH: join(home, 'bin') };
  execFileSync(GIT, ['init', '--quiet'], { cwd: root, env });
  return {
    root,
    write,
    workflow: (file = 'untildone.yml') => readFileSync(join(root, '.github/workflows', file), 'utf8'),
    init: (args: string[], { from = '.', cli = join(inject('bundle'), 'cli.js') } = {}) =>
      spawnSync(process.execPath, [cli, 'init', ...args], { cwd: join(root, from), env, encoding: 'utf8' }),
  };
}
