export interface Secrets {
  mask(text: string): string;
}

const SECRET_NAME = /(^|_)(API_?KEY|KEY|TOKEN|SECRET|PASSWORD|PASSWD|CREDENTIALS?)(_|$)/i;
// Such variables point at a secret or tune its use, and hold none.
const NOT_A_SECRET = /^GIT_CONFIG_KEY_|_(FILE|PATH|DIR|URL|NAME|ID)$/i;
// Shorter values are switches and counts, and masking them would mangle ordinary text.
const SHORTEST_SECRET = 8;

export function basicAuth(token: string): string {
  return Buffer.from(`x-access-token:${token}`).toString('base64');
}

/** The token, and the values of variables that are named like secrets. */
export function secretsIn(env: NodeJS.ProcessEnv, token: string | undefined): Secrets {
  const named = Object.entries(env).filter(([name]) => SECRET_NAME.test(name) && !NOT_A_SECRET.test(name));
  const values = [...named.map(([, value = '']) => value.trim()), ...(token ? [token, basicAuth(token)] : [])]
    .filter((value) => value.length >= SHORTEST_SECRET)
    .sort((a, b) => b.length - a.length);
  return { mask: (text) => values.reduce((masked, value) => masked.replaceAll(value, '***'), text) };
}

/** A copy of plain data with secrets masked in every string. */
export function maskStrings<T>(data: T, secrets: Secrets): T {
  return JSON.parse(JSON.stringify(data), (_, value: unknown) =>
    typeof value === 'string' ? secrets.mask(value) : value,
  );
}
