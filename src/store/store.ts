import { SECOND } from '../loop/duration.ts';
import { PassingError } from '../loop/errors.ts';
import { STATE_BRANCH } from '../loop/layout.ts';
import { changedLoops, type State, withIndex } from '../loop/state.ts';
import { decodeState, editsBetween, withoutSpentStops } from './format.ts';
import {
  type Edits,
  PushRefused,
  RaceLost,
  type RefUpdate,
  StateRefused,
  type Transport,
} from './transport.ts';

export interface Decision {
  state: State;
  /** History files to write with it. */
  files?: Edits;
  /** Branches to move with it. */
  refs?: RefUpdate[];
}

export interface Committed<D extends Decision = Decision> {
  before: State;
  after: State;
  decision: D;
}

interface Tools {
  newId(): string;
  sleep(milliseconds: number): Promise<void>;
  /** From 0 to 1. */
  random?(): number;
  /** Hears once of each change that is stored. */
  onChange?(change: Committed): void;
}

// Every lost race is another run's progress, so the limit only guards against a server that always says so.
const MOST_RACES = 100;
const RACE_PAUSE = 250;
const LONGEST_RACE_PAUSE = 15 * SECOND;
const MOST_FAULTS = 4;
const REMEMBERED_CHANGES = 100;

function isUnchanged(before: State, { state }: Decision): boolean {
  return (
    state.index === before.index &&
    state.loops.length === before.loops.length &&
    changedLoops(before, state).length === 0
  );
}

function isEarlier(state: State, { index: { changes } }: State): boolean {
  const last = state.index.changes.at(-1);
  return last === undefined ? changes.length > 0 : changes.slice(0, -1).includes(last);
}

function commitMessage(before: State, after: State): string {
  const news = changedLoops(before, after).map(({ id, claim, status, rounds }) =>
    claim ? `${id}: round ${claim.round} claimed` : `${id}: ${status} after round ${rounds.length}`,
  );
  return `${news.slice(0, 3).join('; ') || 'Update the index'} [skip ci]\n`;
}

/** The one way to change the state. */
export class Store {
  readonly #transport: Transport;
  readonly #tools: Tools;
  #known: { head: string | undefined; state: State } | undefined;

  constructor(transport: Transport, tools: Tools) {
    this.#transport = transport;
    this.#tools = tools;
  }

  async read(): Promise<State> {
    for (let lags = 1; ; lags++) {
      const { head, files, whereabouts } = await this.#transport.read();
      const state = decodeState(files, whereabouts);
      // A lagging server catches up in seconds. An earlier state that stays was put back by a person.
      if (lags > MOST_FAULTS || !this.#known || !isEarlier(state, this.#known.state)) {
        this.#known = { head, state };
        return state;
      }
      await this.#tools.sleep(lags * SECOND);
    }
  }

  /** The state as last read or written. */
  async latest(): Promise<State> {
    return this.#known?.state ?? this.patiently(() => this.read());
  }

  async readFile(path: string): Promise<Buffer | undefined> {
    await this.latest();
    const head = this.#known?.head;
    return head ? this.patiently(() => this.#transport.readFile(head, path)) : undefined;
  }

  /**
   * Applies `decide` to the state and stores the outcome, exactly once.
   * If another run got there first, `decide` is called again on what that run left.
   */
  async transact<D extends Decision>(decide: (state: State) => D | Promise<D>): Promise<Committed<D>> {
    const id = this.#tools.newId();
    const failures = { races: 0, faults: 0 };
    const tried: Committed<D>[] = [];
    for (;;) {
      const before = await this.latest();
      // A push that reported failure may have landed, even after a later read missed it.
      const landed = tried.find((_, attempt) => before.index.changes.includes(`${id}.${attempt}`));
      if (landed) return this.#announced(landed);

      const decision = await this.patiently(() => decide(before));
      if (isUnchanged(before, decision)) return { before, after: before, decision };
      const changes = [...before.index.changes, `${id}.${tried.length}`].slice(-REMEMBERED_CHANGES);
      const committed = {
        before,
        after: withoutSpentStops(withIndex(decision.state, { changes })),
        decision,
      };
      tried.push(committed);
      try {
        await this.#write(committed);
        return this.#announced(committed);
      } catch (error) {
        await this.#tools.sleep(
          pauseBeforeRetry(error, failures, decision, this.#tools.random ?? Math.random),
        );
        await this.patiently(() => this.read());
      }
    }
  }

  /** A finished round must not be lost to one failed fetch, and reads are safe to repeat. */
  async patiently<T>(read: () => T | Promise<T>): Promise<T> {
    for (let faults = 1; ; faults++) {
      try {
        return await read();
      } catch (error) {
        if (!(error instanceof PassingError) || faults > MOST_FAULTS) throw error;
        await this.#tools.sleep(faults * SECOND);
      }
    }
  }

  #announced<D extends Decision>(committed: Committed<D>): Committed<D> {
    this.#tools.onChange?.(committed);
    return committed;
  }

  async #write({ before, after, decision }: Committed): Promise<void> {
    const edits = new Map([...editsBetween(before, after), ...(decision.files ?? [])]);
    const head = await this.#transport.write(
      this.#known?.head,
      edits,
      commitMessage(before, after),
      decision.refs ?? [],
    );
    this.#known = { head, state: after };
  }
}

/** Counts a failed write, and throws if another try is of no use. */
function pauseBeforeRetry(
  error: unknown,
  failures: { races: number; faults: number },
  decision: Decision,
  random: () => number,
): number {
  if (error instanceof RaceLost) {
    if (++failures.races > MOST_RACES) throw new PassingError(`The state kept changing: ${error.message}`);
    // Runs that all try again at once only make each other lose again.
    return random() * Math.min(RACE_PAUSE * (2 ** (failures.races - 1) - 1), LONGEST_RACE_PAUSE);
  }
  if (error instanceof PassingError && ++failures.faults <= MOST_FAULTS) return failures.faults * SECOND;
  if (error instanceof PushRefused && !decision.refs?.length) {
    throw new StateRefused(
      `The push to ${STATE_BRANCH} was refused. Exclude that branch from the repository's rules. The server said: ${error.message}`,
    );
  }
  throw error;
}
