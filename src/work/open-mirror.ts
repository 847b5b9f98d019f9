import { join } from 'node:path';
import { Mirror } from '../git/mirror.ts';
import { scrubbedEnvironment } from '../process/environment.ts';
import type { Machine } from './engine.ts';

export function openMirror({
  scratch,
  env,
  token,
  remote,
}: Pick<Machine, 'scratch' | 'env' | 'token' | 'remote'>): Promise<Mirror> {
  return Mirror.create(join(scratch, 'mirror'), scrubbedEnvironment(env, token), remote);
}
