import { actionRoutes } from './actions.ts';
import { artifactRoutes } from './artifacts.ts';
import { ciRoutes } from './ci.ts';
import { commentRoutes } from './comments.ts';
import { issueRoutes } from './issues.ts';
import { pullRoutes } from './pulls.ts';
import { repoRoutes } from './repos.ts';
import { settingRoutes } from './settings.ts';

/** To serve another operation, add its route, then run scripts/extract-openapi.js. */
export const routes = [
  ...repoRoutes,
  ...settingRoutes,
  ...issueRoutes,
  ...commentRoutes,
  ...pullRoutes,
  ...actionRoutes,
  ...artifactRoutes,
  ...ciRoutes,
];
