// Writes action.yml from the option tables, so that the two cannot drift apart.
import { writeFile } from 'node:fs/promises';
import { stringify } from 'yaml';
import { ACTION_OPTIONS, LOOP_OPTIONS, OUTPUTS, publicName } from './option-tables.js';

const options = Object.entries({ ...LOOP_OPTIONS, ...ACTION_OPTIONS });
const inputs = Object.fromEntries(options.map(([key, { help }]) => [publicName(key), { description: help }]));
// biome-ignore lint/suspicious/noTemplateCurlyInString: this is a workflow expression
inputs.token.default = '${{ github.token }}';

const action = {
  name: 'untildone',
  description: "Repeats a coding agent's prompt, or any command, on a repository until the work is done.",
  branding: { icon: 'repeat', color: 'green' },
  inputs,
  outputs: Object.fromEntries(Object.entries(OUTPUTS).map(([name, description]) => [name, { description }])),
  runs: { using: 'node24', main: 'dist/action.js' },
};
await writeFile(
  'action.yml',
  `# Written by \`npm run bundle\` from the option tables in src/.\n${stringify(action, { lineWidth: 110 })}`,
);
