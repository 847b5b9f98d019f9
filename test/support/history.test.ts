import { expect, test } from 'vitest';
import { expectHistoryKept } from './history.ts';
import { createWorld } from './world.ts';

test('history counts as kept unless a commit is lost or a push rewrites a branch', async () => {
  const world = await createWorld();
  const { repo, github } = world;
  const kept = repo.commit('work', { 'a.txt': 'a\n' });
  const removed = repo.commit('work', { 'b.txt': 'b\n' });
  repo.forcePush('work', kept);
  expectHistoryKept(world);

  github.pushes.push({ branch: 'work', from: removed, to: kept });
  expect(() => expectHistoryKept(world)).toThrow('not fast-forwards');
  repo.git(['update-ref', 'refs/heads/work', 'main']);
  expect(() => expectHistoryKept(world)).toThrow('no branch holds');
});
