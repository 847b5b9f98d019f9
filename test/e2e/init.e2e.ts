import { spawnSync } from 'node:child_process';
import { join, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { projectToInit, USES } from '../support/init.ts';

const PACKAGE = { 'package.json': '{"scripts": {"test": "node --test"}}' };
const AWKWARD = `Say "it's: #1".\n\n  - Explain \${{ secrets.KEY }} and \${{ unclosed`;
const LINTERS = {
  actionlint: [],
  zizmor: ['--offline', '--quiet', '--strict-collection', `--config=${resolve('.github/zizmor.yml')}`],
};

test.each<[string, Record<string, string>]>([
  ['--agent=claude --max-cost=$0.50', { ...PACKAGE, 'pnpm-lock.yaml': '', '.nvmrc': '22' }],
  ['--agent=codex --converge', { 'pyproject.toml': '[tool.uv]\n[tool.pytest]' }],
  ['--agent=gemini --protect=*.lock', { 'go.mod': '' }],
  ['--agent=opencode --model=openai/model', { 'pyproject.toml': '[tool.poetry]' }],
  ['--agent=copilot --timeout=1h', { ...PACKAGE, 'yarn.lock': '', '.yarnrc.yml': '' }],
  ['--run=./fix --restart=1d', { 'Cargo.toml': '' }],
])('the workflow from `init %s` passes actionlint and zizmor', (flags, files) => {
  const { init, root } = projectToInit(files);
  const prompt = flags.includes('--restart') ? ['--prompt', AWKWARD] : [];
  expect(init([...USES, ...flags.split(' '), ...prompt])).toMatchObject({ status: 0 });

  for (const [linter, options] of Object.entries(LINTERS)) {
    const file = join(root, '.github/workflows/untildone.yml');
    const { status, stdout, stderr, error } = spawnSync(linter, [...options, file], { encoding: 'utf8' });
    expect(status, `${linter}: ${error ?? stdout + stderr}`).toBe(0);
  }
});
