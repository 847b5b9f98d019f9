// Tries one esbuild option a round, keeping those that shrink the bundle and leave it working, down to a target.
import { demo } from '../scratch-project.js';

demo({
  name: 'shrink',
  files: {
    '.': 'examples/shrink-bundle/project',
    'vendor/mustache.mjs': 'node_modules/mustache/mustache.mjs',
    'vendor/LICENSE': 'node_modules/mustache/LICENSE',
    'try-one-option.mjs': 'examples/shrink-bundle/try-one-option.mjs',
  },
  prompt: 'Make the bundle smaller.',
  flags: [
    '--run=node try-one-option.mjs',
    '--check=sh build.sh && node test/bundle.test.mjs',
    '--metric=sh build.sh && wc -c < out/receipt.mjs',
    '--min-gain=50',
    '--target=7000',
    '--protect=test',
  ],
});
