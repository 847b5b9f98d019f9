import { error, ok } from '../replies.ts';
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
];
