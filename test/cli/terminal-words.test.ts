import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import manifest from '../../package.json' with { type: 'json' };
import { answerTo, replyTo } from '../../src/cli/answers.ts';
import { dispatchText } from '../../src/cli/dispatch-text.ts';
import { SHORT_FORMS } from '../../src/cli/help.ts';
import { repoAddress } from '../../src/cli/repo-address.ts';
import { dashboardOf, takeTerminalFlags } from '../../src/cli/terminal-flags.ts';
import { EVENT_OPTIONS, LOOP_OPTIONS, publicName } from '../../src/loop/options.ts';
import { answer, stop } from '../../src/loop/transitions.ts';
import { parseDispatch, parseFlags } from '../../src/parse/command.ts';
import { eventsSince } from '../../src/render/dashboard.ts';
import { HOW_TO_SETTLE, noLoopReply, standingReply } from '../../src/render/replies.ts';
import { listJson } from '../../src/render/status-json.ts';
import { inTerminalWords } from '../../src/render/terminal.ts';
import { ASK, EDIT, NO_STATE, NOW, newLoop, play } from '../support/loops.ts';
import { folder } from '../support/terminal.ts';

test.each([
  ['--file a.md --max 3', { file: 'a.md' }, '--max 3'],
  ['--tillend --file=a', { file: 'a' }, '--tillend'],
  ['tidy-1 --repo a/b --max 3', { repo: 'a/b' }, 'tidy-1 --max 3'],
  ['/loop --events-url u fix it', { eventsUrl: 'u' }, '/loop fix it'],
  ['/review src --events-token -x9 --deep', { eventsToken: '-x9' }, '/review src --deep'],
  ['add a --file flag to it', {}, 'add a --file flag to it'],
  ['-- explain --file a', {}, '-- explain --file a'],
  ['/review --file a', {}, '/review --file a'],
  ['/loop /review --file a', {}, '/loop /review --file a'],
  ['--loop a-1 --rep 2', {}, '--loop a-1 --rep 2'],
])("the terminal's flags in: %s", (typed, flags, rest) => {
  expect(takeTerminalFlags(typed.split(' '))).toEqual({ flags, rest: rest.split(' ') });
});

test.each([
  ['fix --event-token hush', /Did you mean `--events-token`/],
  ['--file', /needs a value/],
  ['fix --events-token hush', /needs `--events-url`/],
  ['fix --events-url hush', /must be an address/],
  ['fix --events-url http://127.0.0.1 --events-token hushé', /plain ASCII/],
  ['--repo a/b --events-url http://127.0.0.1', /untildone mirror/],
])('%s is refused without repeating a value', (typed, message) => {
  const read = () => dashboardOf(takeTerminalFlags(typed.split(' ')).flags);
  expect(read).toThrow(message);
  expect(read).not.toThrow(/hush/);
});

test.each([
  ['acme/shop', undefined],
  ['https://www.github.com/acme/shop/pull/3', 'github.com'],
  ['git@github.com:acme/shop.git', 'github.com'],
  ['ssh://git@git.example:2222/acme/shop.git/', 'git.example'],
])('%s names a repository', (typed, host) => {
  expect(repoAddress(typed)).toEqual({ host, owner: 'acme', repo: 'shop' });
});

test('--help lists every option and only flags that work, and --version is that of the package', () => {
  const { untildone } = folder();
  const listed = untildone('run', '--help').output.match(/(?<=^ {2}--)[a-z-]+/gm);
  const options = Object.keys({ ...LOOP_OPTIONS, ...EVENT_OPTIONS }).filter((key) => key !== 'prompt');
  const short = SHORT_FORMS.map(([flags]) => flags.slice(2).split(' ')[0]);

  expect(listed?.sort()).toEqual([...options.map(publicName), ...short, 'file'].sort());
  for (const name of short) expect(parseFlags([`--${name}`, '2'])).toHaveProperty('value');
  expect(untildone('--version')).toEqual({ code: 0, output: `${manifest.version}\n` });
});

test('replies name the commands of a terminal', () => {
  const stopped = stop(newLoop(), NOW);
  expect(inTerminalWords(standingReply(stopped), { id: stopped.id, repo: 'a/b' })).toContain(
    `run \`untildone resume ${stopped.id} --repo a/b\``,
  );
  expect(inTerminalWords(HOW_TO_SETTLE + noLoopReply([]))).not.toMatch(/\/loop|Reply/);
});

test('what a person types is an answer, a decision or a stop', () => {
  const [asking, proposing] = [play(newLoop(), ASK), play(newLoop(), { report: { proposals: ['a', 'b'] } })];
  expect(answerTo(asking, 'approve').kind).toBe('answer');
  expect(answerTo(proposing, 'Approve 2')).toMatchObject({ kind: 'approve', numbers: [2] });
  expect(() => answerTo(proposing, 'approve 0')).toThrow(/names no proposal/);
  expect(replyTo(asking, 'Stop.').kind).toBe('stop');
  expect(replyTo(asking, 'stop using tabs').kind).toBe('answer');
});

test("resume's flags reach GitHub as the shell split them, or are refused", () => {
  const send = (...words: string[]) => {
    const read = parseFlags(words);
    if (!('value' in read)) throw new Error(read.message);
    return parseDispatch(dispatchText('tidy-1', { kind: 'resume', flags: read.value, notices: [] }, words));
  };
  expect(send('--check', `grep "a b" 'c'`, '--until=All done')).toMatchObject({
    loopId: 'tidy-1',
    flags: { check: `grep "a b" 'c'`, until: 'All done' },
  });
  expect(() => send('--check', 'a\nb')).toThrow(/one line/);
});

test('a poll that missed a stage still gives its events, and one that saw no change gives none', () => {
  const posted = { id: 1, at: NOW, url: 'somewhere' };
  const asked = (loop: ReturnType<typeof newLoop>) => {
    const { asking, ...rest } = play(loop, ASK);
    return { ...rest, asking: asking && { ...asking, posted } };
  };
  const types = (...pair: Parameters<typeof eventsSince>) => eventsSince(...pair).map(({ type }) => type);
  const first = asked(newLoop());
  const again = asked(answer(first, { by: 'me', text: 'That one' }, NOW));

  expect(types(first, structuredClone(first), NOW)).toEqual([]);
  expect(types(first, again, NOW)).toEqual(['loop:hil:resolved', 'loop:hil']);
  expect(types(undefined, play(newLoop({ maxRounds: 1 }), EDIT), NOW)).toEqual([
    'loop:start',
    'loop:complete',
  ]);
});

test('status --json is exactly what the manual shows', () => {
  const live = play(newLoop({ maxCost: 5 }), { ...ASK, costUsd: 0.25 });
  const ended = play(newLoop({ maxRounds: 1, prompt: 'Fix lint' }, { id: 'fix-lint-2' }), EDIT);
  const shown = /```json\n(.*?)```/s.exec(readFileSync('docs/terminal.md', 'utf8'))?.[1] ?? '';

  expect(listJson({ ...NO_STATE, loops: [live, ended] }, { drivers: new Map() })).toEqual(JSON.parse(shown));
});
