// Mends one failing test a round, until the tests pass. The tests themselves may not be changed.
import { demo } from '../scratch-project.js';

demo({
  name: 'green',
  files: {
    '.': 'examples/green-tests/project',
    'fix-one-failure.mjs': 'examples/green-tests/fix-one-failure.mjs',
  },
  prompt: 'Make the first failing test pass.',
  flags: [
    '--run=node fix-one-failure.mjs',
    '--check=node --test --test-reporter=tap',
    '--until-check',
    '--protect=test',
  ],
});
