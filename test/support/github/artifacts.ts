// The results service that @actions/artifact speaks Twirp to, and the blob storage behind its signed addresses.
import { createHash } from 'node:crypto';
import type { IncomingMessage } from 'node:http';
import type { Model } from './model.ts';
import { ok, type Reply } from './replies.ts';
import type { Traffic } from './traffic.ts';

export interface Artifact {
  id: number;
  runId: number;
  name: string;
  content: Buffer;
  /** Until then it is not listed, but holds its name. */
  finalized: boolean;
  createdAt: string;
  expiresAt: string;
}

const DAY = 86_400_000;
const SIGNATURE = 'made-up-signature';
const blocks = new WeakMap<Artifact, Map<string, Buffer>>();

export const digestOf = ({ content }: Artifact) =>
  `sha256:${createHash('sha256').update(content).digest('hex')}`;
export const signedUrl = (model: Model, { id }: Artifact) =>
  `${model.url}/blobs/results/${id}?sig=${SIGNATURE}`;
export const twirpError = (status: number, code: string, msg: string): Reply => ({
  status,
  body: { code, msg },
});

/** As `ACTIONS_RUNTIME_TOKEN`. The client reads the run's ids from it. */
export function runtimeToken(runId: number) {
  const parts = [{ alg: 'none' }, { scp: `Actions.Results:${runId}:job` }];
  return `${parts.map((part) => Buffer.from(JSON.stringify(part)).toString('base64url')).join('.')}.made-up`;
}

export function addArtifact(model: Model, fields: Pick<Artifact, 'runId' | 'name'> & Partial<Artifact>) {
  const artifact: Artifact = {
    id: model.nextId(),
    content: Buffer.alloc(0),
    finalized: true,
    createdAt: model.clock.timestamp(),
    expiresAt: new Date(model.clock.now() + model.artifactRetentionDays * DAY).toISOString(),
    ...fields,
  };
  model.artifacts.push(artifact);
  return artifact;
}

export function removeArtifact(model: Model, artifact: Artifact) {
  model.artifacts = model.artifacts.filter((each) => each !== artifact);
}

function answerTwirp(model: Model, method: string, body: Record<string, string>): Reply {
  const runId = Number(body.workflow_run_backend_id);
  const name = body.name ?? body.name_filter;
  const found = model.artifacts.find((each) => each.runId === runId && each.name === name);
  if (method === 'CreateArtifact') {
    if (found)
      return twirpError(
        409,
        'already_exists',
        'an artifact with this name already exists on the workflow run',
      );
    const artifact = addArtifact(model, { runId, name, finalized: false });
    return ok({ ok: true, signed_upload_url: signedUrl(model, artifact) });
  }
  if (method === 'ListArtifacts')
    return ok({ artifacts: found?.finalized ? [{ ...body, name, database_id: String(found.id) }] : [] });
  if (!found) return twirpError(404, 'not_found', 'artifact not found');
  if (method === 'FinalizeArtifact') {
    if (body.hash !== digestOf(found) || Number(body.size) !== found.content.length)
      throw new Error('the hash or size is not that of the blob');
    found.finalized = true;
  } else if (method === 'DeleteArtifact') removeArtifact(model, found);
  else throw new Error('the double has no such method');
  return ok({ ok: true, artifact_id: String(found.id) });
}

/** Its operations are `results/create`, `results/finalize`, `results/list` and `results/delete`. */
export function serveResults(model: Model, traffic: Traffic, request: IncomingMessage, content: Buffer) {
  const method = request.url?.replace('/twirp/github.actions.results.api.v1.ArtifactService/', '') ?? '';
  const body = JSON.parse(content.toString());
  const operation = `results/${method.replace(/Artifacts?$/, '').toLowerCase()}`;
  return traffic.serve({ operation, params: {}, body, branches: [] }, () =>
    request.headers.authorization === `Bearer ${runtimeToken(body.workflow_run_backend_id)}`
      ? answerTwirp(model, method, body)
      : twirpError(401, 'unauthenticated', 'the token is not for this run'),
  );
}

/** Azure's Get Blob, Put Block and Put Block List, as `blob/get`, `blob/block` and `blob/blocklist`. */
export function serveBlob(model: Model, traffic: Traffic, request: IncomingMessage, content: Buffer) {
  const url = new URL(request.url ?? '', model.url);
  const params = Object.fromEntries(url.searchParams);
  const operation = `blob/${request.method === 'GET' ? 'get' : params.comp}`;
  return traffic.serve({ operation, params, branches: [] }, () => {
    const artifact = model.artifacts.find(({ id }) => url.pathname.endsWith(`/${id}`));
    if (!artifact || params.sig !== SIGNATURE) return { status: 404, body: Buffer.alloc(0) };
    if (operation === 'blob/get')
      return { status: 200, headers: { 'content-type': 'application/octet-stream' }, body: artifact.content };
    const staged = blocks.get(artifact) ?? new Map<string, Buffer>();
    if (operation === 'blob/block') blocks.set(artifact, staged.set(params.blockid, content));
    else {
      const ids = [...content.toString().matchAll(/<Latest>(.+?)<\/Latest>/g)];
      artifact.content = Buffer.concat(ids.map(([, id]) => staged.get(id) as Buffer));
    }
    return { status: 201, body: Buffer.alloc(0) };
  });
}
