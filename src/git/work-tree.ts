import { existsSync } from 'node:fs';
import { cp, mkdir, rm } from 'node:fs/promises';
import { join } from 'node:path';
import type { StartingPoint } from '../loop/loop.ts';
import { applyEntries, changedEntries, type Entry, NUL, SUBMODULE_MODE } from './diff.ts';
import { Git, GitError, REMOTE, type Remote } from './git.ts';
import { type Loan, shallowCommits } from './loan.ts';
import { mergeTrees } from './merge.ts';
import { fetchError } from './remote-errors.ts';
import { addsSecret } from './secret-scan.ts';

/** Leaves out a repository cloned into the tree, which would be committed as a broken submodule. */
function withoutClones(entries: Entry[]): Entry[] {
  const addsSubmodule = entries.some(({ path }) => path === '.gitmodules');
  return entries.filter(({ mode, isNew }) => addsSubmodule || !(isNew && mode === SUBMODULE_MODE));
}

export interface Taken {
  /** Absent if no edit is left. */
  change?: { commit: string; entries: Entry[] };
  putBack: string[];
}

/** The folder where the agent works. Snapshots use an index of their own, so the agent's use of git cannot blur them. */
export class WorkTree {
  readonly folder: string;
  readonly #git: Git;
  readonly #online: Git;
  readonly #scratch: string;
  #gitFolder: string;
  #ahead: Promise<string | undefined> | undefined;
  readonly #ownIndex: { env: { GIT_INDEX_FILE: string } };

  constructor(folder: string, scratch: string, env: NodeJS.ProcessEnv, remote: Remote) {
    this.folder = folder;
    this.#online = new Git(folder, env, remote);
    // The agent can make git run a command of its own, as a filter, so later commands get no credentials.
    this.#git = new Git(folder, env, { ...remote, config: [] });
    this.#scratch = scratch;
    this.#gitFolder = join(folder, '.git');
    this.#ownIndex = { env: { GIT_INDEX_FILE: join(scratch, 'snapshot.index') } };
  }

  /** Begins to obtain a commit. A failure is met again when the commit is needed. */
  async obtainAhead(commit: string): Promise<void> {
    this.#ahead ??= this.obtain(commit).then(
      () => commit,
      () => undefined,
    );
    await this.#ahead;
  }

  /** Gets a commit's objects, and touches no file or branch. */
  async obtain(commit: string): Promise<void> {
    if ((await this.#ahead) === commit) return;
    await mkdir(this.folder, { recursive: true });
    if (!existsSync(join(this.folder, '.git'))) await this.#git.run(['init', '--quiet']);
    const commits = ['--revs-only', 'HEAD', `${commit}^{commit}`];
    const facts = await this.#online.run([
      'rev-parse',
      '--absolute-git-dir',
      '--is-shallow-repository',
      ...commits,
    ]);
    const [gitFolder = '', isShallow, head, found] = facts.split('\n');
    this.#gitFolder = gitFolder;
    // A full clone was asked for on purpose, and a depth would cut its history off.
    if (!found) await this.#fetch(commit, head && isShallow === 'false' ? [] : ['--depth=1']);
  }

  /** Checks out a commit that has been obtained. Untracked files stay: earlier steps may have installed them. */
  checkOut(branch: string, commit: string): Promise<void> {
    return this.#switchTo(this.#online, branch, commit);
  }

  /** A commit on the tip that holds its merge with the base, conflict markers and all. It is not checked out. */
  async prepareMerge({ tip, base }: StartingPoint, fork: string): Promise<string> {
    for (const commit of [base, fork]) await this.obtain(commit);
    const { tree } = await mergeTrees(this.#online, { from: fork, ours: tip, theirs: base });
    return this.#git.commit(tree, [tip], 'Merge the base, with conflicts left to resolve');
  }

  enter(branch: string, commit: string): Promise<void> {
    return this.#switchTo(this.#git, branch, commit);
  }

  async #switchTo(git: Git, branch: string, commit: string): Promise<void> {
    await git.run(['checkout', '--quiet', '--force', '-B', branch, commit, '--']);
    // Starting from git's own index saves reading every file again.
    const index = join(this.#gitFolder, 'index');
    await cp(index, this.#ownIndex.env.GIT_INDEX_FILE, { preserveTimestamps: true });
  }

  /** The tree of all files that are not ignored. */
  async snapshot(): Promise<string> {
    const { exitCode, stderr } = await this.#git.attempt(['add', '--all', '--ignore-errors'], this.#ownIndex);
    // Exit code 1 is a nested repository with no commit, which git cannot hold anyway.
    if (exitCode > 1) throw new GitError(`git add failed: ${stderr.trim()}`);
    return this.#git.run(['write-tree'], this.#ownIndex);
  }

  /** Puts paths back as they were in a snapshot, deleting those that it lacks. */
  async #restore(snapshot: string, entries: Entry[]): Promise<void> {
    if (entries.length === 0) return;
    const args = [
      'restore',
      `--source=${snapshot}`,
      '--staged',
      '--worktree',
      '--pathspec-from-file=-',
      '--pathspec-file-nul',
    ];
    const input = Buffer.concat(entries.flatMap(({ pathBytes }) => [pathBytes, NUL]));
    await this.#git.run(args, { ...this.#ownIndex, input });
  }

  /**
   * Commits on `tip` the edits made since the snapshot `before`, without what made `before` differ from `tip`.
   * Edits that stay out of the commit are put back, so that a check sees only what will be published.
   */
  async takeChange(tip: string, before: string, isBarred: (path: string) => boolean): Promise<Taken> {
    const after = await this.snapshot();
    if (after === before) return { putBack: [] };
    const [all, tipTree] = await Promise.all([
      changedEntries(this.#git, before, after),
      this.#git.treeOf(tip),
    ]);
    const leftovers = before === tipTree ? [] : await changedEntries(this.#git, tip, before);
    const generated = new Set(leftovers.filter(({ isNew }) => isNew).map(({ path }) => path));
    const staysOut = ({ path }: Entry): boolean => generated.has(path) || isBarred(path);
    const edits = withoutClones(all);
    await this.#restore(before, edits.filter(staysOut));
    const putBack = edits.map(({ path }) => path).filter((path) => !generated.has(path) && isBarred(path));

    const own = edits.filter((edit) => !staysOut(edit));
    const isAllOwn = before === tipTree && own.length === all.length;
    const tree = isAllOwn ? after : await this.#withEdits(tip, before, own, leftovers);
    if (tree === tipTree) return { putBack };
    const commit = await this.#git.commit(tree, [tip], "The round's change");
    return { change: { commit, entries: await changedEntries(this.#git, tipTree, tree) }, putBack };
  }

  async #withEdits(tip: string, before: string, edits: Entry[], leftovers: Entry[]): Promise<string> {
    const index = join(this.#scratch, 'edits.index');
    let own = edits;
    const altered = new Set(leftovers.map(({ path }) => path));
    if (own.some(({ path }) => altered.has(path))) {
      // Where both changed one file, a merge keeps the agent's lines alone. On a conflict, its version stands.
      const theirs = await applyEntries(this.#git, before, own, index);
      const { tree, conflicts } = await mergeTrees(this.#git, { from: before, ours: tip, theirs });
      const merged = withoutClones(await changedEntries(this.#git, tip, tree)).filter(
        ({ path }) => !conflicts.includes(path),
      );
      own = [...merged, ...own.filter(({ path }) => conflicts.includes(path))];
    }
    return applyEntries(this.#git, tip, own, index);
  }

  /** Makes `commit` the checked-out one and leaves the files alone. The next checkout can then clear them away. */
  async settleOn(branch: string, commit: string): Promise<void> {
    // The agent's processes have ended, so a lock can only be left over from a git that was killed.
    for (const locked of ['index', 'HEAD', `refs/heads/${branch}`])
      await rm(join(this.#gitFolder, `${locked}.lock`), { force: true });
    await this.#git.run(['symbolic-ref', 'HEAD', `refs/heads/${branch}`]);
    await this.#git.run(['reset', '--quiet', commit, '--']);
  }

  addsSecret(from: string, entries: Entry[], secrets: string[]): Promise<boolean> {
    return addsSecret(this.#git, from, entries, secrets);
  }

  /** Whether a checkout step left a token in git's settings, where any command can read it. */
  holdsCredentials(): Promise<boolean> {
    return this.#git.succeeds([
      'config',
      '--local',
      '--includes',
      '--get-regexp',
      'extraheader',
      '^AUTHORIZATION',
    ]);
  }

  /** Its objects, unless the round's commands have done away with the commit. */
  async loanOf(commit: string): Promise<Loan | undefined> {
    const args = ['rev-parse', '--path-format=absolute', '--git-common-dir', '--verify', `${commit}^{tree}`];
    const { exitCode, stdout } = await this.#git.attempt(args);
    if (exitCode !== 0) return undefined;
    const [folder = ''] = stdout.toString().split('\n');
    return { objects: join(folder, 'objects'), shallow: await shallowCommits(folder) };
  }

  /** Bundles what the checked-out commit adds to `tip`. */
  async bundle(file: string, tip: string): Promise<void> {
    await this.#git.run(['bundle', 'create', '--quiet', file, 'HEAD', `^${tip}`]);
  }

  async #fetch(commit: string, depth: string[]): Promise<void> {
    const { exitCode, stderr } = await this.#online.attempt([
      'fetch',
      '--quiet',
      '--no-tags',
      '--no-auto-gc',
      ...depth,
      REMOTE,
      commit,
    ]);
    if (exitCode !== 0) throw fetchError(stderr);
  }
}
