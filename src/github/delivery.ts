import { UserError } from '../loop/errors.ts';
import type { Loop, Pull } from '../loop/loop.ts';
import { isOnPersonsPull } from '../loop/loop.ts';
import type { Delivery, Repository, Shown } from '../phases/ports.ts';
import { pullBody } from '../render/pull-request.ts';
import { titleOf } from '../render/words.ts';
import type { GitHub } from './client.ts';
import { Refusal } from './errors.ts';
import { getPull, type RawPull, rawPullSchema } from './pulls.ts';
import { showInComment } from './status-comment.ts';
import type { Writers } from './writers.ts';

export const CHECK_CONTEXT = 'untildone/check';

/** Shows a loop's work as one draft pull request. */
export class PullRequestDelivery implements Delivery {
  readonly #github: GitHub;
  readonly #repository: Repository;
  readonly #writers: Writers;
  readonly #repoUrl: string;

  constructor(github: GitHub, writers: Writers, repository: Repository, repoUrl: string) {
    this.#github = github;
    this.#writers = writers;
    this.#repository = repository;
    this.#repoUrl = repoUrl;
  }

  defaultBase(): Promise<string> {
    return this.#github.defaultBranch();
  }

  async isOpen({ pull }: { pull: Pull }): Promise<boolean> {
    return (await getPull(this.#github, pull.number)).state === 'open';
  }

  async show(loop: Loop): Promise<Shown> {
    if (isOnPersonsPull(loop)) {
      if (loop.rounds.length === 0) return {};
      return {
        statusComment: await showInComment(this.#github, this.#writers, loop, pullBody(loop, this.#repoUrl)),
      };
    }
    if (loop.pull) await this.#rewrite(loop, await getPull(this.#github, loop.pull.number));
    if (!loop.pullOwed) return {};
    const pull = (await this.#adopt(loop)) ?? (await this.#open(loop));
    return { pull: pull && { number: pull.number, url: pull.html_url }, pullOwed: undefined };
  }

  async showCheck({ id, measured, rounds }: Loop): Promise<void> {
    // The base's own commit is not the loop's to mark.
    if (!measured?.check || !measured.onBranch) return;
    await this.#github.send('POST /statuses/{sha}', {
      sha: measured.commit,
      context: CHECK_CONTEXT,
      state: measured.check === 'passed' ? 'success' : 'failure',
      description: `The check of loop ${id} ${measured.check}.`,
      target_url: rounds.at(-1)?.runUrl,
    });
  }

  async #rewrite(loop: Loop, pull: RawPull): Promise<void> {
    const body = pullBody(loop, this.#repoUrl, pull.body ?? '');
    if (body !== pull.body) await this.#github.send('PATCH /pulls/{number}', { number: pull.number, body });
  }

  /** An earlier run, or a person, may have opened it. */
  async #adopt(loop: Loop): Promise<RawPull | undefined> {
    const pulls = await this.#github.list(
      'GET /pulls',
      { head: `${this.#github.owner}:${loop.branch}` },
      rawPullSchema,
    );
    // Gitea ignores the filter.
    const pull = pulls.find(({ head }) => head.ref === loop.branch);
    if (pull) await this.#rewrite(loop, pull);
    return pull;
  }

  async #open(loop: Loop): Promise<RawPull | undefined> {
    const tips = await this.#repository.branches();
    const [tip, base] = [tips.get(loop.branch), tips.get(loop.base)];
    if (!tip || !base || !(await this.#repository.hasOwnChanges(tip, base))) return undefined;

    const pull = {
      head: loop.branch,
      base: loop.base,
      title: titleOf(loop),
      body: pullBody(loop, this.#repoUrl),
    };
    const create = (draft: boolean): Promise<RawPull> =>
      this.#github.call('POST /pulls', { ...pull, draft }, rawPullSchema);
    try {
      return await create(true);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      if (/already exists/i.test(error.message)) return (await this.#adopt(loop)) ?? Promise.reject(error);
      if (error.status === 422 && /draft/i.test(error.message)) return create(false);
      const compare = `${this.#repoUrl}/compare/${loop.base}...${loop.branch}`;
      throw new UserError(
        `${error.message} The work is safe on ${loop.branch}, and a later run opens the pull request: ${compare}`,
      );
    }
  }
}
