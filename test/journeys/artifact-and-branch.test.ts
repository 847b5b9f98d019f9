// The core of the product, as the same tests on both state stores.
import { describe, expect, test } from 'vitest';
import { ask, EDIT, HOLD } from '../support/agent.ts';
import { BRANCH, createWorld, LOOP, type Setup, STATE } from '../support/world.ts';

describe.each(['branch', 'artifact'])('with `state-store: %s`', (store) => {
  const worldOf = (setup: Setup) =>
    createWorld({ ...setup, inputs: { tillend: true, 'state-store': store } });

  test('a loop asks, is stopped and resumed, ends on an empty round, and stays ended', async () => {
    const world = await worldOf({ rounds: { 1: `${EDIT}; ${ask('Which database?')}`, 2: EDIT } });
    expect(await world.cron()).toMatchObject({ failed: false, outputs: { status: 'hil:pending' } });
    expect(world.botComments(1)).toEqual([expect.stringContaining('Which database?')]);

    expect((await world.comment('maintainer', 1, 'Use SQLite.')).outputs).toMatchObject({ round: '2' });
    expect(world.agent.prompt(2)).toMatch(/Which database.*Use SQLite\./s);

    await world.comment('maintainer', 1, '/loop stop');
    expect((await world.nextDispatch()).outputs.ran).toBe('false');
    expect(world.loop().status).toBe('stopped');

    await world.comment('maintainer', 1, '/loop resume');
    await world.followDispatches();
    expect(world.loop()).toMatchObject({ status: 'complete', reason: 'empty-round' });
    expect(world.agent.rounds).toEqual([1, 2, 3]);
    expect(world.repo.file(BRANCH, 'work.txt')).toBe(`${LOOP} round 1\n${LOOP} round 2\n`);
    expect(world.pulls).toHaveLength(1);
    expect(world.botComments(1).filter((body) => /complete/i.test(body))).toHaveLength(1);

    world.advance('2d');
    const idle = await world.watch(() => world.cron());
    expect(idle).toMatchObject({ failed: false, outputs: { ran: 'false' }, writes: [] });

    const said = [...world.botComments(), world.pull(1).body].join('\n');
    expect({
      branch: world.repo.branches().includes(STATE),
      links: /untildone-state|state branch/.test(said),
      artifacts: world.github.artifacts.length,
      pointsToArtifact: /artifact/.test(said),
    }).toEqual(
      store === 'branch'
        ? { branch: true, links: true, artifacts: 0, pointsToArtifact: false }
        : { branch: false, links: false, artifacts: 2, pointsToArtifact: true },
    );
  });

  test("a dead run is a failed round, and a failed round's patch is offered to the next", async () => {
    const world = await worldOf({ rounds: { 1: `${HOLD}; ${EDIT}`, 2: `${EDIT}; exit 1` } });
    const zombie = world.cron();
    await world.agent.started();
    world.lose('in_progress');
    expect((await world.cron()).failed).toBe(false);
    world.agent.release();
    await zombie;
    expect(world.repo.tip(BRANCH)).toBeUndefined();

    await world.followDispatches();
    expect(world.loop()).toMatchObject({
      reason: 'empty-round',
      rounds: [{ failure: { kind: 'lost' } }, { setAside: { cause: 'failed' } }, {}],
    });
    expect(world.stateFile(`history/${LOOP}/round-2.patch`)).toContain(`+${LOOP} round 2`);
    expect(world.agent.prompt(3)).toMatch(/\.patch/);
  });
});
