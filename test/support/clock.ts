import { readFileSync, writeFileSync } from 'node:fs';
import parseDuration from 'parse-duration';

/** A time that moves only when told to. It lives in a file, so that a child process can move it too. */
export class FakeClock {
  constructor(readonly file: string) {
    writeFileSync(file, String(Date.parse('2027-03-01T09:00:00Z')));
  }

  now = () => Number(readFileSync(this.file, 'utf8'));

  sleep = async (ms: number) => this.advance(ms);

  advance(duration: number | string) {
    const ms = typeof duration === 'number' ? duration : parseDuration(duration);
    if (ms === null) throw new Error(`Not a duration: ${duration}`);
    writeFileSync(this.file, String(this.now() + ms));
  }

  /** As GitHub writes times: in whole seconds. */
  timestamp() {
    return new Date(this.now()).toISOString().replace(/\.\d+Z$/, 'Z');
  }
}
