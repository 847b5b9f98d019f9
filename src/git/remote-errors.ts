import { PassingError, UserError } from '../loop/errors.ts';
import { PushRefused, RaceLost } from '../store/transport.ts';

const NO_ACCESS =
  /returned error: 40[134]|authentication failed|could not read username|permission to \S+ denied|not found\b|write access|permission denied/i;
// A shallow update is refused when the branch has lost the commit that ours builds on.
const RACE =
  /stale info|shallow update not allowed|cannot lock ref|atomic transaction failed|failed to update ref|incorrect old value|reference already exists/i;
// A branch `a` leaves no room for `a/b`. Git words this like a race, but no retry can win it.
const NAME_CLASH = /exists; cannot create|directory file conflict|refname conflict/i;
const DECLINED = /\[remote rejected\]/;
// GitHub sometimes gives up on inspecting a large push. The next try usually passes.
const INSPECTION_TIMEOUT = /due to timeout/i;

function remoteWords(output: string): string {
  const lines = output
    .split('\n')
    .filter((line) => /^(remote:|fatal:|!)/.test(line) && !/atomic push fail/.test(line));
  return lines
    .map((line) => line.replace(/^(remote:|fatal:|!\s+\w*:)/, '').trim())
    .filter(Boolean)
    .join('\n');
}

/** Git could not reach the remote for an object. A remote that lacks the object is another matter. */
export function isFailedLazyFetch(output: string): boolean {
  return /promisor remote/.test(output) && !/not our ref|unadvertised object|bad object/i.test(output);
}

export class ReadRefused extends UserError {}

export function fetchError(output: string): Error {
  return NO_ACCESS.test(output)
    ? new ReadRefused(
        `The token cannot read the repository: it has expired, or the job lacks \`contents: write\` (\`read\` is enough for \`phase: work\`). Git said: ${remoteWords(output)}`,
      )
    : new PassingError(`Git could not fetch: ${remoteWords(output) || output.trim()}`);
}

export function pushError(output: string): Error {
  const said = remoteWords(output);
  if (NAME_CLASH.test(output))
    return new PushRefused(`Rename or delete the branch that is in the way.\n${said}`);
  if (RACE.test(output)) return new RaceLost(said);
  if (DECLINED.test(output) && !INSPECTION_TIMEOUT.test(output)) return new PushRefused(said);
  if (!NO_ACCESS.test(output)) return new PassingError(`Git could not push: ${said || output.trim()}`);
  return new UserError(
    `The token cannot write the loop's state. Unless it has expired, add \`contents: write\` to the job's \`permissions\`. Git said: ${said}`,
  );
}
