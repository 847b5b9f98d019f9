import { actionRoutes } from './actions.ts';
import { ciRoutes } from './ci.ts';
import { commentRoutes } from './comments.ts';
import { issueRoutes } from './issues.ts';
import { pullRoutes } from './pulls.ts';
import { repoRoutes } from './repos.ts';

/** To serve another operation, add its route, then run scripts/extract-openapi.js. */
export const routes = [
  ...repoRoutes,
  ...issueRoutes,
  ...commentRoutes,
  ...pullRoutes,
  ...actionRoutes,
  ...ciRoutes,
];
