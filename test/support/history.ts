import { expect } from 'vitest';
import type { World } from './world.ts';

/** Every commit that a person pushed and did not remove is on a branch, and the bot has only fast-forwarded. */
export function expectHistoryKept({ repo, github }: World) {
  expect(repo.lostCommits(), "people's commits that no branch holds").toEqual([]);
  const rewrites = github.pushes.filter(({ from, to }) => !to || (from && !repo.contains(to, from)));
  expect(rewrites, 'pushes that were not fast-forwards').toEqual([]);
}
