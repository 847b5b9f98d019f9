import { execFileSync, spawnSync } from 'node:child_process';
import { cpSync, symlinkSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, inject, test } from 'vitest';
import { GIT_ENV } from '../support/bare-repo.ts';
import { scratchFolder } from '../support/scratch.ts';

/** Runs an example as its README says, in a clone whose `dist` is built from the current source. */
function demo(example: string) {
  const clone = scratchFolder();
  cpSync('examples', join(clone, 'examples'), { recursive: true });
  cpSync('package.json', join(clone, 'package.json'));
  cpSync(inject('bundle'), join(clone, 'dist'), { recursive: true });
  symlinkSync(resolve('node_modules'), join(clone, 'node_modules'));
  const options = { cwd: clone, env: { ...GIT_ENV, HOME: clone, TMPDIR: clone }, encoding: 'utf8' } as const;

  const { status, stdout, stderr } = spawnSync(process.execPath, [`examples/${example}/demo.js`], options);
  const output = stdout + stderr;
  expect(status, output).toBe(0);

  const [, project = '', branch] = output.match(/git -C (.+) diff main (\S+)/) ?? [];
  const lines = (...args: string[]) =>
    execFileSync('git', ['-C', project, ...args, `main..${branch}`], options)
      .trimEnd()
      .split('\n');
  return { output, commits: lines('log', '--reverse', '--format=%s'), files: lines('diff', '--name-only') };
}

test('green-tests mends a failing test a round, and ends when the check passes', () => {
  const { output, commits, files } = demo('green-tests');

  expect(commits).toEqual([
    'Make "capitals become small letters" pass',
    'Make "accents are dropped" pass',
    'Make "a run of spaces is one hyphen" pass',
  ]);
  expect(files).toEqual(['src/slug.mjs']);
  expect(output).toContain('Check: failed → passed');
});

test('shrink-bundle keeps only real gains that pass the check, and ends at its target', () => {
  const { output, commits, files } = demo('shrink-bundle');

  expect(commits).toEqual([
    'Build with --minify-whitespace',
    'Build with --minify-identifiers',
    'Build with --minify-syntax',
  ]);
  expect(files).toEqual(['esbuild-options.txt']);
  expect(output).toMatch(/--charset=utf8.*does not beat \d+ by more than 50/);
  expect(output).toMatch(/--mangle-props.*the check failed/);
  expect(output).toMatch(/is complete: .*target/);
  const [, start, end] = output.match(/Metric: (\d+) → (\d+)/) ?? [];
  expect(Number(start)).toBeGreaterThan(14_000);
  expect(Number(end)).toBeLessThanOrEqual(7000);
});
