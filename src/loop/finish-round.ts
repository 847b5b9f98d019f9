import { HOUR, SECOND } from './duration.ts';
import { costOf } from './limits.ts';
import { type Asking, type Loop, streakRounds } from './loop.ts';
import { endsWithPhrase } from './phrase.ts';
import { notYetRejected } from './proposals.ts';
import { afterQuotaRefusal, quotaRefusalIn, quotaReturnsAt } from './quota.ts';
import type { Finding } from './report.ts';
import type { Result } from './result.ts';
import type { Round, Tally } from './round.ts';
import { optionsOf } from './settings.ts';
import type { Claimed } from './state.ts';
import { failureStreak, verdictAfter } from './stop-rules.ts';
import { head } from './text.ts';
import { halt } from './transitions.ts';

/** Where a round's change went. With neither key, there was none. */
export type Fate = Pick<Round, 'change' | 'setAside'>;

const LINE_BYTES = 300;
const MESSAGE_BYTES = 1500;
const NOTES_BYTES = 8000;
const QUESTIONS_BYTES = 24_000;
const LISTED = 50;
const LONGEST_BACK_OFF = HOUR;

function tally(findings: Finding[]): Tally {
  const of = (severity: Finding['severity']): Finding[] =>
    findings.filter((each) => each.severity === severity);
  return {
    high: of('high').length,
    medium: of('medium').length,
    low: of('low').length,
    fixed: findings.filter((each) => each.fixed).length,
    unfixedHigh: of('high').filter((each) => !each.fixed).length,
  };
}

function stillOpen(findings: Finding[]): Finding[] {
  const order = ['high', 'medium', 'low'];
  return findings
    .filter((finding) => !finding.fixed)
    .sort((a, b) => order.indexOf(a.severity) - order.indexOf(b.severity))
    .slice(0, LISTED)
    .map((finding) => ({ ...finding, title: head(finding.title, LINE_BYTES) }));
}

function sharingRoom(texts: string[]): string[] {
  const listed = texts.slice(0, LISTED);
  return listed.map((text) => head(text, Math.floor(QUESTIONS_BYTES / listed.length)));
}

function askingAfter({ loop, claim }: Claimed, { report, questionFiles }: Result): Asking | undefined {
  const questions = sharingRoom([...(report?.questions ?? []), ...questionFiles.map(({ text }) => text)]);
  const proposals = notYetRejected(loop, sharingRoom(report?.proposals ?? []));
  if (proposals.length > 0) return { round: claim.round, questions, proposals };
  return questions.length > 0 ? { round: claim.round, questions } : undefined;
}

function unreported(loop: Loop, { report, reportError, failure }: Result): Round['unreported'] {
  if (!optionsOf(loop).agent || report || reportError || failure) return undefined;
  return loop.rounds.at(-1)?.unreported ? 'again' : 'once';
}

function toRound({ loop, claim }: Claimed, result: Result, fate: Fate, now: number): Round {
  const { report, failure } = result;
  const { until } = optionsOf(loop);
  return {
    number: claim.round,
    startedAt: claim.startedAt,
    endedAt: now,
    runUrl: claim.run.url,
    summary: report?.summary && head(report.summary, LINE_BYTES),
    failure: failure && { ...failure, message: head(failure.message, MESSAGE_BYTES) },
    ...fate,
    undone: result.undone.length
      ? result.undone.slice(0, LISTED).map((path) => head(path, LINE_BYTES))
      : undefined,
    findings: report?.findings && tally(report.findings),
    actions: report?.actions.length || undefined,
    approved: loop.approved?.length,
    saidPhrase: (until && endsWithPhrase(result.reply, until)) || undefined,
    converged: report?.converged || undefined,
    inProgress: report?.inProgress || undefined,
    reportError: result.reportError && head(result.reportError, MESSAGE_BYTES),
    unreported: unreported(loop, result),
    ...costOf(loop, result),
    tokens: result.tokens,
  };
}

/** The wait doubles with each failure in a row. */
export function backedOff(wait: number, failures: number): number {
  return wait + Math.min(Math.max(wait, SECOND) * (2 ** failures - 1), LONGEST_BACK_OFF);
}

/** Records the claimed round, and decides what the loop does next. */
export function finishRound(claimed: Claimed, result: Result, fate: Fate, now: number): Loop {
  const { loop: before, claim } = claimed;
  const refusal = quotaRefusalIn(result);
  if (refusal)
    return afterQuotaRefusal(before, { ...refusal, message: head(refusal.message, MESSAGE_BYTES) }, now);

  const asking = askingAfter(claimed, result);
  const round: Round = {
    ...toRound(claimed, result, fate, now),
    asked: Boolean(asking?.questions.length) || undefined,
    proposed: asking?.proposals?.length,
  };
  const { notes, findings } = result.report ?? {};
  const loop: Loop = {
    ...before,
    claim: undefined,
    quotaRefusals: undefined,
    rounds: [...before.rounds, round],
    pullOwed: before.pullOwed || (fate.change && !before.pull) || undefined,
    // A failed round may never have read its comments, so the next one gets them too.
    inbox: round.failure ? before.inbox : before.inbox.slice(claim.heard),
    notes: notes === undefined ? before.notes : head(notes, NOTES_BYTES),
    openFindings: findings && !round.failure ? stillOpen(findings) : before.openFindings,
    approved: round.failure || round.setAside ? before.approved : undefined,
    asking,
  };
  const verdict = verdictAfter(loop, round, now);
  if (verdict.status !== 'running') return halt(loop, verdict, now);
  const afterWait = now + backedOff(optionsOf(loop).wait, failureStreak(streakRounds(loop)));
  const afterReset = round.failure?.kind === 'quota' ? quotaReturnsAt(round.failure, 1, now) : now;
  return { ...loop, nextRunAt: Math.max(afterWait, afterReset) };
}
