import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { unbundle } from './bundle.ts';
import { Git, type Remote } from './git.ts';

export type Files = Map<string, Buffer>;

const data = (bytes: Buffer): Buffer[] => [Buffer.from(`data ${bytes.length}\n`), bytes, Buffer.from('\n')];

/** Packs the state's files as a git bundle that `git clone` opens. It has one commit, so old versions take no room. */
export class StateBundle {
  readonly #git: Git;
  readonly #author: Remote['author'];

  private constructor(git: Git, author: Remote['author']) {
    this.#git = git;
    this.#author = author;
  }

  static async create(
    folder: string,
    env: NodeJS.ProcessEnv,
    author: Remote['author'],
  ): Promise<StateBundle> {
    await mkdir(folder, { recursive: true });
    const git = new Git(folder, env);
    await git.run(['init', '--quiet', '--template=', '--initial-branch=state']);
    return new StateBundle(git, author);
  }

  /** Gives the path of the bundle, a file called `name`. */
  async pack(files: Files, message: string, name: string): Promise<string> {
    const { name: who, email } = this.#author;
    const input = Buffer.concat([
      Buffer.from(`reset refs/heads/state\ncommit refs/heads/state\ncommitter ${who} <${email}> now\n`),
      ...data(Buffer.from(message)),
      ...[...files].flatMap(([path, bytes]) => [Buffer.from(`M 100644 inline ${path}\n`), ...data(bytes)]),
    ]);
    const settings = ['-c', 'fastimport.unpackLimit=0'];
    await this.#git.run([...settings, 'fast-import', '--quiet', '--force', '--date-format=now'], { input });
    const file = join(this.#git.folder, name);
    await this.#git.run(['bundle', 'create', '--quiet', file, 'HEAD']);
    return file;
  }

  /** Throws a `GitError` unless git finds the bundle whole. */
  async unpack(bundle: Buffer): Promise<Files> {
    const file = join(this.#git.folder, 'received');
    await writeFile(file, bundle);
    const rows = await this.#git.list(['ls-tree', '-r', '-l', '-z', await unbundle(this.#git, file)]);
    const blobs = rows.map((row) => /^\d+ blob (\w+) +(\d+)\t(.*)$/s.exec(row)).filter((row) => row !== null);
    const input = blobs.map(([, oid]) => oid).join('\n');
    // With an empty format, each file stands between two newlines.
    const batch = await this.#git.bytes(['cat-file', '--batch='], { input });
    let end = -1;
    return new Map(
      blobs.map(([, , size, path = '']) => {
        const start = end + 2;
        end = start + Number(size);
        return [path, batch.subarray(start, end)];
      }),
    );
  }
}
