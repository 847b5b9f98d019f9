import type { Loop } from '../loop/loop.ts';
import { code, inline } from './escape.ts';
import { fixerHint } from './round.ts';
import { roundsTable } from './rounds-table.ts';
import { statusSentence, totalsSentence } from './status.ts';
import { addressed, bullets, paragraphs, plural } from './words.ts';

const LISTED = 15;

/** What an ended loop leaves for a person, as plain text. */
export function openItems({ openFindings, asking }: Loop): string[] {
  const items = [
    ...(asking?.questions ?? []).map((question) => `Question: ${question}`),
    ...openFindings.map(({ severity, title }) => `${severity}: ${title}`),
  ];
  return items.length > LISTED
    ? [...items.slice(0, LISTED), `and ${plural(items.length - LISTED, 'more', 'more')}`]
    : items;
}

function nextStep(loop: Loop): string | undefined {
  if (loop.status === 'capped') return 'To go on, raise `max-rounds` and start it again with "Run workflow".';
  return loop.rounds.some((round) => round.change)
    ? `The work is on ${code(loop.branch)}, for you to review.`
    : undefined;
}

/** The rounds, their totals and what is still open. */
export function progressReport(loop: Loop, repoUrl: string | undefined): string {
  const open = openItems(loop);
  const last = loop.rounds.at(-1);
  return paragraphs(
    roundsTable(loop, repoUrl),
    totalsSentence(loop),
    last && fixerHint(last),
    open.length > 0 && `Still open:\n${bullets(open.map((item) => inline(item)))}`,
  );
}

export function summaryComment(loop: Loop, repoUrl: string | undefined): string {
  return paragraphs(
    addressed(loop, `**${statusSentence(loop)}**`),
    progressReport(loop, repoUrl),
    nextStep(loop),
  );
}
