import { expect, test } from 'vitest';
import type { GivenOptions } from '../../src/loop/options.ts';
import { answer } from '../../src/loop/transitions.ts';
import { ASK, EDIT, EMPTY, FAIL, NOW, newLoop, type Played, play, verdict } from '../support/loops.ts';

const tillend = { tillend: true };
const fixed = { report: { findings: [{ severity: 'low' as const, title: 'x', fixed: true }] } };

test.each<[string, GivenOptions, Played[], string]>([
  ['an empty round', tillend, [EDIT, EMPTY], 'complete empty-round'],
  ['a change', tillend, [EDIT], 'running'],
  ['a finding that was fixed', tillend, [fixed], 'running'],
  ['an action', tillend, [{ report: { actions: ['sent'] } }], 'running'],
  ['work in progress', tillend, [{ report: { inProgress: true } }], 'running'],
  ['an unreadable report', tillend, [{ reportError: 'bad' }], 'running'],
  ['undone work', tillend, [{ undone: ['.github/workflows/a.yml'] }], 'running'],
  ['work set aside', tillend, [{ fate: { setAside: { cause: 'conflict' } } }], 'running'],
  ['a failure', tillend, [FAIL], 'running'],
  ['one empty round with no rule', {}, [EDIT, EMPTY], 'running'],
  ['two empty rounds with no rule', {}, [EMPTY, EMPTY], 'complete empty-round'],
  ['two empty rounds under a count', { maxRounds: 3 }, [EMPTY, EMPTY], 'running'],
  ['the count', { maxRounds: 2 }, [FAIL, EDIT], 'complete count'],
  ['the default count', {}, Array(10).fill(EDIT), 'complete count'],
  ['a failure at the count', { maxRounds: 2 }, [EDIT, FAIL], 'capped safety-cap'],
  ['the cap', { ...tillend, maxRounds: 1 }, [EDIT], 'capped safety-cap'],
  ['an empty round at the cap', { ...tillend, maxRounds: 1 }, [EMPTY], 'complete empty-round'],
  ['a question', tillend, [ASK], 'hil:pending question'],
  ['a question at the count', { maxRounds: 1 }, [ASK], 'complete count'],
  ['three failures', tillend, [FAIL, FAIL, FAIL], 'paused failures'],
  ['three failures, not in a row', tillend, [FAIL, FAIL, EDIT, FAIL], 'running'],
  ['a missing command', tillend, [{ failure: { kind: 'missing', message: '' } }], 'paused setup'],
  ['a refused push', tillend, [{ fate: { setAside: { cause: 'refused' } } }], 'paused push-refused'],
])('after %s', (_, options, rounds, expected) => {
  expect(verdict(play(newLoop(options), ...rounds))).toBe(expected);
});

test('a stop beats a question', () => {
  expect(verdict(play(newLoop({}, { stopRequested: true }), ASK))).toBe('stopped requested');
});

test('each failure in a row doubles the wait', () => {
  const waits = [[EDIT], [FAIL], [FAIL, FAIL]].map(
    (rounds) => (play(newLoop(), ...rounds).nextRunAt ?? 0) - NOW,
  );
  expect(waits).toEqual([60_000, 120_000, 240_000]);
});

test('a reply to a pause clears the streak', () => {
  const resumed = answer(play(newLoop(), FAIL, FAIL, FAIL), { by: 'maintainer', text: 'Mended' }, NOW);
  expect(verdict(play(resumed, FAIL, FAIL))).toBe('running');
});
