import { type Entry, isFile } from './diff.ts';
import { type Git, GitError } from './git.ts';

// Keeps a command line well under the system's limit.
const BLOBS_AT_ONCE = 2000;

/** The values that stand in these objects. They reach git on standard input, where `ps` cannot see them. */
async function found(git: Git, values: string[], where: string[]): Promise<string[]> {
  const search = ['grep', '--text', '--fixed-strings', '--only-matching', '-h', '--no-color', '-f', '-'];
  const { exitCode, stdout, stderr } = await git.attempt([...search, ...where], { input: values.join('\n') });
  if (exitCode > 1) throw new GitError(`git grep failed: ${stderr.trim()}`);
  return values.filter((value) => stdout.includes(value));
}

async function foundInBlobs(git: Git, values: string[], oids: string[]): Promise<string[]> {
  const all: string[] = [];
  for (let at = 0; at < oids.length; at += BLOBS_AT_ONCE)
    all.push(...(await found(git, values, oids.slice(at, at + BLOBS_AT_ONCE))));
  return all;
}

/**
 * Whether these changes to `from` would disclose one of the values. One that the changed files or the workflows
 * already spell out, such as a test database's password, is no secret.
 */
export async function addsSecret(
  git: Git,
  from: string,
  entries: Entry[],
  values: string[],
): Promise<boolean> {
  if (values.length === 0) return false;
  const inNames = values.filter((value) => entries.some(({ path, isNew }) => isNew && path.includes(value)));
  const written = entries.filter(({ mode }) => isFile(mode)).map(({ oid }) => oid);
  const held = [...inNames, ...(await foundInBlobs(git, values, written))];
  if (held.length === 0) return false;
  const replaced = entries.filter(({ old }) => isFile(old.mode)).map(({ old }) => old.oid);
  const known = [
    ...(await foundInBlobs(git, held, replaced)),
    ...(await found(git, held, [from, '--', '.github'])),
  ];
  return held.some((value) => !known.includes(value));
}
