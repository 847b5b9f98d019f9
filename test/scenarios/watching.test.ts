import { expect, test } from 'vitest';
import { EDIT, report, write } from '../support/agent.ts';
import { serveDashboard } from '../support/dashboard.ts';
import { badGateway } from '../support/github/replies.ts';
import { createWorld, LOOP } from '../support/world.ts';

test('a dashboard hears each event of a loop once, in order', async () => {
  const dashboard = await serveDashboard(200);
  const world = await createWorld({
    inputs: { tillend: true, 'events-url': dashboard.url, 'events-token': 'made-up-dashboard-token' },
    rounds: { 1: write('humaninloop.md', 'Which one?'), 2: EDIT },
  });
  await world.cron();
  await world.cron();
  await world.comment('maintainer', 1, 'The first.');
  await world.followDispatches();

  const common = { loopId: LOOP, command: '/loop', ts: expect.any(Number) };
  const hilFile = expect.stringContaining('/issues/1#');
  expect(dashboard.events).toEqual(
    [
      { type: 'loop:start', mode: 'tillend', maxReps: 50, repeat: '50(cap)', wait: 60, interval: 1 },
      { type: 'loop:hil', rep: 1, hilFile, files: ['humaninloop.md'] },
      { type: 'loop:hil:waiting', rep: 2, hilFile },
      { type: 'loop:hil:resolved', rep: 2 },
      {
        type: 'loop:tick',
        mode: 'tillend',
        rep: 2,
        completedRep: 2,
        nextRep: 3,
        nextAt: expect.any(Number),
        wait: 60,
      },
      { type: 'loop:complete', mode: 'tillend', ranReps: 3, reason: 'empty-round', hilPending: false },
    ].map((event) => ({ ...common, ...event })),
  );
  expect([...dashboard.tokens]).toEqual(['made-up-dashboard-token']);
  expect(world.agent.starts.flatMap(({ env }) => Object.values(env))).not.toContain(
    'made-up-dashboard-token',
  );
});

test('a dashboard that never replies changes no result', async () => {
  const { url } = await serveDashboard();
  const world = await createWorld({ bundle: true, inputs: { tillend: true, 'events-url': url } });
  expect(await world.cron()).toMatchObject({ failed: false, outputs: { status: 'complete' } });
});

test('one status issue lists every loop, mends itself, takes commands, and closes when it is not wanted', async () => {
  const world = await createWorld({
    threeJobs: true,
    inputs: { 'status-issue': true },
    rounds: { 1: `${EDIT}; ${report({ questions: ['Which one?'], costUsd: 0.25 })}` },
  });
  const body = () => world.issues[0]?.body;
  world.traffic.failNext('issues/create', badGateway, { afterApplying: true });
  await world.cron();
  await world.cron();
  expect(world.issues).toHaveLength(1);
  expect(body()).toMatch(
    /\| \[tidy-1\]\(\S+pull\/2\)<br>Tidy the project\. \| \*\*Waits for \[a reply\].* \| 1 of 10 \| \$0\.25 \| `\/loop stop tidy-1` \|/,
  );
  expect((await world.watch(() => world.cron())).writes).toEqual([]);

  world.traffic.failNext('issues/update', {
    status: 429,
    body: { message: 'rate limit' },
    headers: { 'retry-after': '600' },
  });
  expect((await world.comment('maintainer', 1, `/loop stop ${LOOP}`)).failed).toBe(false);
  await world.cron();
  expect(body()).toMatch(/No loop is live.*tidy-1.*stopped: requested \| 1 \| \$0\.25/s);

  world.editInputs({ 'status-issue': false });
  await world.cron();
  expect(world.issues).toMatchObject([{ state: 'closed' }]);
});
