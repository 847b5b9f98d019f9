import * as z from 'zod';
import { findingSchema } from './report.ts';
import { type Round, roundSchema } from './round.ts';
import { optionsOf, settingsSchema } from './settings.ts';
import { count, FORMAT_VERSION, objectId, runRefSchema, time } from './stored.ts';

export const LOOP_ID = /^[a-z0-9][a-z0-9-]{0,62}$/;

const statusSchema = z.enum(['running', 'hil:pending', 'paused', 'complete', 'capped', 'stopped']);
export type Status = z.infer<typeof statusSchema>;

const reasonSchema = z.enum([
  'requested',
  'question',
  'empty-round',
  'count',
  'safety-cap',
  'failures',
  'setup',
  'push-refused',
]);
export type Reason = z.infer<typeof reasonSchema>;

/** A lease on one round. Its `id` is the fence: a result under any other is refused. */
const claimSchema = z.object({
  id: z.string(),
  run: runRefSchema,
  round: count,
  /** The commit that the round starts from: the base's, until the loop's branch exists. */
  tip: objectId,
  onBranch: z.boolean(),
  base: objectId,
  /** How many comments of the inbox this round is shown. */
  heard: count,
  startedAt: time,
  expiresAt: time,
});
export type Claim = z.infer<typeof claimSchema>;

const postedSchema = z.object({ id: z.number(), at: time, url: z.string() });
export type Posted = z.infer<typeof postedSchema>;

/** What the loop wants of a person. A pause asks with no questions of its own. */
const askingSchema = z.object({
  round: count,
  questions: z.array(z.string()),
  /** The cause of a pause, when no round shows it. */
  trouble: z.string().optional(),
  posted: postedSchema.optional(),
});
export type Asking = z.infer<typeof askingSchema>;

export const pullSchema = z.object({ number: count, url: z.string() });
export type Pull = z.infer<typeof pullSchema>;

const remarkSchema = z.object({ by: z.string(), text: z.string(), where: z.string().optional() });
export type Remark = z.infer<typeof remarkSchema>;

const workflowSchema = z.object({ file: z.string(), chainWithin: z.number() });
export type Workflow = z.infer<typeof workflowSchema>;

export const loopSchema = z.object({
  version: z.literal(FORMAT_VERSION),
  id: z.string().regex(LOOP_ID),
  status: statusSchema,
  reason: reasonSchema.optional(),
  startedBy: z.string().optional(),
  startedAt: time,
  endedAt: time.optional(),
  nextRunAt: time.optional(),
  /** When the one successor was dispatched. */
  wokenAt: time.optional(),
  claim: claimSchema.optional(),
  stopRequested: z.boolean().optional(),
  workflow: workflowSchema,
  /** Its key among the index's declared loops. */
  declaredAs: z.string().optional(),
  branch: z.string(),
  base: z.string(),
  pull: pullSchema.optional(),
  /** The branch has work that no pull request shows yet. */
  pullOwed: z.boolean().optional(),
  /** The issue that the bot opened in order to ask. */
  ownIssue: count.optional(),
  settings: settingsSchema,
  asking: askingSchema.optional(),
  decisions: z.array(remarkSchema.extend({ round: count, question: z.string() })),
  /** Writers' comments that no round has acted on yet. */
  inbox: z.array(remarkSchema),
  notes: z.string().optional(),
  openFindings: z.array(findingSchema),
  /** Streaks count only the rounds after this one. */
  streakFrom: count,
  rounds: z.array(roundSchema),
});
export type Loop = z.infer<typeof loopSchema>;

export function hasEnded(loop: Loop): boolean {
  return loop.status === 'complete' || loop.status === 'capped' || loop.status === 'stopped';
}

export function nextRound(loop: Loop): number {
  return loop.rounds.length + 1;
}

/** The number of the last round that the loop may run. */
export function capOf(loop: Loop): number {
  return optionsOf(loop).maxRounds;
}

export function streakRounds(loop: Loop): Round[] {
  return loop.rounds.slice(loop.streakFrom);
}

/** The threads on which the loop listens. It speaks on the first. */
export function threadsOf(loop: Loop): number[] {
  return [loop.pull?.number, loop.ownIssue].filter((thread) => thread !== undefined);
}

/** Names a claim between the phases of a run. */
export function claimName(loop: Loop, claim: Claim): string {
  return `${loop.id}:${claim.round}:${claim.id}`;
}
