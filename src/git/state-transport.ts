import { INDEX_FILE, LIVE_FOLDER, STATE_BRANCH } from '../loop/layout.ts';
import type { Edits, RefUpdate, Revision, Transport } from '../store/transport.ts';
import { commitFiles, listedFiles } from './files.ts';
import type { Remote } from './git.ts';
import type { Mirror } from './mirror.ts';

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
    const commit = await commitFiles(this.#mirror.git, edits, {
      branch: STATE_BRANCH,
      parent,
      author: this.#author,
      message,
    });
    await this.#mirror.push([{ branch: STATE_BRANCH, from: parent, to: commit }, ...refs]);
    return commit;
  }

  #readPaths(head: string, paths: string[]): Promise<Map<string, Buffer>> {
    return listedFiles(this.#mirror.git, [head, '--', ...paths], (oids) => this.#mirror.readBlobs(oids));
  }
}
