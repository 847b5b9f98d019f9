import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { checkEach, filesIn, snippetsLike, tokensOf, tokensOfType } from './manual.ts';

/** As GitHub makes them from headings. */
function anchorsOf(page: string) {
  return tokensOf(page)
    .filter(({ type }) => type === 'heading')
    .map(({ text }) =>
      text
        .toLowerCase()
        .replace(/[^\p{L}\p{N} _-]/gu, '')
        .replaceAll(' ', '-'),
    );
}

test('each relative link leads to a file, and to its heading', () => {
  const links = tokensOfType('link').filter(({ href }) => !/^https?:/.test(href));
  checkEach(links, (_, { page, href }) => {
    const [path, anchor] = href.split('#');
    const file = path ? join(dirname(page), path) : page;
    expect(existsSync(file), `${file} exists`).toBe(true);
    if (anchor) expect(anchorsOf(file)).toContain(anchor);
  });
});

test('each file or folder of this repository that is named exists', () => {
  checkEach(snippetsLike(/^(?:src|test|scripts|bench|examples|docs|\.ci)\/[\w./-]*$/), (path) =>
    expect(existsSync(path)).toBe(true),
  );
});

test("the README's table has every page", () => {
  const table = tokensOf('README.md').findLast(({ type }) => type === 'table');
  expect(filesIn('docs', /\.md$/).filter((page) => !table.raw.includes(`(${page})`))).toEqual([]);
});
