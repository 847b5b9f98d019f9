// Tags HEAD with the version in package.json, moves the major tag, and creates the GitHub release.
// .github/workflows/release.yml runs it once the checks have passed. A second run finishes what is missing.
import { execFileSync, spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';

const VERSION = /^v(0|[1-9]\d*)\.(0|[1-9]\d*)\.(0|[1-9]\d*)(-[\da-z.-]+)?$/i;

function refuse(message) {
  console.error(message);
  process.exit(1);
}

function git(...args) {
  const { status, stdout, stderr } = spawnSync('git', args, { encoding: 'utf8' });
  if (status !== 0) refuse(`git ${args[0]} failed, so no tag has changed.\n${stderr}`);
  return stdout.trim();
}

/** Origin's tags, each with its own object and the commit that it leads to. */
function remoteTags() {
  const tags = new Map();
  const listed = git('ls-remote', '--tags', 'origin');
  for (const [, id, name] of listed.matchAll(/^(\w+)\trefs\/tags\/([^\s^]+)/gm))
    tags.set(name, { object: tags.get(name)?.object ?? id, commit: id });
  return tags;
}

const tag = `v${JSON.parse(readFileSync('package.json', 'utf8')).version}`;
const [, major, , , preRelease] = VERSION.exec(tag) ?? refuse(`${tag} is not a version such as v1.2.3.`);
const majorTag = `v${major}`;
const head = git('rev-parse', 'HEAD');

const [, defaultBranch] = /^ref: (\S+)/.exec(git('ls-remote', '--symref', 'origin', 'HEAD')) ?? [];
const branch = git('rev-parse', '--symbolic-full-name', 'HEAD');
if (branch !== defaultBranch) refuse(`Release from the default branch, ${defaultBranch}, and not ${branch}.`);

const tags = remoteTags();
const tagged = tags.get(tag)?.commit ?? head;
if (tagged !== head) refuse(`${tag} is already the tag of ${tagged}. Raise the version in package.json.`);

const newer = [...tags.keys()].filter(
  (name) => /^v\d+\.\d+\.\d+$/.test(name) && name.localeCompare(tag, 'en', { numeric: true }) > 0,
);
const movesMajor = !preRelease && !newer.some((name) => name.startsWith(`${majorTag}.`));
const updates = tags.has(tag) ? [] : [`${head}:refs/tags/${tag}`];
if (movesMajor && tags.get(majorTag)?.commit !== head) {
  // The lease keeps this run from undoing a release that was made meanwhile.
  const lease = `--force-with-lease=refs/tags/${majorTag}:${tags.get(majorTag)?.object ?? ''}`;
  updates.push(lease, `${head}:refs/tags/${majorTag}`);
}
if (updates.length > 0) git('push', '--atomic', 'origin', ...updates);
console.info(`${tag} is at ${head}. ${majorTag} ${movesMajor ? 'is there too' : 'was left alone'}.`);

if (spawnSync('gh', ['release', 'view', tag]).status !== 0) {
  const kind = preRelease ? '--prerelease' : `--latest=${newer.length === 0}`;
  execFileSync('gh', ['release', 'create', tag, '--verify-tag', '--generate-notes', kind], {
    stdio: 'inherit',
  });
}
