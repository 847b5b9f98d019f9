import { expect, test } from 'vitest';
import { EDIT } from '../support/agent.ts';
import { createBotWorld, STATE } from '../support/world.ts';

const path = (name: string) => `.github/loops/${name}.md`;
const loopFile = (options: string, prompt: string) => `---\n${options}\n---\n${prompt}\n`;

test('a loop file starts by name, follows its edits, and outlives its file', async () => {
  const { world, say } = await createBotWorld({
    inputs: { 'max-rounds': 9, wait: '2m' },
    files: {
      [path('links')]: `\uFEFF${loopFile('max-rounds: 5', 'Mend the café links.').replaceAll('\n', '\r\n')}`,
      [path('typo')]: loopFile('tilend: true', 'Tidy.'),
    },
  });
  world.post('maintainer', 1, '/loop start link');
  await say('/loop start typo');
  expect(world.botComments()).toEqual([
    expect.stringMatching(/no loop file.*`\/loop start links`.*`\/loop -- start link`/s),
    expect.stringMatching(/typo\.md.*2.*`tillend`/),
  ]);

  expect((await say('/loop start Links --max 3')).outputs).toMatchObject({
    ran: 'true',
    'loop-id': 'links-1',
  });
  expect(world.agent.prompt(1)).toMatch(/^\[loop links-1 #1\/3\]\s+Mend the café links\.\n/);
  world.repo.commit('main', { [path('links')]: 'Mend the anchors.\n' });
  await world.nextDispatch();
  world.repo.commit('main', { [path('links')]: null });
  expect((await world.nextDispatch()).outputs.reason).toBe('count');
  for (const round of [2, 3]) expect(world.agent.prompt(round)).toContain('Mend the anchors.');
});

test('a loop file with `restart` starts by itself, once between two workflows, and never once stopped', async () => {
  const { world, say } = await createBotWorld({
    files: {
      [path('nightly')]: loopFile('restart: 1d\ntillend: true', 'Fix lint.'),
      [path('by-hand')]: 'Only when asked.',
    },
  });
  world.addWorkflow('other.yml', { inputs: { prompt: '' } });
  expect((await world.cron()).outputs).toMatchObject({ 'loop-id': 'nightly-1', status: 'complete' });
  world.advance('12h');
  const idle = await world.watch(() => world.cron('other.yml'));
  expect(idle).toMatchObject({ writes: [], log: expect.stringContaining('/loop start nightly') });

  world.advance('10h');
  world.agent.does({ rest: 'exit 1' });
  expect((await world.cron()).outputs).toMatchObject({ 'loop-id': 'nightly-2', status: 'running' });
  world.post('maintainer', 1, '/loop start nightly');
  await say('/loop stop nightly-2');
  expect(world.botComments(1)[0]).toContain('nightly-2 is live');
  world.advance('3d');
  expect((await world.cron()).log).toContain('nightly-2 was stopped');
  expect(world.agent.starts.map(({ loop }) => loop)).toEqual(['nightly-1', 'nightly-2']);
});

test('a file that should start by itself and cannot fails the run, and keeps no other from starting', async () => {
  const { world } = await createBotWorld({
    files: {
      [path('a-broken')]: loopFile('restart: 1d\nwait: soon', 'Tidy.'),
      [path('b-baseless')]: loopFile('restart: 1d\nbase: nowhere', 'Tidy.'),
      [path('c-checkless')]: loopFile('restart: 1d\nuntil-check: true', 'Tidy.'),
      [path('sound')]: loopFile('restart: 1d\ntillend: true', 'Tidy.'),
    },
  });
  const { failed, log, outputs } = await world.cron();
  expect({ failed, ...outputs }).toMatchObject({ failed: true, 'loop-id': 'sound-1', status: 'complete' });
  for (const name of ['a-broken', 'b-baseless', 'c-checkless']) expect(log).toContain(path(name));
  expect(world.repo.paths(STATE).filter((file) => file.startsWith('loops/'))).toEqual([]);
});

test('a restarting file keeps to one loop and one pull request, and takes no run from a round that is due', async () => {
  const { world, say } = await createBotWorld({
    inputs: { 'chain-within': 0 },
    rounds: { rest: EDIT },
    files: { [path('fix')]: loopFile('max-rounds: 2', 'Fix.') },
  });
  await say('/loop start fix');
  world.repo.commit('main', {
    [path('fix')]: null,
    [path('Fix')]: loopFile('max-rounds: 2\nrestart: 1d', 'Fix.'),
  });
  expect((await world.cron()).log).toContain('fix-1 is live');

  world.repo.commit('main', { [path('hourly')]: loopFile('max-rounds: 1\nrestart: 24', 'Look.') });
  world.advance('1h');
  expect((await world.cron()).outputs).toMatchObject({ 'loop-id': 'fix-1', status: 'complete' });
  world.repo.commit('main', { [path('Fix')]: null });
  const first = await world.cron();
  expect(first.log).toContain('out of range');
  expect((await say('/loop start hourly')).outputs).toMatchObject({
    'loop-id': 'hourly-3',
    'pull-request-number': first.outputs['pull-request-number'],
  });
});
