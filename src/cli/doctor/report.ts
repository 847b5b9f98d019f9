import { styleText } from 'node:util';
import { logText } from '../../render/escape.ts';
import { plural } from '../../render/words.ts';
import type { Finding, Level, Section } from './finding.ts';

const COLOURS = {
  ok: 'green',
  note: 'dim',
  warning: 'yellow',
  problem: 'red',
  'cannot tell': 'cyan',
} as const;
const MARGIN = 'cannot tell'.length + 2;

export function countOf(sections: Section[], wanted: Level): number {
  return sections.flatMap(({ findings }) => findings).filter(({ level }) => level === wanted).length;
}

function verdict(sections: Section[]): string {
  const [problems, unknowns] = [countOf(sections, 'problem'), countOf(sections, 'cannot tell')];
  const found = `${problems > 0 ? plural(problems, 'problem') : 'No problem found'}, ${plural(countOf(sections, 'warning'), 'warning')}.`;
  return unknowns > 0 ? `${found} ${plural(unknowns, 'check')} could not tell.` : found;
}

export function report(sections: Section[], coloured: boolean): string {
  const paint = (style: Parameters<typeof styleText>[0], text: string): string =>
    coloured ? styleText(style, text) : text;
  const indented = (text: string): string => logText(text).replaceAll('\n', `\n  ${' '.repeat(MARGIN)}`);
  const line = ({ level, says, mend }: Finding): string =>
    `  ${paint(COLOURS[level], level.padEnd(MARGIN))}${indented(mend ? `${says}\n${mend}` : says)}`;
  const parts = sections.map(({ title, findings }) =>
    [paint('bold', logText(title)), ...findings.map(line)].join('\n'),
  );
  return [...parts, verdict(sections)].join('\n\n');
}
