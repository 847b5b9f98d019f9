import { readFileSync } from 'node:fs';
import { Ajv, type ValidateFunction } from 'ajv';
import addFormats from 'ajv-formats';

type Schema = object | null;

interface Operation {
  method: string;
  path: string;
  request: Schema;
  responses: Record<string, Schema>;
}

/** OpenAPI's `nullable` also widens an `enum`, and may stand without a `type`. JSON Schema's may not. */
function toJsonSchema(_key: string, node: { nullable?: unknown } | null) {
  if (node?.nullable !== true) return node;
  const { nullable: _, ...schema } = node;
  return { if: { type: 'null' }, else: schema };
}

const extract: { operations: Record<string, Operation>; components: object } = JSON.parse(
  readFileSync(new URL('../../fixtures/openapi/github.json', import.meta.url), 'utf8'),
  toJsonSchema,
);

const ajv = new Ajv({ strict: false, validateSchema: false, inlineRefs: false, code: { optimize: false } });
addFormats(ajv);
ajv.addFormat('repo.nwo', /^[^/]+\/[^/]+$/);
ajv.addSchema(extract, 'github');

function mismatch(pointer: string, value: unknown) {
  const validate = ajv.getSchema(`github#/${pointer}`) as ValidateFunction;
  return validate(value) ? undefined : ajv.errorsText(validate.errors);
}

const pointerTo = (id: string) => `operations/${id.replace('/', '~1')}`;

export function operation(id: string) {
  const found = extract.operations[id];
  if (!found) throw new Error(`${id} is not in the OpenAPI extract. Run scripts/extract-openapi.js.`);
  return found;
}

/** Why GitHub would not accept this request body, if it would not. */
export function requestMismatch(id: string, body: unknown) {
  return operation(id).request ? mismatch(`${pointerTo(id)}/request`, body) : undefined;
}

/** Why GitHub would not send this reply, if it would not. */
export function replyMismatch(id: string, status: number, body: unknown) {
  const schema = operation(id).responses[status];
  if (schema) return mismatch(`${pointerTo(id)}/responses/${status}`, body);
  // The description leaves out errors that any operation can give, such as 401 and 502.
  if (status >= 400) return mismatch('components/schemas/basic-error', body);
  if (schema === undefined) return `status ${status} is not described`;
  return body === undefined ? undefined : `status ${status} has no body`;
}
