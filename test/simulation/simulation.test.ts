import { beforeAll, expect, test } from 'vitest';
import { DEEDS } from './agent.ts';
import { FAULTS, simulate } from './world.ts';

const SEEDS = 200;

const COVERED = {
  fault: Object.keys(FAULTS),
  race: ['lost race', 'rounds side by side', 'message taken over', 'claim lost', 'work set aside'],
  workflow: ['one step', 'three jobs', 'declared loop', 'loop from a comment'],
  're-run': ['all', 'plan', 'work', 'publish'].map((job) => `re-run of ${job}`),
  agent: DEEDS.map((deed) => `agent ${deed}`),
  comment: ['start', 'remark', 'query', 'approve', 'reject', 'pause', 'resume', 'stop', 'stop --now'].map(
    (kind) => `writer: ${kind}`,
  ),
  person: ['outsider comments', 'person edits', 'person pushes', 'person merges', 'person closes'],
  ending: [
    ...['check', 'count', 'empty-round', 'phrase'].map((reason) => `complete ${reason}`),
    ...['failures', 'merge', 'quota', 'requested'].map((reason) => `paused ${reason}`),
    ...['hil:pending question', 'hil:pending approval'],
    ...['capped safety-cap', 'stopped requested', 'stopped pr-closed'],
  ],
};

const played = [];

beforeAll(async () => {
  for (let seed = 1; seed <= SEEDS; seed++) played.push(await simulate(seed));
}, 120_000);

test(`${SEEDS} seeds break no promise`, () => {
  expect(played.flatMap(({ failure }) => failure ?? [])).toEqual([]);
});

test.each(Object.entries(COVERED))('the seeds meet every kind of %s', (_group, kinds) => {
  expect(kinds.filter((kind) => !played.some(({ seen }) => seen.has(kind)))).toEqual([]);
});

test('a seed replays exactly, and another seed differs', async () => {
  expect((await simulate(1)).trace).toEqual(played[0].trace);
  expect(played[1].trace).not.toEqual(played[0].trace);
});
