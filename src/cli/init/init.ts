import { UserError } from '../../loop/errors.ts';

export function init(_flags: Record<string, unknown>): Promise<void> {
  throw new UserError('`untildone init` cannot write a workflow yet.');
}
