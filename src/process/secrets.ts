import { UsageError } from '../loop/errors.ts';
import { CUT_MARK } from '../loop/text.ts';
import { withoutControls } from '../render/defuse.ts';

export interface Secrets {
  /** One line each. */
  readonly values: string[];
  mask(text: string): string;
  /** Options are stored where all can read them, and a masked command would not work. So they may hold none. */
  assertNoneIn(text: string, what: string): void;
}

const SECRET_NAME =
  /(^|_)(API_?KEY|KEY|TOKEN|SECRET|PASSWORD|PASSWD|CREDENTIALS?)S?(_|$)|(TOKEN|SECRET|PASSWORD)$/i;
// Such variables point at a secret or tune its use, and hold none.
const NOT_A_SECRET = /^GIT_CONFIG_KEY_|_(FILE|PATH|DIR|URL|NAME|ID)$/i;
// Shorter values are switches and counts, and masking them would mangle ordinary text.
const SHORTEST_SECRET = 8;
const SHORTEST_SECRET_LINE = 20;
const MASK = '***';

export function basicAuth(token: string): string {
  return Buffer.from(`x-access-token:${token}`).toString('base64');
}

/** Output is read a line at a time, so a key of many lines is known by each, but for its frame. */
function linesOf(value: string): string[] {
  const lines = value
    .split(/[\r\n]+/)
    .map((line) => line.trim())
    .filter(Boolean);
  if (lines.length === 1) return lines.filter((line) => line.length >= SHORTEST_SECRET);
  return lines.filter((line) => line.length >= SHORTEST_SECRET_LINE && !line.startsWith('-----'));
}

/** Shortening a text can cut through a secret, and leave most of it beside the mark. */
function maskCutEnds(text: string, value: string): string {
  const [opening, ending] = [value.slice(0, SHORTEST_SECRET), value.slice(-SHORTEST_SECRET)];
  const maskStart = (piece: string): string => {
    const end = piece.indexOf(ending) + ending.length;
    return end >= ending.length && value.endsWith(piece.slice(0, end)) ? MASK + piece.slice(end) : piece;
  };
  const maskEnd = (piece: string): string => {
    const start = piece.lastIndexOf(opening);
    return start >= 0 && value.startsWith(piece.slice(start)) ? piece.slice(0, start) + MASK : piece;
  };
  return text
    .split(CUT_MARK)
    .map((piece, at) => (at > 0 ? maskStart(piece) : piece))
    .map((piece, at, { length }) => (at < length - 1 ? maskEnd(piece) : piece))
    .join(CUT_MARK);
}

/** The token, and the values of variables that are named like secrets. */
export function secretsIn(env: NodeJS.ProcessEnv, token: string | undefined): Secrets {
  const named = Object.entries(env).filter(([name]) => SECRET_NAME.test(name) && !NOT_A_SECRET.test(name));
  const tokens = token ? [token, basicAuth(token)].map((value) => ['the token', value] as const) : [];
  const names = new Map(
    [...named, ...tokens].flatMap(([name, value = '']) =>
      linesOf(value).map((line) => [line, name] as const),
    ),
  );
  const values = [...names.keys()].sort((a, b) => b.length - a.length);
  const maskAll = (text: string): string =>
    values.reduce((masked, value) => maskCutEnds(masked.replaceAll(value, MASK), value), text);
  return {
    values,
    mask(text): string {
      // Colour codes can split a secret, which would be whole again once they are stripped for display.
      const masked = maskAll(text);
      const plain = withoutControls(masked);
      return values.some((value) => plain.includes(value)) ? maskAll(plain) : masked;
    },
    assertNoneIn(text, what): void {
      const value = values.find((each) => text.includes(each));
      if (!value) return;
      throw new UsageError(
        `${what} holds the value of ${names.get(value)}, and would be stored where others can read it. Let the command read it from the environment.`,
      );
    },
  };
}
