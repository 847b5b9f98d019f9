/** A `note` is information that nobody need act on. */
export type Level = 'ok' | 'note' | 'warning' | 'problem' | 'cannot tell';

export interface Finding {
  level: Level;
  says: string;
  mend?: string;
}

export interface Section {
  title: string;
  findings: Finding[];
}

export const ok = (says: string): Finding => ({ level: 'ok', says });
export const note = (says: string, mend?: string): Finding => ({ level: 'note', says, mend });
export const warning = (says: string, mend?: string): Finding => ({ level: 'warning', says, mend });
export const problem = (says: string, mend?: string): Finding => ({ level: 'problem', says, mend });
export const cannotTell = (says: string, mend?: string): Finding => ({ level: 'cannot tell', says, mend });

/** The findings, or that all is well if there are none. */
export function orOk(findings: Finding[], says: string): Finding[] {
  return findings.length > 0 ? findings : [ok(says)];
}

export function unique<T>(items: T[]): T[] {
  return [...new Map(items.map((item) => [JSON.stringify(item), item])).values()];
}

export function named(names: string[], joint = ', '): string {
  return names.map((name) => `\`${name}\``).join(joint);
}

/** What was read from GitHub, or why it could not be. */
export type Seen<T> = { value: T; hidden?: undefined } | { value?: undefined; hidden: string };
