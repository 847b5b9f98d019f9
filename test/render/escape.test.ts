import fc from 'fast-check';
import { marked } from 'marked';
import { describe, expect, test } from 'vitest';
import { code, fenced, inline, logText, plainLine, quoted } from '../../src/render/escape.ts';

const showGaps = (text) => text.replaceAll('\u200B', '·');
const blocks = (markdown) => marked.lexer(markdown).filter((token) => token.type !== 'space');
function tokenTypes(markdown) {
  const types = [];
  marked.walkTokens(marked.lexer(markdown), (token) => {
    types.push(token.type);
  });
  return types;
}

const PIECES = [
  ...['@', 'user', '&#64;', 'fixes', 'Closes:', '#1', 'o/r#2', 'https://example.com/o/r/issues/3'],
  ...['<', '!--', '<!-- untildone:', '-->', '<b>', '![', '[', ']', '](x)', ']: x', '(', ')', '|', '\\'],
  ...['`', '``', '```', '~~~', '*', '_', '#', '-', '1.', '>', '=', ' ', ' ', '\t', '\n', '\r', '\u2028'],
  ...['[skip', 'ci]', 'skip-checks:', '::', ':', '##[', '\x1B[1m', '\x1B', '\0', '\u202E', '😀', 'é'],
];
const awkwardText = fc.array(fc.constantFrom(...PIECES), { maxLength: 30 }).map((parts) => parts.join(''));
const always = (check) =>
  fc.assert(fc.property(awkwardText, fc.integer({ min: 0, max: 300 }), check), { numRuns: 500 });

const MENTION = /(?<![a-z\d])@[a-z\d]/i;
const DIRECTIVE =
  /\b(?:fixes|closes)\b:?\s*(?:#\d|o\/r#\d|https:\S+\/issues\/\d)|<!--|\[skip ci\]|skip-checks:/i;
const COMMAND_OR_CONTROL = /^\s*::|##\[|(?![\n\t])[\p{Cc}\u202E]/mu;

test.each([
  'Fix the off-by-one in parse_args (see #12)',
  'Bump actions/checkout@v4; mail dev@example.com',
  'a < b && b > c, 100% *sure*',
  'Rename `old_name` in src/**/*.ts and C:\\temp',
  'fixture#1 and prefixes #2',
  'Fixed 3 bugs in std::vector',
  'https://example.com/a?b=1&c=2',
  '日本語 👩‍💻',
])('ordinary text is left alone: %s', (text) => {
  expect([inline(text), quoted(text), plainLine(text, 100), logText(text)]).toEqual([
    text,
    `> ${text}`,
    text,
    text,
  ]);
});

describe('inline', () => {
  test.each([
    ['cc @user, _@org/team_', 'cc @·user, _@·org/team_'],
    ['&#64;user &commat;user', '&·#64;user &·commat;user'],
    ['@\x1B[0muser', '@·user'],
    ['Fixes #1, CLOSED: o/r#2, resolve GH-3', 'F·ixes #1, C·LOSED: o/r#2, r·esolve GH-3'],
    ['**fix** https://example.com/o/r/issues/4', '**f·ix** https://example.com/o/r/issues/4'],
    ['closes\n#5', 'c·loses #5'],
    ['<!-- untildone:question -->', '<·!-- untildone:question -->'],
    ['</table><img src=x>', '<·/table><·img src=x>'],
    ['![alt](x)', '!·[alt]·(x)'],
    ['a | b \\| c\\', 'a \\| b \\\\\\| c\\\\'],
    ['`a | b` and ` alone', '`a \\| b` and \\` alone'],
    ['```js', '\\`\\`\\`js'],
    ['# title', '\\# title'],
    ['1. first', '1\\. first'],
    ['---', '\\---'],
    ['[x] done', '\\[x] done'],
    [' one\r\n\r\ntwo\t', 'one two'],
  ])('%j gives %j', (text, expected) => {
    expect(showGaps(inline(text))).toBe(expected);
  });

  test('the bound counts the escapes', () => {
    expect(inline('x'.repeat(400))).toBe(`${'x'.repeat(297)}…`);
    expect(inline('|'.repeat(400), 20)).toMatch(/^(?:\\\|){7,8}…$/);
  });

  test('stays one plain list item', () => {
    always((text, maxBytes) => {
      const types = tokenTypes(`- ${inline(text, maxBytes) || 'blank'}\n- next`);
      const inlineTypes = ['text', 'escape', 'em', 'strong', 'del', 'codespan', 'link'];
      expect(types.filter((type) => !inlineTypes.includes(type))).toEqual(['list', 'list_item', 'list_item']);
    });
  });
});

describe('code', () => {
  test.each([
    ['npm i @types/node  <in', '`npm i @types/node  <in`'],
    ['a `b` c', '``a `b` c``'],
    ['`b`', '`` `b` ``'],
    ['a || b\nc', '`a \\|\\| b c`'],
    ['a\\|b', '`a\\·\\|b`'],
    ['<!-- untildone:x --> fixes #1', '`<·!-- untildone:x --> f·ixes #1`'],
    [' \n', ''],
  ])('%j gives %j', (text, expected) => {
    expect(showGaps(code(text))).toBe(expected);
  });

  test('is one span, even when cut', () => {
    always((text, maxBytes) => {
      expect(tokenTypes(`a ${code(`x${text}`, maxBytes + 20)} b`)).toEqual([
        'paragraph',
        'text',
        'codespan',
        'text',
      ]);
    });
  });

  test('never needs a longer delimiter than GitHub reads', () => {
    expect(code('`'.repeat(100), 1000)).not.toMatch(/`{81}/);
  });
});

describe('quoted', () => {
  test.each([
    ['\n\none\r\n\r\n  two\rthree\n', '> one\n>\n>   two\n> three'],
    ['[!WARNING]\n[a]: x', '> [·!WARNING]\n> [a]·: x'],
    ['fixes\n#1', '> f·ixes\n> #1'],
    ['  ', ''],
  ])('%j gives %j', (text, expected) => {
    expect(showGaps(quoted(text))).toBe(expected);
  });

  test('nothing leaks out of the quote', () => {
    always((text) => {
      const types = blocks(`${quoted(`x${text}`)}\n\n# after`).map((token) => token.type);
      expect(types).toEqual(['blockquote', 'heading']);
    });
  });
});

describe('fenced', () => {
  test.each([
    ['a @b <c>', '```\na @b <c>\n```'],
    ['a\n', '```\na\n```'],
    ['````\n# out', '`````\n````\n# out\n`````'],
  ])('%j gives %j', (text, expected) => {
    expect(fenced(text)).toBe(expected);
  });

  test('holds the text untouched, in one block', () => {
    always((text) => {
      expect(fenced(text)).toContain(text);
      expect(blocks(`${fenced(text)}\n# after`).map((token) => token.type)).toEqual(['code', 'heading']);
    });
  });

  test('breaks up a run of backticks that no fence on GitHub outdoes', () => {
    expect(fenced('`'.repeat(600)).split('\n')[1]).not.toMatch(/`{255}/);
  });
});

describe('plainLine', () => {
  test.each([
    ['Use Map<K, V> | `null`', 72, 'Use Map<K, V> | `null`'],
    ['[skip ci] [CI SKIP] [no ci]', 72, '(skip ci) (CI SKIP) (no ci)'],
    ['[skip\nactions] [actions skip]', 72, '(skip actions) (actions skip)'],
    ['Tidy\n\nskip-checks: true', 72, 'Tidy skip checks: true'],
    ['Fixes #1 for @user', 72, 'F·ixes #1 for @·user'],
    ['one two three', 9, 'one two…'],
    ['😀😀😀', 4, '😀…'],
    ['abc', 0, ''],
  ])('%j within %i gives %j', (text, maxChars, expected) => {
    expect(showGaps(plainLine(text, maxChars))).toBe(expected);
  });

  test('is one line within the bound', () => {
    always((text, maxChars) => {
      expect(plainLine(text, maxChars)).toMatch(new RegExp(`^.{0,${maxChars}}$`));
    });
  });
});

test.each([
  ['::error::boom', ': :error::boom'],
  ['ok\n \t::add-mask::x', 'ok\n \t: :add-mask::x'],
  ['50%\r::endgroup::', '50%\n: :endgroup::'],
  ['\x1B[31m::warning::x\x1B[0m', ': :warning::x'],
  ['\u200B:\u200B:warning::x', '\u200B: \u200B:warning::x'],
  ['see ##[error]x ###[group]', 'see ## [error]x ### [group]'],
  ['\x1B]0;title\x07a\b\0\u202Eb\tc\n', 'ab\tc\n'],
])('logText of %j is %j', (text, expected) => {
  expect(logText(text)).toBe(expected);
});

test.each([
  ['inline', inline, [MENTION, DIRECTIVE, COMMAND_OR_CONTROL]],
  ['quoted', quoted, [MENTION, DIRECTIVE, COMMAND_OR_CONTROL]],
  ['plainLine', plainLine, [MENTION, DIRECTIVE, COMMAND_OR_CONTROL]],
  ['code', code, [DIRECTIVE, COMMAND_OR_CONTROL]],
  ['logText', logText, [COMMAND_OR_CONTROL]],
])('%s leaves nothing that acts', (_, render, patterns) => {
  always((text, bound) => {
    for (const pattern of patterns) expect(render(text, bound)).not.toMatch(pattern);
  });
});

test.each([
  ['inline', inline],
  ['code', code],
  ['quoted', quoted],
])('%s keeps to its bound, with no HTML or image', (_, render) => {
  always((text, maxBytes) => {
    const markdown = render(text, maxBytes);
    expect(Buffer.byteLength(markdown)).toBeLessThanOrEqual(maxBytes);
    expect(tokenTypes(markdown).filter((type) => ['html', 'image', 'def'].includes(type))).toEqual([]);
  });
});

test('a table keeps its cells', () => {
  always((text, maxBytes) => {
    const row = `| ${inline(text, maxBytes)} | ${code(text, maxBytes)} | last |`;
    const [table] = blocks(`| a | b | c |\n|-|-|-|\n${row}`);
    expect(table.rows.map((cells) => cells[2].text)).toEqual(['last']);
  });
});
