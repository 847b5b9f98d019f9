import * as z from 'zod';
import type { GitHub } from './client.ts';
import { apiTime, userSchema } from './comments.ts';
import type { Writers } from './writers.ts';

export const issueSchema = z.object({
  number: z.number(),
  user: userSchema,
  title: z.string(),
  body: z.string().nullish(),
  pull_request: z.unknown().optional(),
});

/** An earlier try may have succeeded unseen, so it first looks for an issue that begins with `tag`. */
export async function findOrOpenIssue(
  github: GitHub,
  writers: Writers,
  { tag, since, state }: { tag: string; since: number; state: 'open' | 'all' },
  issue: { title: string; body: string },
): Promise<number> {
  const listed = await github.list('GET /issues', { since: apiTime(since), state }, issueSchema);
  return ((await writers.findMarked(listed, tag)) ?? (await github.call('POST /issues', issue, issueSchema)))
    .number;
}
