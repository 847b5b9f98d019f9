import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, rmSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { PRESETS } from '../../../src/agents/presets.ts';

/** Installs the five CLIs at the presets' versions, once. They are too large for `npm ci`. */
export function installAgents() {
  const pins = Object.values(PRESETS).map((preset) => `${preset.package}@${preset.version}`);
  // Named after the pins, so that changing one installs afresh.
  const name = `agents-${createHash('sha256').update(pins.join(' ')).digest('hex').slice(0, 12)}`;
  const prefix = join(process.env.XDG_CACHE_HOME || join(homedir(), '.cache'), 'untildone', name);
  const bin = join(prefix, 'node_modules', '.bin');
  // Kept, so that a test can run the action's own `npm install` offline.
  const npmCache = join(prefix, 'npm-cache');
  const marker = join(prefix, '.installed');

  if (!existsSync(marker)) {
    console.log(`Installing ${pins.join(', ')} into ${prefix}`);
    rmSync(prefix, { recursive: true, force: true });
    const flags = ['--prefix', prefix, '--cache', npmCache, '--no-audit', '--no-fund'];
    execFileSync('npm', ['install', ...flags, ...pins], { stdio: 'inherit' });
    writeFileSync(marker, '');
  }
  for (const { command } of Object.values(PRESETS)) {
    if (!existsSync(join(bin, command)))
      throw new Error(`${command} is missing. Delete ${prefix} and try again.`);
  }
  return { bin, npmCache };
}
