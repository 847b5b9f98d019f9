import { INDEX_FILE, LIVE_FOLDER, STATE_BRANCH } from '../loop/layout.ts';
import type { Edits, RefUpdate, Revision, Transport } from '../store/transport.ts';
import type { Remote } from './git.ts';
import type { Mirror } from './mirror.ts';

function data(content: string | Buffer): Buffer[] {
  const bytes = Buffer.from(content);
  return [Buffer.from(`data ${bytes.length}\n`), bytes, Buffer.from('\n')];
}

/** Keeps the state on an orphan branch of the remote. */
export class BranchTransport implements Transport {
  readonly #mirror: Mirror;
  readonly #author: Remote['author'];
  #last: Revision | undefined;
  #ahead: Promise<Revision> | undefined;

  constructor(mirror: Mirror, author: Remote['author']) {
    this.#mirror = mirror;
    this.#author = author;
  }

  /** Begins the next `read`, so that git works while the caller does something else. */
  async readAhead(): Promise<void> {
    this.#ahead = this.#read();
    // Its failure is for `read` to report.
    await this.#ahead.catch(() => {});
  }

  read(): Promise<Revision> {
    const reading = this.#ahead ?? this.#read();
    this.#ahead = undefined;
    return reading;
  }

  async #read(): Promise<Revision> {
    const head = await this.#mirror.fetchBranch(STATE_BRANCH);
    if (this.#last && this.#last.head === head) return this.#last;
    const files = head ? await this.#readPaths(head, [INDEX_FILE, `${LIVE_FOLDER}/`]) : [];
    this.#last = { head, files: new Map([...files].map(([path, bytes]) => [path, bytes.toString()])) };
    return this.#last;
  }

  async readFile(head: string, path: string): Promise<Buffer | undefined> {
    return (await this.#readPaths(head, [path])).get(path);
  }

  async write(parent: string | undefined, edits: Edits, message: string, refs: RefUpdate[]): Promise<string> {
    const commit = await this.#commit(parent, edits, message);
    await this.#mirror.push([{ branch: STATE_BRANCH, from: parent, to: commit }, ...refs]);
    return commit;
  }

  async #readPaths(head: string, paths: string[]): Promise<Map<string, Buffer>> {
    const rows = await this.#mirror.git.list(['ls-tree', '-z', head, '--', ...paths]);
    const blobs = rows.map((row) => /^\d+ blob (\w+)\t(.*)$/s.exec(row)).filter((match) => match !== null);
    const contents = await this.#mirror.readBlobs(blobs.map(([, oid = '']) => oid));
    return new Map(blobs.map(([, , path = ''], at) => [path, contents[at] ?? Buffer.alloc(0)]));
  }

  /** `fast-import` writes the files, trees and commit in one process, and reads only the trees that change. */
  #commit(parent: string | undefined, edits: Edits, message: string): Promise<string> {
    const line = (text: string): Buffer => Buffer.from(`${text}\n`);
    const input = Buffer.concat([
      line(`commit refs/heads/${STATE_BRANCH}\nmark :1`),
      line(`committer ${this.#author.name} <${this.#author.email}> now`),
      ...data(message),
      ...(parent ? [line(`from ${parent}`)] : []),
      ...[...edits].flatMap(([path, content]) =>
        content === undefined
          ? [line(`D ${JSON.stringify(path)}`)]
          : [line(`M 100644 inline ${path}`), ...data(content)],
      ),
      line('\nget-mark :1'),
    ]);
    const args = ['-c', 'fastimport.unpackLimit=0', 'fast-import', '--quiet', '--force', '--date-format=now'];
    return this.#mirror.git.run(args, { input });
  }
}
