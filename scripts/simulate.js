// Runs the seeded simulation. See docs/simulation.md.
import { readFile } from 'node:fs/promises';
import { relative } from 'node:path';
import { Command, InvalidArgumentError } from 'commander';
import { build } from 'esbuild';
import { PLANTED } from '../test/simulation/planted.js';

function wholeNumber(text) {
  if (!/^[1-9]\d{0,8}$/.test(text)) throw new InvalidArgumentError('Give a whole number from 1.');
  return Number(text);
}

/** Changes the product's text on its way into the bundle. No file is touched. */
function planting({ file, replace, by }) {
  const plant = async ({ path }) => {
    if (relative('.', path) !== relative('.', file)) return undefined;
    return { contents: (await readFile(path, 'utf8')).replace(replace, () => by), loader: 'ts' };
  };
  return { name: 'plant', setup: (bundler) => bundler.onLoad({ filter: /\.ts$/ }, plant) };
}

async function load(fault) {
  if (fault && (await readFile(fault.file, 'utf8')).split(fault.replace).length !== 2)
    throw new Error(`${fault.file} must hold this exactly once. Update planted.js.\n${fault.replace}`);
  const { outputFiles } = await build({
    entryPoints: ['test/simulation/world.ts'],
    bundle: true,
    write: false,
    platform: 'node',
    format: 'esm',
    plugins: fault ? [planting(fault)] : [],
  });
  const code = `${outputFiles[0].text}\n//# sourceURL=simulation.js`;
  return (await import(`data:text/javascript;base64,${Buffer.from(code).toString('base64')}`)).simulate;
}

async function replay(seed) {
  const { trace, failure } = await (await load())(seed);
  for (const [seconds, text] of trace) console.log(`${seconds.toFixed(1)}s ${text}`);
  console.log(failure ?? `Seed ${seed} breaks no promise.`);
  return !failure;
}

async function sweep({ from, seeds }) {
  const simulate = await load();
  let failures = 0;
  for (let seed = from; seed < from + seeds; seed++) {
    const { failure } = await simulate(seed);
    if (failure) {
      failures++;
      console.log(failure);
    }
    if (seed % 5000 === 0) console.log(`Reached seed ${seed}.`);
  }
  console.log(`Seeds ${from} to ${from + seeds - 1}: ${failures} failed.`);
  return failures === 0;
}

/** A seed counts only if it breaks the very promise, and passes without the fault. */
async function catches(fault, sound, { from, seeds }) {
  const faulty = await load(fault);
  for (let seed = from; seed < from + seeds; seed++) {
    const { promise, failure } = await faulty(seed);
    if (promise === fault.promise && !(await sound(seed)).failure) return failure.split('\n')[0];
  }
  return undefined;
}

async function plantAll(range) {
  const sound = await load();
  let missed = 0;
  for (const fault of PLANTED) {
    const caught = await catches(fault, sound, range);
    if (!caught) missed++;
    console.log(`${fault.what}\n  ${caught ?? `NOT CAUGHT in ${range.seeds} seeds.`}`);
  }
  console.log(`${PLANTED.length - missed} of ${PLANTED.length} planted faults were caught.`);
  return missed === 0;
}

const options = new Command('npm run simulate --')
  .option('--seeds <count>', 'how many seeds to run', wholeNumber, 1000)
  .option('--from <seed>', 'the first of them', wholeNumber, 1)
  .option('--seed <seed>', 'run one seed and print its trace', wholeNumber)
  .option('--faults', 'plant faults in the product, and see each one caught')
  .parse()
  .opts();

const run = options.faults ? plantAll : sweep;
process.exitCode = (await (options.seed ? replay(options.seed) : run(options))) ? 0 : 1;
