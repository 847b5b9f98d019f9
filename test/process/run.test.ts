import { once } from 'node:events';
import { connect } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { runProcess, shell } from '../../src/process/run.ts';

const run = (options) =>
  runProcess({ args: [], cwd: tmpdir(), env: { PATH: process.env.PATH }, timeoutMs: 60_000, ...options });
const bash = (script, options) => run({ ...shell(script), ...options });
const node = (script, options) => run({ command: process.execPath, args: ['-e', script], ...options });

/** Runs a script, and aborts it once it has printed a line. */
function abortWhenReady(script) {
  const controller = new AbortController();
  return bash(script, { signal: controller.signal, onLine: () => controller.abort() });
}

describe.concurrent('runProcess', () => {
  test('passes input and environment, and hands back both streams', async () => {
    const lines = { stdout: [], stderr: [] };
    let pid: number | undefined;
    const result = await bash('cat; echo "$WORD" >&2; printf $$; exit 3', {
      input: 'é\r\n\n',
      env: { PATH: process.env.PATH, WORD: 'oops' },
      onLine: (line, stream) => lines[stream].push(line),
      onStart: (started) => {
        pid = started;
      },
    });
    expect(result).toMatchObject({ exitCode: 3, timedOut: false, stdout: `é\r\n\n${pid}` });
    expect(result.output.replace('oops\n', '')).toBe(result.stdout);
    expect(result.output).toContain('oops\n');
    expect(lines).toEqual({ stdout: ['é', '', `${pid}`], stderr: ['oops'] });
  });

  test.each([
    ['false; true', 1],
    ['false | true', 1],
    ['cat', 0],
    ['kill -KILL $$', 137],
    ['--version', 127],
  ])('%j exits with %i', async (script, exitCode) => {
    expect(await bash(script)).toMatchObject({ exitCode, timedOut: false });
  });

  test.each([
    [{ command: 'no-such-command' }, 127, 'no-such-command: command not found'],
    [{ command: import.meta.filename }, 126, 'is it executable?'],
    [{ command: 'true', cwd: join(import.meta.dirname, 'missing') }, 126, 'missing, which does not exist'],
    [{ command: 'true', args: ['x'.repeat(3_000_000)] }, 126, 'too long'],
    [{ command: 'true', args: ['\0'] }, 126, 'null bytes'],
  ])('says why a command cannot start (%#)', async (options, exitCode, message) => {
    expect(await run(options)).toMatchObject({ exitCode, output: expect.stringContaining(message) });
  });

  test('input can be opened by name', async () => {
    expect(await bash('cat /dev/stdin', { input: 'prompt' })).toMatchObject({
      exitCode: 0,
      stdout: 'prompt',
    });
  });

  test('input that is never read is harmless', async () => {
    expect(await bash('true', { input: 'x'.repeat(2_000_000) })).toMatchObject({ exitCode: 0 });
  });

  test('a timeout interrupts the command', async () => {
    const result = await run({ command: 'sleep', args: ['60'], timeoutMs: 20 });
    expect(result).toMatchObject({ exitCode: 130, timedOut: true });
  });

  test.each([2 ** 31, Number.POSITIVE_INFINITY])(
    'a timeout of %d ms does not fire at once',
    async (timeoutMs) => {
      expect(await bash('sleep 0.1', { timeoutMs })).toMatchObject({ exitCode: 0, timedOut: false });
    },
  );

  test.each([
    ['INT', 143],
    ['INT TERM', 137],
  ])('an abort ends a command that ignores %s', { timeout: 20_000 }, async (signals, exitCode) => {
    const result = await abortWhenReady(`trap '' ${signals}; echo ready; sleep 60`);
    expect(result).toMatchObject({ exitCode, timedOut: false });
  });

  test('nothing starts after an abort', async () => {
    expect(await bash('echo ran', { signal: AbortSignal.abort() })).toMatchObject({
      exitCode: 130,
      output: '',
    });
  });

  test('what the command leaves running is ended, even if it ignores SIGTERM', async () => {
    const result = await node(`
      const script = "process.on('SIGTERM', () => {}); require('net').createServer().listen(0, '127.0.0.1', function () { process.send(this.address().port) })";
      require('child_process')
        .spawn(process.execPath, ['-e', script], { stdio: [0, 1, 2, 'ipc'] })
        .on('message', (port) => { console.log(String(port)); process.exit(0) });`);
    expect(result).toMatchObject({ exitCode: 0, stdout: expect.stringMatching(/^\d+\n$/) });
    const socket = connect(Number(result.stdout), '127.0.0.1');
    await expect(once(socket, 'connect').finally(() => socket.destroy())).rejects.toThrow('ECONNREFUSED');
  });

  test('a child that left the group and holds the pipes is not waited for', async () => {
    const result = await node(`
      const child = require('child_process').spawn('sleep', ['60'], { detached: true, stdio: 'inherit' });
      child.unref();
      console.log(String(child.pid));`);
    expect(result).toMatchObject({ exitCode: 0, stdout: expect.stringMatching(/^[1-9]\d*\n$/) });
    expect(process.kill(Number(result.stdout), 'SIGKILL')).toBe(true);
  });

  test('long output keeps its end, and a long line its start', async () => {
    const lines = [];
    const result = await node(`process.stdout.write('€'.repeat(2_000_000) + '\\nend')`, {
      onLine: (line) => lines.push(line),
    });
    const euros = (bytes) => '€'.repeat(Math.floor(bytes / 3));
    expect(lines).toEqual([`${euros(4 * 1024 * 1024 - 3)}…`, 'end']);
    expect(result.stdout).toBe(`…${euros(256 * 1024 - 7)}\nend`);
    expect(result.output).toBe(`…${euros(64 * 1024 - 7)}\nend`);
  });

  test.each(['onStart', 'onLine'])('an error in %s ends the command and is passed on', async (callback) => {
    const fail = () => {
      throw new Error('disk full');
    };
    await expect(bash('echo ready; sleep 60', { [callback]: fail })).rejects.toThrow('disk full');
  });
});
