import * as z from 'zod';
import type { GitHub } from './client.ts';

const sideSchema = z.object({ ref: z.string(), repo: z.object({ full_name: z.string() }).nullish() });

export const rawPullSchema = z.object({
  number: z.number(),
  html_url: z.string(),
  state: z.string(),
  body: z.string().nullish(),
  head: sideSchema,
  base: sideSchema,
});
export type RawPull = z.infer<typeof rawPullSchema>;

export function getPull(github: GitHub, number: number): Promise<RawPull> {
  return github.call('GET /pulls/{number}', { number }, rawPullSchema);
}

/** A fork that has been deleted leaves no repository. */
export function isFromFork({ head, base }: RawPull): boolean {
  return head.repo?.full_name !== base.repo?.full_name;
}
