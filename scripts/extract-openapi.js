// Cuts GitHub's OpenAPI description down to the operations that the test double serves.
// Run it after adding a route. The package is 400 MB, so install it outside this repository:
//   npm install --prefix /tmp/openapi @octokit/openapi@24.0.0
//   node scripts/extract-openapi.js /tmp/openapi/node_modules/@octokit/openapi
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

const ROUTES = 'test/support/github/routes';
const OUT = 'test/fixtures/openapi';
const PROSE = /^(description|title|examples?|x-.*)$/;

const source = process.argv[2];
if (!source) {
  console.error('Usage: node scripts/extract-openapi.js <folder of an installed @octokit/openapi>');
  process.exit(2);
}

const read = (...path) => readFileSync(join(...path), 'utf8');
const { name, version } = JSON.parse(read(source, 'package.json'));
const api = JSON.parse(read(source, 'generated/api.github.com.json'));
const served = readdirSync(ROUTES).flatMap((file) =>
  [...read(ROUTES, file).matchAll(/route\(\s*'([^']+)'/g)].map((match) => match[1]),
);

const mapValues = (object, change) =>
  Object.fromEntries(Object.entries(object).map(([key, value]) => [key, change(value, key)]));
const resolve = (node) =>
  node?.$ref
    ? node.$ref
        .split('/')
        .slice(1)
        .reduce((parent, key) => parent[key], api)
    : node;

const schemas = {};

/** Drops the prose from a schema, and collects the schemas that it refers to. */
function compact(schema) {
  if (Array.isArray(schema)) return schema.map(compact);
  if (schema === null || typeof schema !== 'object') return schema;
  const referred = schema.$ref?.split('/').at(-1);
  if (referred && !(referred in schemas)) {
    schemas[referred] = null; // Schemas can refer to themselves.
    schemas[referred] = compact(resolve(schema));
  }
  const kept = Object.fromEntries(Object.entries(schema).filter(([key]) => !PROSE.test(key)));
  return mapValues(kept, (value, key) => (key === 'properties' ? mapValues(value, compact) : compact(value)));
}

const bodySchema = (message) => compact(resolve(message)?.content?.['application/json']?.schema ?? null);

const operations = {};
for (const [path, methods] of Object.entries(api.paths)) {
  for (const [method, { operationId, requestBody, responses }] of Object.entries(methods)) {
    if (!served.includes(operationId)) continue;
    operations[operationId] = {
      method: method.toUpperCase(),
      path,
      request: bodySchema(requestBody),
      responses: mapValues(responses, bodySchema),
    };
  }
}

const unknown = served.filter((id) => !(id in operations));
if (unknown.length > 0) throw new Error(`GitHub has no operation named ${unknown.join(', ')}.`);

// One entry a line keeps the file small and its diffs readable.
const lines = (object) =>
  Object.keys(object)
    .sort()
    .map((key) => `${JSON.stringify(key)}:${JSON.stringify(object[key])}`)
    .join(',\n');
writeFileSync(
  join(OUT, 'github.json'),
  `{"source":"${name}@${version}",\n"operations":{\n${lines(operations)}\n},\n"components":{"schemas":{\n${lines(schemas)}\n}}}\n`,
);
writeFileSync(join(OUT, 'LICENSE'), read(source, 'LICENSE'));
