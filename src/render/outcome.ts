import type { Loop } from '../loop/loop.ts';
import { found, isEmpty } from '../loop/round.ts';
import { link } from './words.ts';

function startToEnd(
  name: string,
  start: string | number | undefined,
  end: string | number | undefined,
): string[] {
  if (start === undefined && end === undefined) return [];
  return [`${name}: ${start ?? 'unknown'} → ${end ?? 'not measured'}.`];
}

/** Where the work began against where it stands, and the commit that this was seen on. */
export function outcomeSentence({ baseline, measured, rounds }: Loop, repoUrl: string | undefined): string {
  const counts = rounds.flatMap((round) => (round.findings && !round.failure ? [found(round.findings)] : []));
  const last = rounds.at(-1);
  if (counts.length > 0 && last && !last.findings && isEmpty(last)) counts.push(0);
  const commit =
    measured && link(measured.commit.slice(0, 7), repoUrl && `${repoUrl}/commit/${measured.commit}`);
  return [
    ...startToEnd('Check', baseline?.check, measured?.check),
    ...startToEnd('Metric', baseline?.metric, measured?.metric),
    ...(counts.length > 1 ? startToEnd('Findings', counts[0], counts.at(-1)) : []),
    ...(commit ? [`${measured.check === 'passed' ? 'Verified' : 'Measured'} on ${commit}.`] : []),
  ].join(' ');
}
