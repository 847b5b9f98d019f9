import { hasEnded, type Loop } from '../loop/loop.ts';
import { fenced, quoted } from './escape.ts';
import { fixerHint } from './round.ts';
import { roundsTable } from './rounds-table.ts';
import { statusSentence } from './status.ts';
import { addressed, paragraphs } from './words.ts';

const QUESTION_BYTES = 40_000;
const EVIDENCE_ROUNDS = 3;

/** What went wrong in the last round, in the words of whatever failed. */
export function lastTrouble({ rounds, asking }: Loop): string | undefined {
  const last = rounds.at(-1);
  return asking?.trouble ?? last?.failure?.message ?? last?.setAside?.detail;
}

function pauseComment(loop: Loop, repoUrl: string | undefined): string {
  const last = loop.rounds.at(-1);
  const trouble = lastTrouble(loop);
  return paragraphs(
    addressed(loop, statusSentence(loop)),
    roundsTable({ ...loop, rounds: loop.rounds.slice(-EVIDENCE_ROUNDS) }, repoUrl),
    trouble && fenced(trouble),
    last && fixerHint(last),
    'Mend the cause, then reply here to go on. The next round reads your reply.',
  );
}

/** The one comment that asks a person for what a waiting loop needs. */
export function questionComment(loop: Loop, repoUrl: string | undefined): string {
  const { round, questions } = loop.asking ?? { round: 0, questions: [] };
  if (questions.length === 0) return pauseComment(loop, repoUrl);
  const numbered = questions.map((text, at) => (questions.length > 1 ? `${at + 1}. ${text}` : text));
  return paragraphs(
    addressed(loop, `Round ${round} of ${loop.id} asks:`),
    ...numbered.map((text) => quoted(text, Math.floor(QUESTION_BYTES / questions.length))),
    hasEnded(loop)
      ? 'That was the last round, so this stays open.'
      : 'Reply here to answer, and the next round starts. Nothing runs until then.',
  );
}
