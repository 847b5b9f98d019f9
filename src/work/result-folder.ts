import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { messageOf, UserError } from '../loop/errors.ts';
import { type Result, resultSchema } from '../loop/result.ts';
import type { ResultBox } from '../phases/ports.ts';

/** A result on disk: a JSON file and, if the round changed anything, a git bundle. */
export class ResultFolder implements ResultBox {
  readonly bundle: string;
  readonly #folder: string;
  readonly #file: string;

  constructor(folder: string) {
    this.#folder = folder;
    this.#file = join(folder, 'result.json');
    this.bundle = join(folder, 'change.bundle');
  }

  async write(result: Result): Promise<void> {
    await mkdir(this.#folder, { recursive: true });
    await writeFile(this.#file, JSON.stringify(result));
  }

  async read(): Promise<Result> {
    try {
      return resultSchema.parse(JSON.parse(await readFile(this.#file, 'utf8')));
    } catch (error) {
      throw new UserError(`Its result cannot be read: ${messageOf(error)}`);
    }
  }
}
