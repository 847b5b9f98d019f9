import { expect, test } from 'vitest';
import { EDIT, HOLD } from '../support/agent.ts';
import { badGateway } from '../support/github/replies.ts';
import { pushTo } from '../support/github/traffic.ts';
import { BRANCH, createWorld, LOOP, STATE, type World } from '../support/world.ts';

/** Holds the next pushes until all have arrived, so that each was prepared from the same state. */
function collide(world: World, pushes: number, matcher = pushTo(STATE)) {
  const waiting: (() => void)[] = [];
  const arrive = () =>
    new Promise<void>((release) => {
      if (waiting.push(release) === pushes) for (const go of waiting) go();
    });
  for (let push = 0; push < pushes; push++) world.traffic.beforeNext(matcher, arrive);
}

test('three runs at once start one loop and one agent, and again for the next round', async () => {
  const world = await createWorld({ inputs: { 'max-rounds': 2 }, rounds: { rest: EDIT } });
  for (const rounds of [[1], [1, 2]]) {
    collide(world, 3);
    const runs = await Promise.all([world.cron(), world.cron(), world.cron()]);
    expect(runs.map((run) => run.failed)).toEqual([false, false, false]);
    expect(runs.map((run) => run.outputs.ran).sort()).toEqual(['false', 'false', 'true']);
    expect(world.agent.rounds).toEqual(rounds);
    expect(world.queued).toHaveLength(1);
    world.advance('2m');
  }
  expect(world.repo.commits(BRANCH)).toHaveLength(2);
  expect(world.pulls).toHaveLength(1);
  expect(world.botComments()).toHaveLength(1);
});

test('a claim that loses a race does not read reviews and CI again', async () => {
  const world = await createWorld({ inputs: { tillend: true }, rounds: { rest: EDIT } });
  await world.cron();
  world.traffic.beforeNext(pushTo(STATE), () => world.repo.commit(STATE, { 'note.md': 'By hand.\n' }));
  const { apiCalls, writes } = await world.watch(() => world.nextDispatch());
  expect(writes.filter((write) => write === 'git/push')).toHaveLength(3);
  expect(apiCalls.filter((call) => /list-reviews|list-for-ref/.test(call))).toHaveLength(2);
});

test('two loops that save at once both land', async () => {
  const world = await createWorld({ inputs: { 'max-rounds': 1 }, rounds: { rest: EDIT } });
  world.addWorkflow('docs.yml', { inputs: { 'max-rounds': 1 } });
  collide(world, 2);
  collide(world, 2, (call) => call.branches.length === 2);
  const runs = await Promise.all([world.cron(), world.cron('docs.yml')]);

  const ids = runs.map((run) => run.outputs['loop-id']);
  expect(ids.map((id) => id.split('-')[1]).sort()).toEqual(['1', '2']);
  for (const id of ids) {
    expect(world.loop(id).status).toBe('complete');
    expect(world.repo.file(`untildone/${id}`, 'work.txt')).toBe(`${id} round 1\n`);
  }
});

test('a round whose run died is a failed round, and its late result is not published', async () => {
  const world = await createWorld({ inputs: { tillend: true }, rounds: { 1: `${HOLD}; ${EDIT}` } });
  const zombie = world.cron();
  await world.agent.started();
  world.advance('5m');
  expect(await world.watch(() => world.cron())).toMatchObject({ outputs: { ran: 'false' }, writes: [] });

  world.lose('in_progress');
  expect((await world.cron()).failed).toBe(false);
  world.agent.release();
  await zombie;
  expect(world.repo.tip(BRANCH)).toBeUndefined();

  const [last] = await world.followDispatches();
  expect(last.outputs).toMatchObject({ round: '2', reason: 'empty-round' });
  expect(last.summary).toMatch(/fail|died|lost/i);
  expect(world.agent.rounds).toEqual([1, 2]);
});

test('a claim expires even while GitHub says that its run goes on', async () => {
  const world = await createWorld({ inputs: { 'max-rounds': 1 }, rounds: { 1: HOLD } });
  const stuck = world.cron();
  await world.agent.started();
  world.advance('2d');
  expect((await world.cron()).outputs).toMatchObject({ ran: 'false', status: 'capped' });
  world.agent.release();
  await stuck;
  expect(world.loop().status).toBe('capped');
});

test('a stop during a round lets the round be published', async () => {
  const world = await createWorld({ rounds: { 1: `${HOLD}; ${EDIT}` } });
  const running = world.cron();
  await world.agent.started();
  world.repo.commit(STATE, { [`loops/${LOOP}.stop`]: '' });
  world.agent.release();
  expect((await running).outputs).toMatchObject({ changed: 'true', status: 'stopped', reason: 'requested' });
  expect(world.repo.diff(BRANCH)).toEqual(['A work.txt']);
  expect(world.botComments(1)).toHaveLength(1);
  expect(world.queued).toEqual([]);
});

test.each([
  ['had landed', true],
  ['had not landed', false],
])(
  'a claim, a result and a PR that %s when GitHub answered 502 each count once',
  async (_, afterApplying) => {
    const world = await createWorld({ rounds: { rest: EDIT } });
    world.traffic.failNext(pushTo(STATE), badGateway, { afterApplying });
    world.traffic.failNext(pushTo(BRANCH), badGateway, { afterApplying });
    world.traffic.failNext('pulls/create', badGateway, { afterApplying });
    expect(await world.cron()).toMatchObject({
      failed: false,
      outputs: { 'loop-id': LOOP, round: '1', changed: 'true' },
    });
    expect(world.agent.rounds).toEqual([1]);
    expect(world.repo.commits(BRANCH)).toHaveLength(1);
    expect(world.queued).toMatchObject([{ inputs: { command: expect.stringContaining('--rep 2') } }]);

    expect((await world.cron()).failed).toBe(false);
    expect(world.pulls).toHaveLength(1);
    expect(world.loop().pull).toMatchObject({ number: 1 });
  },
);
