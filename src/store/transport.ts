/** Another run moved a branch first. */
export class RaceLost extends Error {}

/** The server declined the push, and would decline it again. The message is the server's own. */
export class PushRefused extends Error {}

/** Moves a branch, if it is still at `from`. With no `from`, the branch must not exist yet. */
export interface RefUpdate {
  branch: string;
  from: string | undefined;
  to: string;
}

/** File contents by path. `undefined` deletes. */
export type Edits = Map<string, string | Buffer | undefined>;

export interface Revision {
  /** Absent until the first write. */
  head: string | undefined;
  /** The index and the live loops' files. History is read on demand. */
  files: Map<string, string>;
}

/** Where the state's files are kept. */
export interface Transport {
  read(): Promise<Revision>;
  readFile(head: string, path: string): Promise<string | undefined>;
  /** Writes the edits and moves the branches, all or nothing, unless the state has moved on from `parent`. */
  write(parent: string | undefined, edits: Edits, message: string, refs: RefUpdate[]): Promise<string>;
}
