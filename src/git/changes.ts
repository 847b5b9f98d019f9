import { join } from 'node:path';
import { InvalidResult } from '../loop/errors.ts';
import type { StartingPoint } from '../loop/loop.ts';
import type { Change, Changes } from '../phases/ports.ts';
import { unbundle } from './bundle.ts';
import { applyEntries, changedEntries, diffSize } from './diff.ts';
import { GitError } from './git.ts';
import { type Merge, mergeTrees } from './merge.ts';
import type { Mirror } from './mirror.ts';
import { addsSecret } from './secret-scan.ts';

// Ours are labelled with commit ids, unlike those that a file may hold as an example.
const CONFLICT_MARKER = '^(<{7}|>{7}) [0-9a-f]{40}';

/** Reads a round's work, wherever it comes from, as a tree beside the one that the round started from. */
export class GitChanges implements Changes {
  readonly #mirror: Mirror;
  readonly #index: string;
  readonly #secrets: string[];

  constructor(mirror: Mirror, secrets: string[]) {
    this.#secrets = secrets;
    this.#mirror = mirror;
    this.#index = join(mirror.git.folder, 'scratch.index');
  }

  async fromBundle(bundle: string, start: StartingPoint): Promise<Change> {
    const { git } = this.#mirror;
    const origin = await this.#origin(start);
    try {
      const tree = await git.treeOf(await unbundle(git, bundle));
      // Counting the lines reads every changed file, and so shows that none is missing.
      const [change] = await Promise.all([this.#between(origin, tree), diffSize(git, origin.tree, tree)]);
      return change;
    } catch (error) {
      if (!(error instanceof GitError)) throw error;
      throw new InvalidResult(
        `Its change is damaged, cut short, or holds a path that git forbids. ${error.message}`,
      );
    }
  }

  async fromPatch(patch: Buffer, start: StartingPoint): Promise<Change> {
    const { git } = this.#mirror;
    const origin = await this.#origin(start);
    const env = { GIT_INDEX_FILE: this.#index };
    await git.run(['read-tree', origin.tree], { env });
    await git.run(['apply', '--cached', '--allow-empty', '--whitespace=nowarn'], { env, input: patch });
    return this.#between(origin, await git.run(['write-tree', '--missing-ok'], { env }));
  }

  async without(change: Change, paths: string[]): Promise<Change> {
    const { git } = this.#mirror;
    const undoing = (await changedEntries(git, change.tree, change.from)).filter(({ path }) =>
      paths.includes(path),
    );
    const tree = await applyEntries(git, change.tree, undoing, this.#index);
    return { ...change, tree, paths: change.paths.filter((path) => !paths.includes(path)) };
  }

  patchOf({ from, tree }: Change): Promise<Buffer> {
    return this.#mirror.git.bytes(['diff-tree', '--patch', '--binary', from, tree]);
  }

  /** The merge is made again here, so that `work` cannot pass an edit off as the base's. */
  async #origin({ tip, base, merge }: StartingPoint): Promise<Merge> {
    for (const commit of merge ? [tip, base, merge.fork] : [tip]) await this.#mirror.fetchCommit(commit);
    if (!merge) return { tree: tip, conflicts: [] };
    return mergeTrees(this.#mirror.git, { from: merge.fork, ours: tip, theirs: base });
  }

  async #between({ tree: from, conflicts }: Merge, tree: string): Promise<Change> {
    const { git } = this.#mirror;
    const entries = await changedEntries(git, from, tree);
    const search = ['grep', '--quiet', '--extended-regexp', CONFLICT_MARKER, tree, '--', ...conflicts];
    return {
      from,
      tree,
      paths: entries.map(({ path }) => path),
      holdsSecret: await addsSecret(git, from, entries, this.#secrets),
      hasMarkers: conflicts.length > 0 && (await git.succeeds(search)),
    };
  }
}
