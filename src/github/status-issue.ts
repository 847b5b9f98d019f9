import { DAY } from '../loop/duration.ts';
import { cleanText } from '../loop/text.ts';
import type { Board } from '../phases/ports.ts';
import { BOARD_MARKER, BOARD_TITLE } from '../render/board.ts';
import type { GitHub } from './client.ts';
import { tolerate } from './errors.ts';
import { findOrOpenIssue, issueSchema } from './issues.ts';
import type { Writers } from './writers.ts';

// An earlier run may have opened it and died, and cron can be a day late.
const LOOK_BACK = 2 * DAY;

export class StatusIssue implements Board {
  readonly isWanted: boolean;
  readonly #github: GitHub;
  readonly #writers: Writers;

  constructor(github: GitHub, writers: Writers, isWanted: boolean) {
    this.isWanted = isWanted;
    this.#github = github;
    this.#writers = writers;
  }

  open(body: string): Promise<number> {
    const search = { tag: BOARD_MARKER, since: this.#github.clock.now() - LOOK_BACK, state: 'open' as const };
    return findOrOpenIssue(this.#github, this.#writers, search, { title: BOARD_TITLE, body });
  }

  async rewrite(number: number, body: string): Promise<'same' | 'rewritten' | 'gone'> {
    const issue = await this.#github
      .call('GET /issues/{number}', { number }, issueSchema)
      .catch(tolerate(404, 410));
    if (!issue) return 'gone';
    if (cleanText(issue.body ?? '') === body) return 'same';
    await this.#github.send('PATCH /issues/{number}', { number, body });
    return 'rewritten';
  }

  async close(number: number): Promise<void> {
    const body = 'This list of loops is no longer kept up to date.';
    await this.#github
      .send('PATCH /issues/{number}', { number, body, state: 'closed' })
      .catch(tolerate(404, 410));
  }
}
