import { expect, test } from 'vitest';
import { EDIT, report, write } from '../support/agent.ts';
import { BRANCH, createWorld, LOOP, STATE } from '../support/world.ts';

const GIT = 'git -c user.name=agent -c user.email=agent@example.invalid';

test('a round that commits its own edit, or only adds a file, is not empty', async () => {
  const world = await createWorld({
    inputs: { tillend: true },
    rounds: {
      1: `echo one >> README.md; ${GIT} commit -qam One; echo two >> README.md; ${GIT} commit -qam Two`,
      2: write('new.txt', 'new\n'),
    },
  });
  expect((await world.cronAndFollow()).outputs).toMatchObject({ round: '3', reason: 'empty-round' });
  expect(world.repo.diff(BRANCH)).toEqual(['M README.md', 'A new.txt']);
  expect(world.repo.file(BRANCH, 'README.md')).toBe('# Project\none\ntwo\n');
  expect(world.repo.commits(BRANCH)).toHaveLength(2);
});

test('a change holds modes, deletions and odd names, but no ignored file, question file or report', async () => {
  const world = await createWorld({
    files: { '.gitignore': '*.log\n', 'build.sh': 'true\n', 'old.txt': 'old\n' },
    rounds: {
      1: [
        'chmod +x build.sh; rm old.txt; ln -s README.md link; echo noise > debug.log',
        write('-naïve name.txt', 'a\r\nb\r\n'),
        write('humaninloop.md', 'Is this right?'),
        report({ summary: 'Tidy' }),
        `git add -A; ${GIT} commit -qm Everything`,
      ].join('\n'),
    },
  });
  await world.cron();
  expect(world.repo.diff(BRANCH)).toEqual(['A -naïve name.txt', 'M build.sh', 'A link', 'D old.txt']);
  expect(world.repo.mode(BRANCH, 'build.sh')).toBe('100755');
  expect(world.repo.mode(BRANCH, 'link')).toBe('120000');
  expect(world.repo.file(BRANCH, '-naïve name.txt')).toBe('a\r\nb\r\n');
});

test('what earlier steps left in the workspace stays there, and is no change', async () => {
  const world = await createWorld({
    files: { '.gitignore': 'node_modules\n' },
    checkout: true,
    earlierSteps: 'mkdir node_modules; echo tool > node_modules/tool; echo cache > cache.txt',
    inputs: { tillend: true },
    rounds: {
      1: 'cat node_modules/tool cache.txt > "$AGENT/seen"; touch README.md; echo more > node_modules/more',
    },
  });
  expect((await world.cron()).outputs).toMatchObject({ changed: 'false', reason: 'empty-round' });
  expect(world.agent.saved('seen')).toBe('tool\ncache\n');
  expect(world.pulls).toEqual([]);
});

test('a 300 KB prompt arrives whole, on standard input and in the file', async () => {
  const prompt = `Start.\n${'  Keep “this” line, and $(its) `spacing`.\n'.repeat(7000)}End.`;
  const world = await createWorld({
    inputs: { prompt, 'max-rounds': 1 },
    rounds: { 1: `cp "$LOOP_PROMPT_FILE" "$AGENT/file"; ${EDIT}` },
  });
  expect(Buffer.byteLength(prompt)).toBeGreaterThan(300_000);
  expect(await world.cron()).toMatchObject({ failed: false, outputs: { 'pull-request-number': '1' } });
  expect(world.agent.prompt(1).includes(prompt)).toBe(true);
  expect(world.agent.saved('file') === world.agent.prompt(1)).toBe(true);
  expect(world.botComments(1)).toHaveLength(1);
});

test("the built action keeps the token and the runner's channels from the agent", async () => {
  const world = await createWorld({
    bundle: true,
    inputs: { 'max-rounds': 1 },
    rounds: { 1: 'git config --list > "$AGENT/config"; echo "::error::forged"; echo "so ##[error]forged"' },
  });
  const token = world.github.issueToken({ login: 'maintainer' });
  world.editInputs({ token });
  world.workflow().env = {
    GH_TOKEN: token,
    REMOTE: `https://x:${token}@example.invalid`,
    MODEL_KEY: 'made-up',
  };
  const run = await world.cron();

  const [{ env }] = world.agent.starts;
  expect(env).toMatchObject({ LOOP_ID: LOOP, LOOP_ROUND: '1', LOOP_MAX_ROUNDS: '1', MODEL_KEY: 'made-up' });
  expect(env).toHaveProperty('RUNNER_TRACKING_ID');
  const forbidden = /^(INPUT_|ACTIONS_|GITHUB_(ENV|PATH|OUTPUT|STATE|STEP_SUMMARY)$)/;
  expect(Object.keys(env).filter((name) => forbidden.test(name))).toEqual([]);
  for (const seen of [JSON.stringify(env), world.agent.saved('config')]) {
    expect(seen).not.toContain(token);
    expect(seen).not.toContain(btoa(`x-access-token:${token}`));
  }
  expect(run.log).toContain('forged');
  expect(run.log).not.toMatch(/^\s*::error::forged|##\[error\]/m);
});

test('an agent that fails is never an empty round; three in a row pause, and a reply resumes', async () => {
  const world = await createWorld({
    inputs: { tillend: true },
    rounds: { 2: `${EDIT}; exit 1`, 4: 'true', rest: 'echo "Out of memory" >&2; exit 1' },
  });
  const first = await world.cron();
  expect(first).toMatchObject({ failed: false, outputs: { status: 'running', changed: 'false' } });
  expect(first.log).toContain('::warning::');

  const failed = world.clock.now();
  await world.nextDispatch();
  expect(world.clock.now() - failed).toBeGreaterThan(90_000);
  expect(world.repo.file(STATE, `history/${LOOP}/round-2.patch`)).toContain(`+${LOOP} round 2`);

  expect((await world.nextDispatch()).outputs).toMatchObject({
    round: '3',
    status: 'paused',
    reason: 'failures',
  });
  expect(world.agent.prompt(3)).toMatch(/set aside|patch/i);
  expect(world.pulls).toEqual([]);
  expect(world.queued).toEqual([]);
  expect(world.botComments(1)).toEqual([expect.stringMatching(/fail/i)]);

  expect((await world.comment('maintainer', 1, 'Try again.')).outputs).toMatchObject({
    round: '4',
    reason: 'empty-round',
  });
});
