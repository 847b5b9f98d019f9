import { expect, test } from 'vitest';
import { EDIT } from '../support/agent.ts';
import { createArtifactWorld, newestArtifact, plantArtifact } from '../support/artifact-world.ts';
import { removeArtifact, twirpError } from '../support/github/artifacts.ts';
import { badGateway } from '../support/github/replies.ts';
import { BRANCH, LOOP } from '../support/world.ts';

const IDLE = { failed: false, outputs: { ran: 'false' }, writes: [] };
const refusal = (cause: RegExp) => ({ failed: true, log: expect.stringMatching(cause), writes: [] });

test.each([
  [{ inputs: { phase: 'plan' } }, /needs `phase: all`/],
  [{ env: { GITHUB_REF: 'refs/heads/feature' } }, /default branch.*refs\/heads\/feature/],
  [{ env: { GITHUB_REF: 'refs/tags/main' } }, /default branch.*refs\/tags\/main/],
  [{ env: { GITHUB_EVENT_NAME: 'pull_request_target' } }, /pull_request_target.*Remove that trigger/],
])('a run with %o is refused before it spends or writes', async (setup, cause) => {
  const world = await createArtifactWorld(setup);
  expect(await world.watch(() => world.cron())).toMatchObject(refusal(cause));
  expect(world.agent.rounds).toEqual([]);
});

test('foreign artifacts are never state; damaged, old and lost ones are named, renewed and waited on', async () => {
  const world = await createArtifactWorld({ inputs: { tillend: true } });
  const cron = () => world.watch(() => world.cron());
  await world.dispatch();
  const ours = newestArtifact(world);
  const onTag = world.repo.commit('feature', { 'unmerged.txt': 'Not reviewed\n' });
  world.repo.commit('main', { 'later.txt': 'The branch moves on\n' });

  // Taking any of these for state would fail the run, as the last one does.
  world.advance('1h');
  const plant = (differences = {}) => plantArtifact(world, ours.name, Buffer.from('No state'), differences);
  const foreign = [
    { branch: 'feature' },
    { workflow: 'ci.yml' },
    { event: 'pull_request' },
    { event: 'pull_request_target' },
    { event: 'workflow_run' },
    { event: 'push', sha: onTag },
    ...Array.from({ length: 210 }, () => ({ event: 'pull_request', fork: true })),
  ].map(plant);
  const flooded = await cron();
  expect(flooded).toMatchObject({ ...IDLE, log: expect.stringContaining(`Loop ${LOOP} has ended`) });
  expect(flooded.apiCalls.length).toBeLessThan(20);

  const damaged = plant();
  expect(await cron()).toMatchObject(
    refusal(new RegExp(`damaged.*${ours.name} of .*/runs/${damaged.runId}`)),
  );
  removeArtifact(world.github, damaged);

  world.advance('46d');
  expect(await cron()).toMatchObject({ failed: false, log: expect.stringContaining('does not expire') });
  expect(world.github.artifacts).toEqual(expect.arrayContaining(foreign));
  world.github.artifacts = world.github.artifacts.filter((each) => !foreign.includes(each));
  world.advance('44.5d');
  expect(await cron()).toMatchObject({ ...IDLE, log: expect.stringContaining(`Loop ${LOOP} has ended`) });

  world.advance('46d');
  expect(await cron()).toMatchObject(refusal(/has expired.*Run workflow/s));
  world.github.artifacts = [];
  expect(await cron()).toMatchObject(refusal(/has no state.*Run workflow/));
  expect(world.agent.rounds).toEqual([1]);
  expect(await world.dispatch()).toMatchObject({ failed: false, outputs: { ran: 'true' } });
});

test('uploads and pushes that fail, or only say so, take effect once', async () => {
  const world = await createArtifactWorld({ inputs: { 'max-rounds': 1 }, rounds: { 1: EDIT } });
  const fault = twirpError(400, 'malformed', 'a made-up fault');
  world.traffic.failNext('results/finalize', fault, { afterApplying: true });
  world.traffic.failNext('git/push', badGateway, { afterApplying: true });
  // This upload keeps its name for the rest of the run.
  world.traffic.failNext(
    ({ operation }) => operation === 'results/finalize' && Boolean(world.repo.tip(BRANCH)),
    fault,
  );

  const run = await world.cron();
  expect(run).toMatchObject({ failed: false, outputs: { changed: 'true', 'pull-request-number': '1' } });
  expect(run.log).not.toMatch(/concurrency|Uploaded bytes|Finalizing|::debug::/);
  expect(run.log).toContain('::add-mask::made-up-signature');
  expect(world.loop()).toMatchObject({
    status: 'complete',
    rounds: [{ change: { commit: world.repo.tip(BRANCH) } }],
  });
  expect(world.agent.rounds).toEqual([1]);
  expect(world.botComments()).toHaveLength(1);
  expect(world.github.artifacts.filter(({ finalized }) => finalized)).toHaveLength(1);
});

test('of two runs that upload at once, one gives way and asks for a concurrency group', async () => {
  const world = await createArtifactWorld({ inputs: { tillend: true } });
  world.traffic.beforeNext('results/create', () => world.cron());
  expect(await world.cron()).toMatchObject({
    failed: false,
    outputs: { ran: 'false' },
    log: expect.stringMatching(/::warning::.*`concurrency` group/),
  });
  expect(world.agent.rounds).toEqual([1]);
  expect(world.loop().status).toBe('complete');
});
