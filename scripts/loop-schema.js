// Writes the JSON Schema of a loop file's front matter from the option table.
import { execFileSync } from 'node:child_process';
import { writeFile } from 'node:fs/promises';
import { loopFileSchema } from './option-tables.js';

const formatted = execFileSync('node_modules/.bin/biome', ['format', '--stdin-file-path=loop.schema.json'], {
  input: JSON.stringify(loopFileSchema(), null, 2),
});
await writeFile('loop.schema.json', formatted);
