import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { folder, repository } from '../support/terminal.ts';

const BRANCH = 'untildone/tidy-1';
const ADD_A_LINE = 'echo "round $LOOP_ROUND" >> notes.txt';

test('a loop runs to an empty round on its own branch, and leaves the checkout alone', () => {
  const { loop, git, path } = repository();
  writeFileSync(path('notes.txt'), 'unsaved\n');
  const checkout = () => [git('status', '--porcelain', '--branch', '--ignored'), git('rev-parse', 'HEAD')];
  const before = checkout();

  const { code, output } = loop(`if [ "$LOOP_ROUND" -le 2 ]; then ${ADD_A_LINE}; fi`, '--tillend');

  expect(code, output).toBe(0);
  expect(output).toMatch(/uncommitted/i);
  expect(output).not.toContain('\x1B');
  expect(output).toContain(`git merge ${BRANCH}`);
  expect(git('show', `${BRANCH}:notes.txt`)).toBe('start\nround 1\nround 2');
  expect(git('rev-list', '--count', `main..${BRANCH}`)).toBe('2');
  expect(checkout()).toEqual(before);
  expect(readFileSync(path('notes.txt'), 'utf8')).toBe('unsaved\n');
});

test.each([
  { rule: 'a count', flags: [], exit: 0 },
  { rule: 'the cap', flags: ['--tillend'], exit: 3 },
])('reaching $rule exits with $exit', ({ flags, exit }) => {
  const { loop, git } = repository();

  const { code, output } = loop(ADD_A_LINE, '--max-rounds', '1', ...flags);

  expect(code, output).toBe(exit);
  expect(output).not.toMatch(/uncommitted/i);
  expect(git('show', `${BRANCH}:notes.txt`)).toBe('start\nround 1');
});

test('a command that fails and changes nothing is not an empty round', () => {
  const { code, output } = repository().loop('exit 7', '--tillend', '--max-rounds', '1');

  expect(code, output).toBe(3);
  expect(output).toMatch(/failed/i);
});

test('with no terminal, a question goes to a file, and text after "> " there answers it', () => {
  const { loop, untildone, git, path } = repository();
  const ask = `echo '{"questions": ["Which colour?"]}' > "$LOOP_REPORT"`;
  const asked = loop(
    `grep -o 'Teal, please' > colour.txt || { rm colour.txt; ${ask}; }`,
    '--max-rounds',
    '2',
  );

  expect(asked.code, asked.output).toBe(3);
  const file = asked.output.match(/\S+\.md\b/)?.[0];
  expect(file, asked.output).toBeDefined();
  const question = readFileSync(path(file), 'utf8');
  expect(question).toContain('Which colour?');
  expect(untildone('resume').code).toBe(3);

  writeFileSync(path(file), question.replace(/^> ?$/m, '> Teal, please'));
  const resumed = untildone('resume');

  expect(resumed.code, resumed.output).toBe(0);
  expect(git('show', `${BRANCH}:colour.txt`)).toMatch(/^Teal, please/);
  expect(git('status', '--porcelain')).toBe('');
});

test.each([
  { mistake: 'no command to run', args: ['run', 'Tidy.'], names: /--run|`run`/ },
  {
    mistake: 'a bad number',
    args: ['run', 'Tidy.', '--run', 'true', '--max-rounds', 'many'],
    names: /max-rounds/,
  },
  { mistake: 'an unknown subcommand', args: ['rnu'], names: /rnu/ },
])('$mistake is bad usage, and starts nothing', ({ args, names }) => {
  const { untildone, git } = repository();

  expect(untildone(...args)).toEqual({ code: 2, output: expect.stringMatching(names) });
  expect(git('for-each-ref', '--format=%(refname)')).toBe('refs/heads/main');
});

test('outside a git repository it is an error, and the command does not run', () => {
  const { loop, path } = folder();

  expect(loop(`touch '${path('ran')}'`)).toEqual({
    code: 1,
    output: expect.stringMatching(/git repository/i),
  });
  expect(existsSync(path('ran'))).toBe(false);
});
