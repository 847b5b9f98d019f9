import type { CiJob, CiRun, Model } from '../model.ts';
import { notFound, ok, page, type Reply } from '../replies.ts';
import { route } from '../route.ts';
import { apiUrl, repositoryJson, webUrl } from '../shapes.ts';
import { runJson } from './actions.ts';

const progress = (result: CiJob['result']) =>
  result === 'pending'
    ? { status: 'in_progress', conclusion: null }
    : { status: 'completed', conclusion: result === 'held' ? 'action_required' : result };

function ciRunJson(model: Model, { id, sha, workflow, jobs, createdAt }: CiRun) {
  const worst = (['held', 'pending', 'failure', 'timed_out', 'cancelled', 'success'] as const).find(
    (result) => jobs.some((job) => job.result === result),
  );
  const run = { id, workflow, event: 'pull_request', createdAt, status: 'queued', conclusion: null } as const;
  return { ...runJson(model, run), ...progress(worst ?? 'skipped'), head_sha: sha };
}

function checkRunJson(model: Model, run: CiRun, { id, name, result }: CiRun['jobs'][number]) {
  const url = apiUrl(model, `/check-runs/${id}`);
  const htmlUrl = webUrl(model, `/actions/runs/${run.id}/job/${id}`);
  return {
    ...progress(result),
    id,
    name,
    url,
    node_id: `CR_${id}`,
    head_sha: run.sha,
    html_url: htmlUrl,
    details_url: htmlUrl,
    external_id: '',
    started_at: run.createdAt,
    completed_at: result === 'pending' ? null : run.createdAt,
    check_suite: { id: run.id + 1 },
    output: {
      title: null,
      summary: null,
      text: null,
      annotations_count: 0,
      annotations_url: `${url}/annotations`,
    },
    app: {
      id: 15368,
      slug: 'github-actions',
      name: 'GitHub Actions',
      node_id: 'A_15368',
      owner: repositoryJson(model).owner,
      description: null,
      external_url: model.url,
      html_url: model.url,
      created_at: run.createdAt,
      updated_at: run.createdAt,
      permissions: {},
      events: [],
    },
    pull_requests: [],
  };
}

/** A page of a listing that stands under `key`, beside its count. */
function counted(url: URL, key: string, items: object[], more = {}): Reply {
  const reply = page(url, items, (item) => item);
  return { ...reply, body: { ...more, total_count: items.length, [key]: reply.body } };
}

const commitOf = (model: Model, ref = '') => model.repo.tip(ref) ?? ref;

const findJob = (model: Model, id?: string) =>
  model.ciRuns.flatMap(({ jobs }) => jobs).find((job) => job.id === Number(id));

/** Where the request for a job's log is sent on to. It takes no token. */
export function serveLog(model: Model, path: string): Reply {
  const log = findJob(model, path.split('/').at(-1))?.log;
  if (log === undefined) return notFound;
  return { ...ok(Buffer.from(log)), headers: { 'content-type': 'text/plain' } };
}

export const ciRoutes = [
  route('checks/list-for-ref', 'checks=read', ({ model, params, url }) => {
    const sha = commitOf(model, params.ref);
    const checks = model.ciRuns
      .filter((run) => run.sha === sha && run.jobs.every(({ result }) => result !== 'held'))
      .flatMap((run) => run.jobs.map((job) => checkRunJson(model, run, job)));
    return counted(url, 'check_runs', checks);
  }),

  route('repos/get-combined-status-for-ref', 'statuses=read', ({ model, params, url }) => {
    const sha = commitOf(model, params.ref);
    const own = model.statuses.filter((status) => status.sha === sha);
    const latest = [...new Map(own.map((status) => [status.context, status])).values()];
    const now = model.clock.timestamp();
    const statuses = latest.map(({ context, state, description, targetUrl }, index) => ({
      id: index + 1,
      node_id: `SC_${index + 1}`,
      url: apiUrl(model, `/statuses/${sha}`),
      avatar_url: null,
      context,
      state,
      description,
      target_url: targetUrl,
      created_at: now,
      updated_at: now,
    }));
    const has = (...states: string[]) => latest.some(({ state }) => states.includes(state));
    // No statuses at all is `pending` too.
    const unfailed = has('pending') || latest.length === 0 ? 'pending' : 'success';
    return counted(url, 'statuses', statuses, {
      sha,
      state: has('error', 'failure') ? 'failure' : unfailed,
      repository: repositoryJson(model),
      commit_url: apiUrl(model, `/commits/${sha}`),
      url: apiUrl(model, `/commits/${sha}/status`),
    });
  }),

  route('actions/list-workflow-runs-for-repo', 'actions=read', ({ model, params, url }) => {
    const runs = [
      ...model.runs.map((run) => runJson(model, run)),
      ...model.ciRuns.map((run) => ciRunJson(model, run)),
    ].filter((run) => !params.head_sha || run.head_sha === params.head_sha);
    return counted(
      url,
      'workflow_runs',
      runs.sort((a, b) => b.id - a.id),
    );
  }),

  route('actions/download-job-logs-for-workflow-run', 'actions=read', ({ model, params }) => {
    const job = findJob(model, params.job_id);
    if (job?.log === undefined) return notFound;
    return { status: 302, headers: { location: `${model.url}/logs/${job.id}` } };
  }),
];
