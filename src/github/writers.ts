import * as z from 'zod';
import type { GitHub } from './client.ts';
import { isBot, type userSchema } from './comments.ts';
import { tolerate } from './errors.ts';

// `owner` is Gitea's word.
const WRITERS = ['admin', 'write', 'owner'];

interface Authored {
  user: z.infer<typeof userSchema>;
  body?: string | null;
}

/** Who may write to the repository. Each person is looked up once a run. */
export class Writers {
  readonly #github: GitHub;
  readonly #known = new Map<string, Promise<boolean>>();

  constructor(github: GitHub) {
    this.#github = github;
  }

  include(username: string): Promise<boolean> {
    const known =
      this.#known.get(username) ??
      this.#github
        .call('GET /collaborators/{username}/permission', { username }, z.object({ permission: z.string() }))
        .then(({ permission }) => WRITERS.includes(permission), tolerate(404))
        .then(Boolean);
    this.#known.set(username, known);
    return known;
  }

  /** Anyone can type a marker, so it counts only from a bot or a writer. */
  async findMarked<T extends Authored>(items: T[], tag: string): Promise<T | undefined> {
    for (const item of items) {
      const { user, body } = item;
      if (user && body?.startsWith(tag) && (isBot(user) || (await this.include(user.login)))) return item;
    }
    return undefined;
  }
}
