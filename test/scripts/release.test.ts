import { execFileSync, spawnSync } from 'node:child_process';
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { GIT_ENV } from '../support/bare-repo.ts';
import { scratchFolder } from '../support/scratch.ts';

/** Stands in for GitHub's CLI: a release is a line in a file. */
const GH = `#!/bin/sh
if [ "$2" = view ]; then exec grep -q "^$3 " "$HOME/releases"; fi
[ ! -e "$HOME/outage" ] && echo "$3 $6" >> "$HOME/releases"
`;

function project() {
  const home = scratchFolder();
  const cwd = join(home, 'clone');
  mkdirSync(cwd);
  writeFileSync(join(home, 'gh'), GH, { mode: 0o755 });
  writeFileSync(join(home, 'releases'), '');
  const env = { ...GIT_ENV, HOME: home, PATH: `${home}:${process.env.PATH}` };
  const options = { cwd, env, encoding: 'utf8' } as const;
  const git = (...args: string[]) =>
    execFileSync('git', ['-c', 'user.name=A', '-c', 'user.email=a@example.invalid', ...args], options).trim();
  git('init', '--quiet', '--bare', '--initial-branch=main', '../origin');
  git('init', '--quiet', '--initial-branch=main');
  git('remote', 'add', 'origin', '../origin');
  return {
    home,
    git,
    commit(version: string) {
      writeFileSync(join(cwd, 'package.json'), JSON.stringify({ version }));
      git('add', '.');
      git('commit', '--quiet', '--allow-empty', `--message=${version}`);
      git('push', '--quiet', 'origin', 'HEAD');
    },
    release: () => spawnSync(process.execPath, [resolve('scripts/release.js')], options),
    /** Each tag on the server, with the version that its commit holds. */
    tags: () => git('-C', '../origin', 'tag', '--format=%(refname:short)=%(subject)').split('\n').join(' '),
    releases: () => readFileSync(join(home, 'releases'), 'utf8').trim().split('\n'),
  };
}

test('the major tag follows the highest full release of its line', () => {
  const { commit, release, tags, releases } = project();
  for (const version of ['1.9.0', '1.10.0', '1.11.0-rc.1', '1.9.1', '2.0.0']) {
    commit(version);
    expect(release().status).toBe(0);
  }

  expect(tags()).toBe(
    'v1=1.10.0 v1.10.0=1.10.0 v1.11.0-rc.1=1.11.0-rc.1 v1.9.0=1.9.0 v1.9.1=1.9.1 v2=2.0.0 v2.0.0=2.0.0',
  );
  expect(releases()).toEqual([
    'v1.9.0 --latest=true',
    'v1.10.0 --latest=true',
    'v1.11.0-rc.1 --prerelease',
    'v1.9.1 --latest=false',
    'v2.0.0 --latest=true',
  ]);
});

test('a release that was cut short is finished by the next run, and made once', () => {
  const { home, commit, release, tags, releases } = project();
  commit('1.0.0');
  const hook = join(home, 'origin/hooks/update');
  mkdirSync(join(hook, '..'), { recursive: true });
  writeFileSync(hook, '#!/bin/sh\ntest "$1" != refs/tags/v1\n', { mode: 0o755 });
  expect(release().stderr).toContain('no tag has changed');
  expect(tags()).toBe('');

  writeFileSync(hook, '#!/bin/sh\n');
  writeFileSync(join(home, 'outage'), '');
  expect(release().status).toBe(1);
  rmSync(join(home, 'outage'));

  expect([release().status, release().status]).toEqual([0, 0]);
  expect(tags()).toBe('v1=1.0.0 v1.0.0=1.0.0');
  expect(releases()).toEqual(['v1.0.0 --latest=true']);
});

test('a version that is taken or malformed, and any other branch, is refused', () => {
  const { git, commit, release, tags, releases } = project();
  const refusal = (words: string) => ({ status: 1, stderr: expect.stringContaining(words) });
  commit('1.0.0');
  git('tag', '--annotate', '--message=1.0.0', 'v1.0.0');
  git('push', '--quiet', '--tags');
  expect(release().status).toBe(0);

  commit('1.0.0');
  expect(release()).toMatchObject(refusal('Raise the version'));
  commit('1.1');
  expect(release()).toMatchObject(refusal('not a version'));
  git('switch', '--quiet', '--create', 'feature');
  commit('1.1.0');
  expect(release()).toMatchObject(refusal('default branch'));

  expect(tags()).toBe('v1=1.0.0 v1.0.0=1.0.0');
  expect(releases()).toHaveLength(1);
});
