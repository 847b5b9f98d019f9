// Simulated time, seeded chance, and the record of what happened.
export const START = Date.parse('2030-01-01T00:00:00Z');

export class Timeline {
  now = START;
  /** How often each kind of fault strikes. Emptied when faults stop. */
  odds: Record<string, number> = {};
  readonly seen = new Set<string>();
  readonly trace: [seconds: number, text: string][] = [];
  #state: number;
  #serial = 0;
  readonly #agenda: { at: number; act: () => unknown }[] = [];

  constructor(seed: number) {
    this.#state = Math.imul(seed, 0x9e3779b1);
  }

  /** A counter passed through an integer hash, in [0, 1). */
  random() {
    this.#state = (this.#state + 0x632be5ab) | 0;
    let bits = Math.imul(this.#state ^ (this.#state >>> 16), 0x85ebca6b);
    bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
    return ((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32;
  }

  chance(odds: number) {
    return this.random() < odds;
  }

  between(least: number, most: number) {
    return least + Math.floor(this.random() * (most - least + 1));
  }

  pick<T>(choices: readonly T[]): T {
    return choices[this.between(0, choices.length - 1)];
  }

  serial() {
    return ++this.#serial;
  }

  /** Whether this kind of fault happens now. */
  strikes(fault: string) {
    const strikes = this.chance(this.odds[fault] ?? 0);
    if (strikes) this.note(fault);
    return strikes;
  }

  /** Records something that the seeds as a whole must cover. */
  note(kind: string, detail = '') {
    this.seen.add(kind);
    this.say(`  [${kind}] ${detail}`);
  }

  say(text: string) {
    this.trace.push([(this.now - START) / 1000, text]);
  }

  after(delay: number, act: () => unknown) {
    const at = this.now + delay;
    this.#agenda.splice(this.#agenda.findLastIndex((each) => each.at > at) + 1, 0, { at, act });
  }

  /** Moves on to the next thing that happens, and gives it. */
  next() {
    const due = this.#agenda.pop();
    this.now = due?.at ?? this.now;
    return due?.act;
  }
}
