import { REPOSITORY } from '../model.ts';
import { created, error, notFound, ok } from '../replies.ts';
import { route } from '../route.ts';
import { apiUrl, repositoryJson, userJson } from '../shapes.ts';

const PERMISSION = { admin: 'admin', maintain: 'write', write: 'write', triage: 'read', read: 'read' };

export const repoRoutes = [
  route('repos/get-content', 'contents=read', ({ model, params: { path = '' } }) => {
    const rows = model.repo
      .git(['ls-tree', '-zl', 'main', '--', `${path}/`])
      .split('\0')
      .filter(Boolean);
    const entries = rows.map((row) => {
      const [, kind, sha, size, file = ''] = /^\d+ (\w+) (\w+) +(\S+)\t(.*)$/s.exec(row) ?? [];
      const url = apiUrl(model, `/contents/${encodeURI(file)}`);
      return {
        type: kind === 'tree' ? 'dir' : 'file',
        name: file.slice(path.length + 1),
        path: file,
        size: Number(size) || 0,
        sha,
        url,
        git_url: null,
        html_url: null,
        download_url: null,
        _links: { self: url, git: null, html: null },
      };
    });
    return entries.length > 0 ? ok(entries) : notFound;
  }),
  route('repos/get', 'metadata=read', ({ model }) => ok(repositoryJson(model))),

  route(
    'repos/get-collaborator-permission-level',
    'metadata=read',
    ({ model, params: { username = '' } }) => {
      const role = model.roles.get(username);
      if (!role) return error(404, `${username} is not a user`);
      const user = { ...userJson(model, username), role_name: role };
      return ok({ permission: PERMISSION[role], role_name: role, user });
    },
  ),

  route('repos/create-commit-status', 'statuses=write', ({ model, token, params: { sha = '' }, body }) => {
    if (!model.repo.hasCommit(sha)) return error(422, `No commit found for SHA: ${sha}`);
    const { state, context = 'default', description = null, target_url = null } = body;
    model.statuses.push({ sha, context, state, description, targetUrl: target_url });
    const [id, now, creator] = [model.nextId(), model.clock.timestamp(), userJson(model, token.login)];
    return created({
      id,
      node_id: `SC_${id}`,
      url: `${model.url}/api/repos/${REPOSITORY}/statuses/${sha}`,
      avatar_url: creator.avatar_url,
      state,
      context,
      description,
      target_url,
      creator,
      created_at: now,
      updated_at: now,
    });
  }),
];
