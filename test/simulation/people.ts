// What people do. Each comment that can leave a trace carries a tag of its own, such as `tag-12`.
import type { Comment } from '../../src/phases/ports.ts';
import { mergePull, OUTSIDER, WRITER } from './hub.ts';
import { wake } from './runs.ts';
import type { World } from './world.ts';

export const ISSUES = [9001, 9002];
export const PERSONS_PULL = 9003;

const ENDINGS = ['', '--tillend', '--until DONE', '--until DONE --check test', '--until-check --check test'];
const EXTRAS = ['', '', '', '--wait 12m', '--deliver pr-per-round', '--deliver pr-per-round --auto-merge'];

function comment(world: World, thread: number, kind: string, text: (tag: string) => string, rounds?: number) {
  const { time, hub, oracle } = world;
  const id = time.serial();
  const author = time.chance(0.15) ? OUTSIDER : WRITER;
  const body = text(`tag-${id}`);
  const written: Comment = { feed: 'comment', id, thread, author, body, createdAt: time.now, edited: false };
  hub.comments.push(written);
  oracle.commented(written, kind, rounds);
  time.note(author === WRITER ? `writer: ${kind}` : 'outsider comments', `${id} on #${thread}: ${body}`);
  for (const workflow of world.workflows)
    if (!workflow.declaration || time.chance(0.3))
      wake(world, workflow, { trigger: { kind: 'event' }, comment: written });
}

export function startLoop(world: World) {
  const { time } = world;
  const rounds = time.between(1, 5);
  const flags = `--max-rounds ${rounds} ${time.pick(ENDINGS)} ${time.pick(EXTRAS)}`;
  comment(
    world,
    time.pick([...ISSUES, PERSONS_PULL]),
    'start',
    (tag) => `/loop Tidy ${tag} ${flags}`,
    rounds,
  );
}

const says = (kind: string, text: (tag: string) => string) => (world: World) =>
  comment(world, world.time.pick(world.oracle.threads()), kind, text);
const control = (words: string) => says(words, () => `/loop ${words}`);
const remark = says('remark', (tag) => `Please mind ${tag}.`);

export function answer(world: World) {
  const waiting = world.oracle.waiting();
  if (waiting.length === 0) return remark(world);
  const { thread, hasProposals } = world.time.pick(waiting);
  const verdict = world.time.pick(['approve', 'approve', 'reject']);
  if (hasProposals) return comment(world, thread, verdict, () => `/loop ${verdict}`);
  return comment(world, thread, 'remark', (tag) => `Yes, with ${tag}.`);
}

function edit({ hub, time, oracle }: World) {
  const at = hub.comments.findLastIndex(({ body, edited }) => body.includes('tag-') && !edited);
  if (at < 0) return;
  const old = hub.comments[at];
  hub.comments[at] = { ...old, edited: true, body: old.body.replace(/tag-\d+/, '$&-edited') };
  oracle.edited(old);
  time.note('person edits', String(old.id));
}

function push({ git, time }: World) {
  const [branch, tip] = time.pick([...git.branches]);
  const also = time.pick([{}, {}, { shared: 'theirs' }, { health: 'bad' }, { health: 'good' }]);
  git.branches.set(
    branch,
    git.commit({ ...git.files(tip), ...also, [`person-${time.serial()}`]: 'new' }, [tip]),
  );
  time.note('person pushes', branch);
}

function merge(world: World) {
  const { hub, time, git } = world;
  const pull = time.pick(hub.pulls.filter(({ closed }) => !closed));
  if (!pull || !mergePull(world, pull, time.chance(0.5))) return;
  if (time.chance(0.3)) git.branches.delete(pull.branch);
  time.note('person merges', `#${pull.number}`);
}

function close({ hub, time, git }: World) {
  const pull = time.pick(hub.pulls.filter(({ closed }) => !closed));
  if (!pull) return;
  pull.closed = { state: 'closed', head: git.branches.get(pull.branch), at: time.now };
  time.note('person closes', `#${pull.number}`);
}

function runWorkflow(world: World) {
  wake(world, world.time.pick(world.workflows), { trigger: { kind: 'manual' } });
}

export const ACTS = [
  ...[startLoop, startLoop, remark, answer, edit, push, push, push, merge, merge, close, runWorkflow],
  ...['stop', 'stop --now', 'pause', 'resume', 'resume'].map(control),
  says('query', (tag) => `/loop status ${tag}`),
];
