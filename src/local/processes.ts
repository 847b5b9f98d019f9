import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';

interface ProcessTable {
  /** When a process that still runs began, in any form that tells it from a later one with its id. */
  birthOf(pid: number): string | undefined;
  environmentsIn(group: number): string[];
}

function fromProc(path: string): string {
  try {
    return readFileSync(`/proc/${path}`, 'utf8');
  } catch {
    return '';
  }
}

function statOf(pid: number | string): { state?: string; group: number; start?: string } {
  const stat = fromProc(`${pid}/stat`);
  // The name before these fields may hold spaces and brackets.
  const fields = stat.slice(stat.lastIndexOf(')') + 2).split(' ');
  return { state: fields[0], group: Number(fields[2]), start: fields[19] };
}

// Small containers have no `ps`, and on Linux its times shift with the clock.
const LINUX: ProcessTable = {
  birthOf(pid): string | undefined {
    const { state, start } = statOf(pid);
    return start && state !== 'Z' ? fromProc('sys/kernel/random/boot_id') + start : undefined;
  },
  environmentsIn: (group) =>
    readdirSync('/proc')
      .filter((name) => /^\d+$/.test(name) && statOf(name).group === group)
      .map((pid) => fromProc(`${pid}/environ`)),
};

function ps(...args: string[]): string {
  const env = { PATH: process.env.PATH, LC_ALL: 'C', TZ: 'UTC' };
  return spawnSync('ps', args, { env, encoding: 'utf8', maxBuffer: Infinity }).stdout ?? '';
}

const BSD: ProcessTable = {
  birthOf: (pid) => /^\s*[^Z\s]\S*\s+(.+)/.exec(ps('-o', 'stat=', '-o', 'lstart=', '-p', String(pid)))?.[1],
  environmentsIn: (group) =>
    ps('-axEww', '-o', 'pgid=', '-o', 'command=')
      .split('\n')
      .filter((line) => Number.parseInt(line, 10) === group),
};

const table = process.platform === 'linux' ? LINUX : BSD;

/** Names a running process, as `<pid>-<mark>`. A later process with the same id has another name. */
export function processName(pid: number): string | undefined {
  const birth = table.birthOf(pid);
  return birth && `${pid}-${createHash('sha256').update(birth).digest('hex').slice(0, 12)}`;
}

export function pidOf(name: string): number {
  return Number.parseInt(name, 10);
}

export function isRunning(name: string): boolean {
  return processName(pidOf(name)) === name;
}

export function groupInherited(group: number, variable: string, value: string): boolean {
  return table.environmentsIn(group).some((environment) => environment.includes(`${variable}=${value}`));
}
