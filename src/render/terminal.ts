import { hasEnded, type Loop } from '../loop/loop.ts';
import { outcomeSentence } from './outcome.ts';
import { lastTrouble, pauseAdvice } from './question.ts';
import { fixerHint, measuredRoundLine } from './round.ts';
import { statusSentence, totalsSentence } from './status.ts';
import { openItems } from './summary.ts';
import { bullets, paragraphs } from './words.ts';

/** What a waiting loop wants to know, as plain text. */
export function questionText(loop: Loop): string {
  const last = loop.rounds.at(-1);
  const { questions = [], proposals } = loop.asking ?? {};
  if (proposals) {
    const numbered = proposals.map((proposal, at) => `${at + 1}. ${proposal}`).join('\n');
    return paragraphs(
      ...questions,
      numbered,
      'Answer "approve" for all, "approve 1,2" for some, or "reject".',
    );
  }
  if (questions.length > 0) return paragraphs(...questions);
  return paragraphs(
    lastTrouble(loop),
    last && fixerHint(last),
    `${pauseAdvice(loop)}. What should the next round know?`,
  );
}

/** Only the answer may follow a `>`, so the question's own quotes are marked otherwise. */
export function answerFile(loop: Loop): string {
  return `${paragraphs(
    `# ${statusSentence(loop)}`,
    questionText(loop).replace(/^([ \t]*)>/gm, '$1|'),
    'Write your answer after the mark below, then run `untildone resume`.',
  )}\n\n> \n`;
}

export function terminalSummary(loop: Loop): string {
  const open = hasEnded(loop) ? openItems(loop) : [];
  const width = String(loop.rounds.length).length;
  const rows = loop.rounds.map((round) => {
    const lines = round.change ? ` [+${round.change.added} −${round.change.removed}]` : '';
    return `  ${String(round.number).padStart(width)}  ${measuredRoundLine(round)}${lines}`;
  });
  return paragraphs(
    statusSentence(loop),
    rows.join('\n'),
    totalsSentence(loop),
    outcomeSentence(loop, undefined),
    open.length > 0 && `Still open:\n${bullets(open)}`,
    loop.status === 'capped' && `To go on with a fresh allowance: untildone resume ${loop.id}`,
    loop.rounds.some((round) => round.change) &&
      `The work is on ${loop.branch}. To take it: git merge ${loop.branch}`,
  );
}
