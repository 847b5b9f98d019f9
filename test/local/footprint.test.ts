import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { clearAfterCrashes, OWNER_VARIABLE } from '../../src/local/footprint.ts';
import { processName } from '../../src/local/processes.ts';
import { scratchFolder } from '../support/scratch.ts';

// Its id is in use, by a process that began at another time.
const KILLED = `${process.pid}-000000000000`;

test.each([
  {
    group: 'that took the id of the one recorded',
    owner: 'another',
    script: 'echo $$; exec sleep 600',
    ends: false,
  },
  {
    group: "that lost its leader and is another's",
    owner: 'another',
    script: 'sleep 600 & echo $!',
    ends: false,
  },
  { group: 'that lost its leader and is ours', owner: KILLED, script: 'sleep 600 & echo $!', ends: true },
])('a group $group: ended is $ends', async ({ owner, script, ends }) => {
  const home = scratchFolder();
  const env = { PATH: process.env.PATH, [OWNER_VARIABLE]: owner };
  const child = spawn('sh', ['-c', script], { detached: true, env });
  const sleeper = Number(String(await once(child.stdout, 'data')));
  onTestFinished(() => void (processName(sleeper) && process.kill(sleeper)));
  const scratch = join(home, 'untildone-left');
  for (const folder of [scratch, join(home, 'commands')]) mkdirSync(folder);
  const group = { pid: child.pid, leader: `${child.pid}-000000000000` };
  writeFileSync(join(home, 'commands', `${KILLED}.json`), JSON.stringify({ owner: KILLED, scratch, group }));

  expect(await clearAfterCrashes(home)).toEqual(ends ? [child.pid] : []);
  expect(processName(sleeper) === undefined).toBe(ends);
  expect(existsSync(scratch)).toBe(false);
});
