import { REPOSITORY } from '../model.ts';
import { created, error, ok } from '../replies.ts';
import { route } from '../route.ts';
import { repositoryJson, userJson } from '../shapes.ts';

const PERMISSION = { admin: 'admin', maintain: 'write', write: 'write', triage: 'read', read: 'read' };

export const repoRoutes = [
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
