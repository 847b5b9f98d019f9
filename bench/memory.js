// The peak memory of the built command line while its agent prints 1 GB, in three shapes.
import { execFileSync, spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';

const GIGABYTE = 2 ** 30;
const event = JSON.stringify({
  type: 'assistant',
  message: { content: [{ type: 'text', text: 'x'.repeat(2000) }] },
});
const SHAPES = {
  'run, lines of 1,000 bytes': ['--run', `yes ${'x'.repeat(999)} | head -c ${GIGABYTE} || true`],
  'run, one line': ['--run', `head -c ${GIGABYTE} /dev/zero | tr '\\0' x`],
  'claude, JSON events': ['--agent', 'claude'],
};

const scratch = mkdtempSync(join(tmpdir(), 'untildone-bench-'));
const [repo, bin, peak] = ['repo', 'bin', 'peak'].map((name) => join(scratch, name));
mkdirSync(bin);
writeFileSync(join(bin, 'claude'), `#!/bin/sh\nyes '${event}' | head -c ${GIGABYTE}\n`, { mode: 0o755 });
execFileSync('git', ['init', '--quiet', repo]);
const identity = ['-c', 'user.name=bench', '-c', 'user.email=bench@example.invalid'];
execFileSync('git', [...identity, 'commit', '--quiet', '--allow-empty', '-m', 'Start'], { cwd: repo });

for (const [shape, flags] of Object.entries(SHAPES)) {
  const command = [
    'node',
    '--require',
    resolve('bench/peak-memory.cjs'),
    resolve('dist/cli.js'),
    'run',
    'Print',
    '--times',
    '1',
    ...flags,
  ];
  // The log goes to a pipe, as it does on a runner.
  spawnSync('bash', ['-c', '"$@" | cat > /dev/null', 'bash', ...command], {
    cwd: repo,
    env: {
      PATH: `${bin}:${process.env.PATH}`,
      HOME: scratch,
      PEAK_MEMORY_FILE: peak,
      ANTHROPIC_API_KEY: 'made-up-key',
    },
    stdio: ['ignore', 'ignore', 'inherit'],
  });
  console.log(`${shape}: ${Math.round(Number(readFileSync(peak, 'utf8')) / 1024)} MB`);
}
rmSync(scratch, { recursive: true });
