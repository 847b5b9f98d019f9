import type { Claim } from '../loop/loop.ts';
import type { Change, Landing, Repository } from '../phases/ports.ts';
import { changedEntries, diffSize } from './diff.ts';
import { mergeTrees } from './merge.ts';
import type { Mirror } from './mirror.ts';

/** The remote's branches, worked on with plumbing alone. */
export class GitRepository implements Repository {
  readonly #mirror: Mirror;

  constructor(mirror: Mirror) {
    this.#mirror = mirror;
  }

  branches(): Promise<Map<string, string>> {
    return this.#mirror.branches();
  }

  async openChange(bundle: string, from: string): Promise<Change> {
    const { git } = this.#mirror;
    await this.#mirror.fetchCommit(from);
    const [commit = ''] = (await git.run(['bundle', 'unbundle', bundle])).split(' ');
    const tree = await git.treeOf(commit);
    return { from, tree, paths: (await changedEntries(git, from, tree)).map(({ path }) => path) };
  }

  patchOf({ from, tree }: Change): Promise<Buffer> {
    return this.#mirror.git.bytes(['diff-tree', '--patch', '--binary', from, tree]);
  }

  async land(change: Change, claim: Claim, branch: string, message: string): Promise<Landing> {
    const { git } = this.#mirror;
    const current = (await this.branches()).get(branch);
    if (claim.onBranch && !current) return { setAside: { cause: 'deleted' } };

    const parent = current ?? claim.tip;
    let { tree } = change;
    if (parent !== claim.tip) {
      if ((await this.#mirror.mergeBase(claim.tip, parent)) !== claim.tip)
        return { setAside: { cause: 'rewound' } };
      const merge = await mergeTrees(git, { from: claim.tip, ours: parent, theirs: change.tree });
      if (merge.conflicts.length > 0) return { setAside: { cause: 'conflict', detail: merge.conflicts[0] } };
      tree = merge.tree;
    }
    const size = await diffSize(git, parent, tree);
    if (size.files === 0)
      return { setAside: { cause: 'conflict', detail: 'the branch already has this change' } };
    const commit = await git.commit(tree, [parent], message);
    return {
      change: { commit, fromTree: await git.treeOf(parent), tree, ...size },
      overtaken: parent !== claim.tip,
      update: { branch, from: current, to: commit },
    };
  }

  async hasOwnChanges(tip: string, base: string): Promise<boolean> {
    const fork = await this.#mirror.mergeBase(tip, base);
    return fork !== undefined && (await changedEntries(this.#mirror.git, fork, tip)).length > 0;
  }

  async mergeBaseInto(tip: string, base: string, message: string): Promise<string | undefined> {
    const fork = await this.#mirror.mergeBase(tip, base);
    if (!fork) return undefined;
    if (fork === base) return tip;
    const { tree, conflicts } = await mergeTrees(this.#mirror.git, { from: fork, ours: tip, theirs: base });
    return conflicts.length > 0 ? undefined : this.#mirror.git.commit(tree, [tip, base], message);
  }
}
