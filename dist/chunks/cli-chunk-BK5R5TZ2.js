import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import {
  failureSchema,
  readingSchema
} from "./cli-chunk-37SUDDKI.js";
import {
  reportSchema
} from "./cli-chunk-CRFMZCEG.js";
import {
  array,
  boolean,
  int,
  number,
  object,
  string
} from "./cli-chunk-LXZAG5K5.js";

// src/loop/result.ts
var resultSchema = object({
  claim: string(),
  failure: failureSchema.optional(),
  /** Of the tip, if it had not been measured, and of the change. */
  before: readingSchema.optional(),
  after: readingSchema.optional(),
  /** What was measured before left no reason to start the agent. */
  skipped: boolean().optional(),
  reply: string(),
  /** As the agent's own program counts them. */
  costUsd: number().nonnegative().optional(),
  tokens: int().nonnegative().optional(),
  report: reportSchema.optional(),
  reportError: string().optional(),
  questionFiles: array(object({ path: string(), text: string() })),
  undone: array(string()),
  changed: boolean(),
  /** The change held a secret, so it never left the job. */
  heldSecret: boolean().optional()
});
function blankResult(claim) {
  return { claim, reply: "", questionFiles: [], undone: [], changed: false };
}
function lostResult(claim, message) {
  return { ...blankResult(claim), failure: { kind: "lost", message } };
}
function startedAgent({ skipped, failure }) {
  return !skipped && failure?.kind !== "setup";
}

export {
  resultSchema,
  blankResult,
  lostResult,
  startedAgent
};
