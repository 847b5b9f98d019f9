import type { SetAside } from './round.ts';
import { head } from './text.ts';

/** How a round is published after the server has refused the plain way. */
export interface Remedy {
  /** Merge the newest base in as well. */
  withBase?: boolean;
  /** Leave these files out. */
  without?: string[];
  /** Leave the branch alone, and only record the round. */
  setAside?: SetAside;
  /** Record nothing that the agent said. */
  bare?: boolean;
}

const SECRET = /push protection|cannot contain secrets/i;
const WORKFLOW_FILE = /refusing to allow .* workflow|workflows?` (permission|scope)/i;
const OVERSIZE_FILE = /File (.+) is [\d.]+ [MG]B; this exceeds/g;
const BRANCH_RULE = /GH006|GH013|protected branch|rule violations/i;
const SAID_BYTES = 1500;

function mendFor(said: string): string {
  if (SECRET.test(said))
    return 'GitHub found a secret in the work, so it was dropped. If the secret is real, revoke it.';
  if (WORKFLOW_FILE.test(said))
    return 'The token may not push workflow files, even those that come from the base. Merge the base into the branch yourself, or give `token` the `workflows` permission.';
  if (BRANCH_RULE.test(said))
    return "A rule of the repository bars the push. Exclude the loop's branch under Settings > Rules, or use an App's token that may bypass the rule.";
  return 'The server refused the push.';
}

/** What to try next, or nothing if even the bare record was refused. */
export function nextRemedy(tried: Remedy, said: string): Remedy | undefined {
  const detail = `${mendFor(said)}\n${head(said, SAID_BYTES)}`;
  if (tried.bare) return undefined;
  if (tried.setAside?.dropped) return { ...tried, bare: true };
  if (SECRET.test(said)) return { setAside: { cause: 'secret', detail, dropped: true } };
  if (tried.setAside) return { setAside: { ...tried.setAside, dropped: true } };

  const known = tried.without ?? [];
  const oversize = [...said.matchAll(OVERSIZE_FILE)]
    .map(([, path = '']) => path)
    .filter((path) => !known.includes(path));
  if (oversize.length > 0) return { ...tried, without: [...known, ...oversize] };
  if (WORKFLOW_FILE.test(said) && !tried.withBase) return { ...tried, withBase: true };
  return { without: tried.without, setAside: { cause: 'refused', detail } };
}
