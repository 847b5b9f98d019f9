import { createReadStream } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import { type Git, GitError } from './git.ts';

const LONGEST_HEADER = 65_536;
const HEADER = /^# v[23] git bundle\n(?:[^\n]+\n)*?([0-9a-f]{40}) HEAD\n\n/;

/**
 * Takes in a bundle's objects, and gives its commit. Unlike `git bundle unbundle`, this has git check each object,
 * which refuses a `.git` entry, a repeated name and the like.
 */
export async function unbundle(git: Git, file: string): Promise<string> {
  const start = await buffer(createReadStream(file, { end: LONGEST_HEADER }));
  const [header, commit] = HEADER.exec(start.toString('latin1')) ?? [];
  if (!header || !commit) throw new GitError('It is not a git bundle.');
  const input = createReadStream(file, { start: header.length });
  await git
    .run(['index-pack', '--stdin', '--fix-thin', '--fsck-objects'], { input })
    .finally(() => input.destroy());
  return commit;
}
