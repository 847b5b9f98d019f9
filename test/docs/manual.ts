import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { marked } from 'marked';
import { expect } from 'vitest';

export function filesIn(folder: string, pattern: RegExp) {
  return readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((name) => pattern.test(name))
    .map((name) => join(folder, name));
}

/** A page's Markdown tokens, at every depth. */
export function tokensOf(page: string) {
  const tokens = [];
  marked.walkTokens(
    marked.lexer(readFileSync(page, 'utf8')),
    (token) => void tokens.push({ ...token, page }),
  );
  return tokens;
}

const PAGES = ['README.md', ...filesIn('docs', /\.md$/), ...filesIn('examples', /README\.md$/)];
const TOKENS = PAGES.flatMap(tokensOf);

export const tokensOfType = (type: string) => TOKENS.filter((token) => token.type === type);
export const blocksIn = (lang: string) => tokensOfType('code').filter((block) => block.lang === lang);

/** What a reader might type: each piece of inline code, and each line of a shell or text block. */
export const SNIPPETS = [
  ...tokensOfType('codespan'),
  ...[...blocksIn('sh'), ...blocksIn('text')].flatMap(({ page, text }) =>
    text.split('\n').map((line) => ({ page, text: line.replace(/\s+# .*/, '') })),
  ),
];

export const snippetsLike = (pattern: RegExp) => SNIPPETS.filter(({ text }) => pattern.test(text));

/** Runs `check` on each sample, and names all that it throws for. To find no sample is a failure too. */
export function checkEach(samples, check) {
  expect(samples).not.toEqual([]);
  const faults = samples.flatMap((sample) => {
    try {
      check(sample.text, sample);
      return [];
    } catch (error) {
      return [`${sample.page}: ${sample.text}: ${error.message}`];
    }
  });
  expect(faults).toEqual([]);
}
