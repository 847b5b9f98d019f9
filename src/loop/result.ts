import * as z from 'zod';
import { reportSchema } from './report.ts';
import { failureSchema } from './round.ts';

/** What `work` hands to `publish`, beside the change itself. The agent could have written any of it. */
export const resultSchema = z.object({
  claim: z.string(),
  failure: failureSchema.optional(),
  reply: z.string(),
  /** As the agent's own program counts them. */
  costUsd: z.number().nonnegative().optional(),
  tokens: z.int().nonnegative().optional(),
  report: reportSchema.optional(),
  reportError: z.string().optional(),
  questionFiles: z.array(z.object({ path: z.string(), text: z.string() })),
  undone: z.array(z.string()),
  changed: z.boolean(),
});
export type Result = z.infer<typeof resultSchema>;

/** The result of a round that left none of its own. */
export function lostResult(claim: string, message: string): Result {
  return {
    claim,
    failure: { kind: 'lost', message },
    reply: '',
    questionFiles: [],
    undone: [],
    changed: false,
  };
}
