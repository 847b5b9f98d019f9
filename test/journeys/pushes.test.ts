import { expect, test } from 'vitest';
import { EDIT, HOLD, write } from '../support/agent.ts';
import { pushTo } from '../support/github/traffic.ts';
import { expectHistoryKept } from '../support/history.ts';
import { BRANCH, createWorld, LOOP, STATE, type World } from '../support/world.ts';

const lastRound = (world: World) => world.loop().rounds.at(-1);
const duringNextRound = (world: World, act: () => unknown) =>
  world.agent.during(() => world.nextDispatch(), act);

function patchOf(world: World, round: number) {
  const kept = new RegExp(`^history/${LOOP}/.*\\b0*${round}\\.patch$`);
  return world.repo.file(STATE, world.repo.paths(STATE).find((path) => kept.test(path)) ?? 'missing');
}

test("a person's pushes in mid-round survive, and work that conflicts with one is set aside", async () => {
  const world = await createWorld({
    inputs: { tillend: true },
    rounds: { 1: EDIT, 2: `${HOLD}; ${EDIT}`, 3: `${HOLD}; ${write('mine.txt', "The agent's\n")}`, 4: EDIT },
  });
  const { repo } = world;
  await world.cron();

  // The second push comes after the run has last looked at the branch.
  world.traffic.beforeNext(pushTo(BRANCH), () => repo.commit(BRANCH, { 'late.txt': 'Late\n' }, 'Push late'));
  await duringNextRound(world, () => repo.commit(BRANCH, { 'early.txt': 'Early\n' }, 'Push early'));
  expect(repo.diff(BRANCH)).toEqual(['A early.txt', 'A late.txt', 'A work.txt']);
  expect(repo.commits(BRANCH).slice(1, -1)).toEqual(['Push early', 'Push late']);
  expect(repo.file(BRANCH, 'work.txt')).toContain('round 2');

  const conflicted = await duringNextRound(world, () => repo.commit(BRANCH, { 'mine.txt': 'Mine\n' }));
  expect(conflicted.outputs).toMatchObject({ status: 'running' });
  expect(lastRound(world).setAside).toMatchObject({ cause: 'conflict', detail: 'mine.txt' });
  expect(patchOf(world, 3)).toContain("+The agent's");

  await world.nextDispatch();
  expect(world.agent.prompt(4)).toMatch(/set aside/);
  expect(repo.file(BRANCH, 'mine.txt')).toBe('Mine\n');
  expect(repo.file(BRANCH, 'work.txt')).toContain('round 4');
  expect(world.pulls).toHaveLength(1);
  expectHistoryKept(world);
});

test('what a force-push or a deleted branch removed does not come back', async () => {
  const world = await createWorld({
    inputs: { tillend: true },
    rounds: { 1: EDIT, 2: `${HOLD}; ${EDIT}`, 3: EDIT, 4: `${HOLD}; ${EDIT}`, 5: EDIT },
  });
  const { repo } = world;
  await world.cron();
  const regretted = repo.commit(BRANCH, { 'regret.txt': 'A mistake\n' });

  await duringNextRound(world, () => repo.forcePush(BRANCH, `${regretted}^`));
  expect(lastRound(world).setAside).toMatchObject({ cause: 'rewound' });
  expect(patchOf(world, 2)).toContain(`+${LOOP} round 2`);
  await world.nextDispatch();
  expect(repo.diff(BRANCH)).toEqual(['A work.txt']);
  expect(repo.file(BRANCH, 'work.txt')).toBe(`${LOOP} round 1\n${LOOP} round 3\n`);

  // GitHub closes a pull request whose branch is deleted.
  const deleted = await duringNextRound(world, () => repo.deleteBranch(BRANCH));
  expect(deleted.outputs).toMatchObject({ status: 'stopped', reason: 'pr-closed' });
  expect(lastRound(world).setAside).toMatchObject({ cause: 'deleted' });
  expect(patchOf(world, 4)).toContain(`+${LOOP} round 4`);
  expect(repo.tip(BRANCH)).toBeUndefined();

  await world.comment('maintainer', 1, '/loop resume');
  expect(world.pulls.map(({ state }) => state)).toEqual(['closed', 'open']);
  expect(repo.file(world.pull(2).pull.head, 'work.txt')).toBe(`${LOOP} round 5\n`);
  expectHistoryKept(world);
});

test('the base is merged in only when it conflicts, and markers are never published', async () => {
  const look = 'cp title.txt "$AGENT/title-$LOOP_ROUND"';
  const world = await createWorld({
    inputs: { tillend: true },
    files: { 'title.txt': 'Old\n' },
    rounds: {
      1: write('title.txt', 'Ours\n'),
      2: EDIT,
      3: `${look}; ${EDIT}`,
      4: `${look}; ${write('title.txt', 'Ours and theirs\n')}`,
    },
  });
  const { repo } = world;
  await world.cron();
  const harmless = repo.commit('main', { 'news.txt': 'News\n' });
  await world.nextDispatch();
  expect(repo.commits(BRANCH)).toHaveLength(2);
  expect(repo.contains(BRANCH, harmless)).toBe(false);

  const tip = repo.tip(BRANCH);
  const base = repo.commit('main', { 'title.txt': 'Theirs\n', '.github/workflows/ci.yml': 'on: push\n' });
  await world.nextDispatch();
  expect(world.agent.prompt(3)).toMatch(/conflict.*title\.txt/s);
  expect(lastRound(world).setAside).toMatchObject({ cause: 'markers' });
  expect(repo.tip(BRANCH)).toBe(tip);

  await world.nextDispatch();
  for (const round of [3, 4]) {
    expect(world.agent.saved(`title-${round}`)).toMatch(/^<{7} .*\nOurs\n={7}\nTheirs\n>{7} /);
  }
  expect(repo.parents(BRANCH)).toEqual([tip, base]);
  expect(repo.file(BRANCH, 'title.txt')).toBe('Ours and theirs\n');
  // The base's workflow is no edit of the agent's, so it is not undone.
  expect(repo.diff(BRANCH)).toEqual(['M title.txt', 'A work.txt']);
  expect(lastRound(world).undone).toBeUndefined();
  expectHistoryKept(world);
});

test('a conflict in a protected path pauses the loop until a person has settled it', async () => {
  const path = '.github/workflows/ci.yml';
  const world = await createWorld({
    inputs: { tillend: true },
    files: { [path]: 'on: push\n' },
    rounds: { rest: EDIT },
  });
  const { repo } = world;
  await world.cron();
  repo.commit(BRANCH, { [path]: 'on: pull_request\n' });
  repo.commit('main', { [path]: 'on: release\n' });

  await world.nextDispatch();
  expect(world.loop()).toMatchObject({ status: 'paused', reason: 'conflict' });
  expect(world.lastReply(1)).toContain(path);
  expect(world.agent.rounds).toEqual([1]);

  repo.commit(BRANCH, { [path]: 'on: release\n' });
  await world.comment('maintainer', 1, '/loop resume');
  expect(repo.file(BRANCH, 'work.txt')).toContain('round 2');
  expectHistoryKept(world);
});
