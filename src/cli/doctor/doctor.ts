import { UserError } from '../../loop/errors.ts';

export async function doctor(_repo: string | undefined, _env: NodeJS.ProcessEnv, _cwd: string): Promise<number> {
  throw new UserError('This build has no checks yet.');
}
