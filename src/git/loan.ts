import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';

/** What one repository must know to use another's objects in place. */
export interface Loan {
  objects: string;
  shallow: string[];
}

/** The commits whose parents a repository lacks. */
export async function shallowCommits(gitFolder: string): Promise<string[]> {
  const file = join(gitFolder, 'shallow');
  return existsSync(file) ? (await readFile(file, 'utf8')).split('\n').filter(Boolean) : [];
}
