import { expect, test } from 'vitest';
import { UsageError } from '../../src/loop/errors.ts';
import { bothEnds, head, maskStrings, tail } from '../../src/loop/text.ts';
import { secretsIn } from '../../src/process/secrets.ts';

const KEY = 'made-up-key-0123456789abcdefghij';
const TOKEN = 'made-up.token_9876';
const ENCODED_TOKEN = btoa(`x-access-token:${TOKEN}`);
const KEY_LINES = ['MadeUpFirstLineOfAKey0123456789', 'MadeUpSecondLineOfAKey987654321'];
const FRAME = ['-----BEGIN MADE-UP KEY-----', '-----END MADE-UP KEY-----'];

const secrets = secretsIn({ MODEL_API_KEY: KEY }, TOKEN);
const knownBy = (value) => secretsIn({ SECRET: value }, undefined).values;

test.each([
  ...['KEY', 'ANTHROPIC_API_KEY', 'MODEL_APIKEY', 'API_KEYS', 'KEY_FOR_TESTS', 'model_api_key'],
  ...['GH_TOKEN', 'NPMTOKEN', 'npm_config__authToken', 'AWS_SECRET_ACCESS_KEY', 'CLIENTSECRET'],
  ...['PGPASSWORD', 'DB_PASSWORD_2', 'DB_PASSWD', 'CLOUD_CREDENTIAL', 'CLOUD_CREDENTIALS'],
])('%s is named like a secret', (name) => {
  expect(secretsIn({ [name]: KEY }, undefined).values).toEqual([KEY]);
});

test.each([
  ...['PATH', 'PWD', 'MONKEY', 'KEYBOARD', 'TOKENIZERS_PARALLELISM', 'SECRETARY', 'GIT_CONFIG_KEY_0'],
  ...['TOKEN_FILE', 'KEY_PATH', 'SECRETS_DIR', 'TOKEN_URL', 'SECRET_NAME', 'ACCESS_KEY_ID', 'token_file'],
])('%s is not named like a secret', (name) => {
  expect(secretsIn({ [name]: KEY }, undefined).values).toEqual([]);
});

test.each([
  [undefined, []],
  ['', []],
  ['1234567', []],
  ['  1234567  \n', []],
  ['12345678', ['12345678']],
  [' 12345678\r\n', ['12345678']],
  ['\uFEFF12345678', ['12345678']],
])('the value %j is known as %j', (value, known) => {
  expect(knownBy(value)).toEqual(known);
});

test.each(['\n', '\r\n', '\n\n  '])('a key whose lines end in %j is masked but for its frame', (end) => {
  const { mask } = secretsIn({ SSH_KEY: [FRAME[0], ...KEY_LINES, FRAME[1]].join(end) }, undefined);
  expect([...KEY_LINES, ...FRAME].map((line) => mask(`> ${line}`))).toEqual(
    ['***', '***', ...FRAME].map((line) => `> ${line}`),
  );
});

test('a short line of a long secret is too common to be known by itself', () => {
  expect(knownBy(['{', 'a'.repeat(19), 'b'.repeat(20), '}'].join('\n'))).toEqual(['b'.repeat(20)]);
});

test.each([
  ['each time', `${KEY}, a${KEY}z`, '***, a***z'],
  ['as the token', `https://bot:${TOKEN}@host`, 'https://bot:***@host'],
  ["as git's header has the token", `AUTHORIZATION: basic ${ENCODED_TOKEN}`, 'AUTHORIZATION: basic ***'],
  ['as plain text, not as a pattern', `${TOKEN} made-upXtoken_9876`, '*** made-upXtoken_9876'],
])('a secret is masked %s', (_, text, masked) => {
  expect(secrets.mask(text)).toBe(masked);
});

test('a secret that holds another is masked whole', () => {
  const { mask } = secretsIn({ SHORT_KEY: KEY.slice(8, 20), LONG_KEY: KEY }, undefined);
  expect(mask(`${KEY} ${KEY.slice(8, 20)}`)).toBe('*** ***');
});

test.each([undefined, ''])('with the token %j, nothing is masked', (token) => {
  const none = secretsIn({}, token);
  expect(none.values).toEqual([]);
  expect(none.mask('Plain… text')).toBe('Plain… text');
});

// The mark of a cut takes three bytes.
test.each([
  ['its end', head(`Key ${KEY}.`, 4 + 20 + 3), 'Key ***…'],
  ['its last character', head(`Key ${KEY} and more`, 4 + KEY.length - 1 + 3), 'Key ***…'],
  ['all but its first eight characters', head(`Key ${KEY}.`, 4 + 8 + 3), 'Key ***…'],
  ['its start', tail(`Key ${KEY}.`, 3 + 20 + 1), '…***.'],
  ['its first character', tail(`The key ${KEY}.`, 3 + KEY.length - 1 + 1), '…***.'],
  ['all but its last eight characters', tail(`Key ${KEY}.`, 3 + 8 + 1), '…***.'],
  ['its middle', bothEnds(KEY, 2 * (10 + 3)), '***…\n…***'],
  ['either end, in one text', `…${KEY.slice(10)} and ${KEY.slice(0, 20)}…`, '…*** and ***…'],
])('a secret that has lost %s is masked', (_, text, masked) => {
  expect(text).not.toContain(KEY);
  expect(secrets.mask(text)).toBe(masked);
});

test.each([
  ['seven characters beside a cut', `${KEY.slice(0, 7)}… …${KEY.slice(-7)}`],
  ['words that only start like a secret', `${KEY.slice(0, 12)}of-another-kind…`],
  ['words that only end like a secret', `…another-${KEY.slice(-12)}`],
  ['a part with no cut beside it', `${KEY.slice(-12)} … ${KEY.slice(0, 12)}`],
])('masking leaves %s', (_, text) => {
  expect(secrets.mask(text)).toBe(text);
});

test.each([
  ['MODEL_API_KEY', KEY],
  ['the token', TOKEN],
  ['the token', ENCODED_TOKEN],
])('an option is refused for holding %s, and the value is not repeated', (name, value) => {
  const check = () => secrets.assertNoneIn(`deploy --key=${value}`, '`check`');
  expect(check).toThrow(UsageError);
  expect(check).toThrow(`\`check\` holds the value of ${name},`);
  expect(check).toThrow(expect.objectContaining({ message: expect.not.stringContaining(value) }));
});

test('an option is refused for one line of a key', () => {
  const { assertNoneIn } = secretsIn({ SSH_KEY: KEY_LINES.join('\n') }, undefined);
  expect(() => assertNoneIn(`echo ${KEY_LINES[1]}`, '`setup`')).toThrow('the value of SSH_KEY');
});

test.each(['', 'deploy --key "$MODEL_API_KEY"', KEY.slice(0, -1)])('the option %j is allowed', (text) => {
  expect(() => secrets.assertNoneIn(text, '`check`')).not.toThrow();
});

test('every string of plain data is masked in a copy, even a secret that JSON would escape', () => {
  const awkward = 'made"up\\key';
  const data = { reply: awkward, report: { questions: [`Is it ${awkward}?`] }, cost: 1.5, changed: true };
  expect(maskStrings(data, secretsIn({ KEY: awkward }, undefined))).toEqual({
    ...data,
    reply: '***',
    report: { questions: ['Is it ***?'] },
  });
  expect(data.reply).toBe(awkward);
});

test('a secret that colour codes split is masked, and other coloured text is left alone', () => {
  const { mask } = secretsIn({ API_KEY: 'made-up-key-0123' }, undefined);
  expect(mask('\x1b[31mmade-up\x1b[m\x1b[K-key-0123!')).toBe('***!');
  expect(mask('\x1b[31mred\x1b[m')).toBe('\x1b[31mred\x1b[m');
});
