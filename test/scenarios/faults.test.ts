import { expect, test } from 'vitest';
import { PUSH_REFUSALS } from '../support/github/replies.ts';
import { FULL_PERMISSIONS } from '../support/workflow.ts';
import { createWorld, STATE, type World } from '../support/world.ts';

async function expectRefusal(world: World, cause: RegExp) {
  const { failed, log, summary } = await world.cron();
  expect(failed).toBe(true);
  expect(log.slice(log.indexOf('::error::'))).toMatch(cause);
  expect(summary).not.toBe('');
  expect(world.agent.rounds).toEqual([]);
  expect(world.repo.branches()).toEqual(['main']);
}

test.each([
  [{ 'max-rounds': '3x' }, /max-rounds.*number/s],
  [{ wait: 'soon' }, /wait.*\d[smh]/s],
  [{ tillend: 'perhaps' }, /tillend.*true/s],
  [{ 'chain-within': 'never' }, /chain-within/],
  [{ run: '' }, /\brun\b/],
  [{ base: 'missing' }, /missing/],
  [{ token: 'expired' }, /token/i],
])('the input %o fails before any agent starts', async (inputs, cause) => {
  await expectRefusal(await createWorld({ inputs }), cause);
});

test('the built action fails on a token that cannot write, and names the permission', async () => {
  const world = await createWorld({ bundle: true, permissions: { ...FULL_PERMISSIONS, contents: 'read' } });
  await expectRefusal(world, /contents: write/);
});

test('a rule that bars the state branch fails the run at once, and names the branch', async () => {
  const world = await createWorld();
  world.repo.refusePushes(STATE, PUSH_REFUSALS.ruleset);
  await expectRefusal(world, /untildone-state.*rule|rule.*untildone-state/is);
  expect(world.traffic.calls.filter((call) => call.operation === 'git/push')).toHaveLength(1);
});

test('a workflow that declares no loop is idle, and makes no state branch', async () => {
  const world = await createWorld({ inputs: { prompt: '' } });
  const run = await world.watch(() => world.cron());
  expect(run).toMatchObject({ failed: false, outputs: { ran: 'false', status: 'idle' }, writes: [] });
  expect(run.apiCalls.length).toBeLessThanOrEqual(2);
});
