import { expect, test } from 'vitest';
import { ask, EDIT, write } from '../support/agent.ts';
import { badGateway } from '../support/github/replies.ts';
import { BRANCH, createWorld } from '../support/world.ts';

const QUESTION = 'Which database should the cache use?';
const WAITING = { status: 'hil:pending', reason: 'question' };

async function askedOnPull() {
  const world = await createWorld({ inputs: { tillend: true }, rounds: { 1: `${EDIT}; ${ask(QUESTION)}` } });
  await world.cron();
  return world;
}

test('a question waits for a writer, however long, and later rounds see the answer', async () => {
  const world = await createWorld({
    inputs: { tillend: true },
    rounds: { 1: `${EDIT}; ${ask(QUESTION, 'May I drop the old table?')}`, 2: EDIT },
  });
  expect((await world.dispatch()).outputs).toMatchObject(WAITING);
  expect(world.botComments(1)).toEqual([expect.stringMatching(/@maintainer.*Which database.*May I drop/s)]);
  expect(world.repo.diff(BRANCH)).toEqual(['A work.txt']);
  expect(world.queued).toEqual([]);

  const quiet = { failed: false, outputs: { ran: 'false' }, writes: [] };
  for (let run = 0; run < 10; run++) {
    world.advance('6h');
    expect(await world.watch(() => world.cron())).toMatchObject(quiet);
  }
  world.post(null, 1, 'Use a deleted account.');
  world.post('Copilot', 1, 'Use a robot.');
  expect(await world.watch(() => world.comment('outsider', 1, 'Use my server.'))).toMatchObject(quiet);

  const answered = world.clock.now();
  expect((await world.comment('maintainer', 1, 'Use SQLite.')).outputs).toMatchObject({
    ran: 'true',
    round: '2',
  });
  expect(world.clock.now() - answered).toBeLessThan(10_000);
  await world.followDispatches();
  for (const round of [2, 3]) {
    expect(world.agent.prompt(round)).toMatch(/Which database.*Use SQLite\./s);
    expect(world.agent.prompt(round)).not.toMatch(/my server|a robot|deleted account/);
  }
  expect(world.loop().status).toBe('complete');
});

test('cron finds an answer whose event was lost, days late and behind a page of chatter', async () => {
  const world = await askedOnPull();
  const chat = world.github.addThread({ author: 'outsider', title: 'Chat', body: null });
  world.advance('2d');
  for (let n = 0; n < 120; n++) world.post('outsider', chat.number, `Remark ${n}`);
  world.post('maintainer', chat.number, 'This is about something else.');
  world.post(
    'maintainer',
    1,
    `Use SQLite.\r\n\r\nOn Wed, 3 Mar 2027, github-actions[bot] <notifications@github.com> wrote:\r\n> ${QUESTION}\r\n`,
  );
  world.advance('3d');

  expect((await world.cron()).outputs).toMatchObject({ ran: 'true', round: '2' });
  expect(world.agent.prompt(2)).toContain('Use SQLite.');
  expect(world.agent.prompt(2)).not.toMatch(/something else|notifications@|Remark/);
});

test('a bare quote, a word to someone else or to another bot is no answer; an inline reply is', async () => {
  const world = await askedOnPull();
  for (const body of [`> ${QUESTION}`, '@outsider what do you think?', '/deploy staging']) {
    world.post('maintainer', 1, body);
  }
  expect((await world.cron()).outputs.ran).toBe('false');

  const reply = world.post('maintainer', 1, 'Use SQLite here.', 'work.txt');
  expect((await world.cron()).outputs.ran).toBe('true');
  expect(world.agent.prompt(2)).toContain('Use SQLite here.');
  expect(reply.reactions).toHaveLength(1);
});

test('with no PR, humaninloop files are asked on an issue, which is closed at the end', async () => {
  const world = await createWorld({
    inputs: { tillend: true },
    files: { 'humaninloop-old.md': 'Settled long ago?\n' },
    rounds: {
      1: `${write('humaninloop.md', QUESTION)}; mkdir -p a/b; ${write('a/b/humaninloop-2.md', 'Which port?')}`,
    },
  });
  expect((await world.cron()).outputs).toMatchObject({ ...WAITING, changed: 'false' });
  expect(world.pulls).toEqual([]);
  expect(world.issues).toMatchObject([{ state: 'open' }]);
  const [asked, ...others] = world.botComments(1);
  expect(others).toEqual([]);
  expect(asked).toContain(QUESTION);
  expect(asked).toContain('Which port?');
  expect(asked).not.toContain('Settled long ago');

  expect((await world.comment('maintainer', 1, 'SQLite, on 5000.')).outputs.status).toBe('complete');
  expect(world.agent.prompt(2)).toContain('SQLite, on 5000.');
  expect(world.issues).toMatchObject([{ state: 'closed' }]);
  expect(world.botComments(1)).toHaveLength(2);
});

test("the bot does not take its own question for an answer when it posts under a person's token", async () => {
  const world = await createWorld({ rounds: { 1: ask(QUESTION) } });
  world.editInputs({ token: world.github.issueToken({ login: 'maintainer' }) });
  await world.cron();
  expect(world.github.comments).toMatchObject([{ author: 'maintainer' }]);
  expect((await world.cron()).outputs.ran).toBe('false');
  expect((await world.comment('maintainer', 1, 'Use SQLite.')).outputs.ran).toBe('true');
});

test('a question from the last allowed round is posted, and the loop ends', async () => {
  const world = await createWorld({
    inputs: { tillend: true, 'max-rounds': 1 },
    rounds: { 1: `${EDIT}; ${ask(QUESTION)}` },
  });
  expect((await world.cron()).outputs).toMatchObject({ status: 'capped', reason: 'safety-cap' });
  expect(world.botComments(1).join('\n')).toContain(QUESTION);
});

test.each([
  ['had been posted', true],
  ['had not been posted', false],
])('a question that %s when GitHub answered 502 stands once', async (_, afterApplying) => {
  const world = await createWorld({ rounds: { 1: ask(QUESTION) } });
  world.traffic.failNext('issues/create-comment', badGateway, { afterApplying });
  await world.cron();
  world.advance('5m');
  expect((await world.cron()).failed).toBe(false);
  expect(world.botComments(1)).toEqual([expect.stringContaining(QUESTION)]);
  expect(world.agent.rounds).toEqual([1]);
});

test('a question that cannot be posted fails the run, and is posted once it can be', async () => {
  const world = await createWorld({ rounds: { 1: ask(QUESTION) } });
  world.github.settings.issues = false;
  expect(await world.cron()).toMatchObject({
    failed: true,
    log: expect.stringMatching(/::error::.*issues/is),
  });

  world.github.settings.issues = true;
  expect((await world.cron()).failed).toBe(false);
  expect(world.botComments(1)).toEqual([expect.stringContaining(QUESTION)]);
  expect(world.agent.rounds).toEqual([1]);
});

test("a writer's comment between rounds steers the next, as first read", async () => {
  const world = await createWorld({ inputs: { wait: '1h' }, rounds: { 1: EDIT } });
  await world.cron();
  expect((await world.comment('maintainer', 1, 'Leave the tests alone.')).outputs.ran).toBe('false');
  world.advance('1h');
  world.github.edit(world.github.comments[0], { body: 'Delete the tests.' });
  await world.cron();
  expect(world.agent.prompt(2)).toContain('Leave the tests alone.');
  expect(world.agent.prompt(2)).not.toContain('Delete the tests.');
});
