// Preloaded into the built action, to put it on the time of the clock file named in this module's URL.
import { readFileSync, renameSync, writeFileSync } from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';
import timers from 'node:timers/promises';

const LONG_MS = 1000;
const file = new URL(import.meta.url).searchParams.get('clock');
const { now: realNow } = Date;
const { setTimeout: realSleep } = timers;
let offset = Number(readFileSync(file, 'utf8')) - realNow();

function save() {
  writeFileSync(`${file}.next`, String(Date.now()));
  renameSync(`${file}.next`, file);
}

Date.now = () => realNow() + offset;
timers.setTimeout = async (ms, value, options) => {
  if (ms < LONG_MS) return realSleep(ms, value, options);
  offset += ms;
  save();
  return value;
};
syncBuiltinESMExports();
process.on('exit', save);
