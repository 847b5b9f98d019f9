import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { vi } from 'vitest';

/** Shell for each round by number, and for the `rest`. A round with neither does nothing. */
export type Rounds = { [round: number]: string; rest?: string };

const quote = (text: string) => `'${text.replaceAll("'", `'\\''`)}'`;

export const write = (path: string, text: string) => `printf %s ${quote(text)} > ${quote(path)}`;
export const report = (content: object) => `printf %s ${quote(JSON.stringify(content))} > "$LOOP_REPORT"`;
export const says = (...lines: string[]) => `printf '%s\\n' ${lines.map(quote).join(' ')}`;
export const ask = (...questions: string[]) => report({ questions });
/** A change that differs in every round. */
export const EDIT = 'echo "$LOOP_ID round $LOOP_ROUND" >> work.txt';
/** Waits for `agent.release()`, or for the end of the test. */
export const HOLD = 'while [ -d "$AGENT" ] && [ ! -e "$AGENT/released" ]; do sleep 0.05; done';

/** A shell script in the place of a coding agent. It records what each start was given. */
export class ScriptedAgent {
  /** For the `run` option. */
  readonly command: string;

  constructor(readonly folder: string) {
    mkdirSync(folder);
    this.command = `. ${quote(join(folder, 'agent.sh'))}`;
    writeFileSync(join(folder, 'starts'), '');
    this.does({});
  }

  does(rounds: Rounds) {
    const cases = Object.entries(rounds).map(
      ([round, shell]) => `${round === 'rest' ? '*' : round})\n${shell}\n;;`,
    );
    const script = [
      `AGENT=${quote(this.folder)}`,
      'cat > "$AGENT/$$.prompt"',
      'env > "$AGENT/$$.env"',
      'echo "$$ $LOOP_ID $LOOP_ROUND" >> "$AGENT/starts"',
      'case $LOOP_ROUND in',
      ...cases,
      'esac',
    ];
    writeFileSync(join(this.folder, 'agent.sh'), `${script.join('\n')}\n`);
  }

  /** Shell for a `setup`, `check` or `metric` that can use `$AGENT`, and whose runs are counted under `name`. */
  counting(name: string, shell: string) {
    return `AGENT=${quote(this.folder)}; echo >> "$AGENT/${name}.runs"; ${shell}`;
  }

  runsOf(name: string) {
    return this.saved(`${name}.runs`)?.length ?? 0;
  }

  private read(name: string) {
    return readFileSync(join(this.folder, name), 'utf8');
  }

  get starts() {
    const lines = (name: string) => this.read(name).split('\n').filter(Boolean);
    return lines('starts').map((line) => {
      const [pid, loop, round] = line.split(' ');
      const env = Object.fromEntries(lines(`${pid}.env`).map((entry) => entry.split(/=(.*)/, 2)));
      return { loop, round: Number(round), prompt: this.read(`${pid}.prompt`), env };
    });
  }

  /** The number of each round that started, in order. */
  get rounds() {
    return this.starts.map((start) => start.round);
  }

  /** The prompt of the latest start of that round. */
  prompt(round: number) {
    const start = this.starts.findLast((start) => start.round === round);
    if (!start) throw new Error(`Round ${round} never started.`);
    return start.prompt;
  }

  /** What a round's shell saved as `$AGENT/<name>`. */
  saved(name: string) {
    return existsSync(join(this.folder, name)) ? this.read(name) : undefined;
  }

  async started(times = 1) {
    await vi.waitUntil(() => this.starts.length >= times, { timeout: 60_000, interval: 25 });
  }

  /** Starts a run whose round has a `HOLD`, and does `act` while the agent waits there. */
  async during<Result>(run: () => Promise<Result>, act: () => unknown) {
    rmSync(join(this.folder, 'released'), { force: true });
    const next = this.starts.length + 1;
    const running = run();
    await this.started(next);
    await act();
    this.release();
    return running;
  }

  release() {
    writeFileSync(join(this.folder, 'released'), '');
  }
}
