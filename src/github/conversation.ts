import * as z from 'zod';
import { MINUTE } from '../loop/duration.ts';
import { type Loop, type Posted, threadsOf } from '../loop/loop.ts';
import type { Message } from '../loop/state.ts';
import type { Comment, Conversation, Listing } from '../phases/ports.ts';
import { marker } from '../render/marker.ts';
import { ownIssueBody } from '../render/pull-request.ts';
import { titleOf } from '../render/words.ts';
import { type GitHub, PAGE_SIZE } from './client.ts';
import { byPerson, commentSchema, isBot, userSchema } from './comments.ts';
import { tolerate } from './errors.ts';

// `owner` is Gitea's word.
const WRITERS = ['admin', 'write', 'owner'];
const CLOCK_MARGIN = 10 * MINUTE;

const issueSchema = z.object({ number: z.number(), user: userSchema, body: z.string().nullish() });
type Authored = Pick<z.infer<typeof issueSchema>, 'user' | 'body'>;

const iso = (milliseconds: number): string => new Date(milliseconds).toISOString().replace(/\.\d+/, '');

/** Comments on issues and pull requests. */
export class GitHubConversation implements Conversation {
  readonly #github: GitHub;
  readonly #fromEvent: Comment[];
  readonly #writers = new Map<string, Promise<boolean>>();

  constructor(github: GitHub, fromEvent: Comment[]) {
    this.#github = github;
    this.#fromEvent = fromEvent;
  }

  async read(since: number, feeds: { inline: boolean }): Promise<Listing> {
    const query = { since: iso(since), sort: 'created', direction: 'asc' };
    const listings = await Promise.all([
      this.#github.list('GET /issues/comments', query, commentSchema),
      // Gitea has no such listing.
      feeds.inline ? this.#github.list('GET /pulls/comments', query, commentSchema).catch(tolerate(404)) : [],
    ]);
    const listed = listings.flatMap((listing) => listing ?? []).flatMap(byPerson);
    // The event has the comment as first written, so it wins over the listing.
    const unique = new Map(
      [...listed, ...this.#fromEvent].map((comment) => [`${comment.feed}:${comment.id}`, comment]),
    );
    return {
      comments: [...unique.values()].sort((a, b) => a.createdAt - b.createdAt || a.id - b.id),
      long: listings.some((listing) => (listing?.length ?? 0) > PAGE_SIZE),
    };
  }

  canWrite(username: string): Promise<boolean> {
    const known =
      this.#writers.get(username) ??
      this.#github
        .call('GET /collaborators/{username}/permission', { username }, z.object({ permission: z.string() }))
        .then(({ permission }) => WRITERS.includes(permission), tolerate(404))
        .then(Boolean);
    this.#writers.set(username, known);
    return known;
  }

  async acknowledge({ feed, id }: Comment): Promise<void> {
    const route = `POST /${feed === 'inline' ? 'pulls' : 'issues'}/comments/{id}/reactions`;
    // The comment has had its effect, with or without this courtesy.
    await this.#github.send(route, { id, content: 'eyes' }).catch(() => {});
  }

  async ensureThread(loop: Loop): Promise<number | undefined> {
    if (threadsOf(loop).length > 0) return undefined;
    const tag = marker(`issue:${loop.id}:${loop.startedAt}`);
    const query = { since: iso(loop.startedAt - CLOCK_MARGIN), state: 'all' };
    const existing = await this.#findOwn(await this.#github.list('GET /issues', query, issueSchema), tag);
    const issue = { title: titleOf(loop), body: `${tag}\n${ownIssueBody(loop)}` };
    return (existing ?? (await this.#github.call('POST /issues', issue, issueSchema))).number;
  }

  async post(message: Message, loop: Loop, again: boolean): Promise<Posted> {
    const tag = marker(message.id);
    const query = { since: iso(message.createdAt - CLOCK_MARGIN) };
    // The loop may have gained a pull request since the earlier try, so every thread is searched.
    const earlier =
      again &&
      (await this.#findOwn(await this.#github.list('GET /issues/comments', query, commentSchema), tag));
    const comment = { number: threadsOf(loop)[0], body: `${tag}\n${message.body}` };
    const posted =
      earlier || (await this.#github.call('POST /issues/{number}/comments', comment, commentSchema));
    return { id: posted.id, at: posted.created_at, url: posted.html_url };
  }

  async leave({ ownIssue }: Loop): Promise<void> {
    if (ownIssue)
      await this.#github
        .send('PATCH /issues/{number}', { number: ownIssue, state: 'closed' })
        .catch(tolerate(404, 410));
  }

  /** Anyone can type a marker, so it counts only from a bot or a writer. */
  async #findOwn<T extends Authored>(items: T[], tag: string): Promise<T | undefined> {
    for (const item of items) {
      if (
        item.user &&
        item.body?.startsWith(tag) &&
        (isBot(item.user) || (await this.canWrite(item.user.login)))
      )
        return item;
    }
    return undefined;
  }
}
