import type { Loop } from '../loop/loop.ts';
import { optionsOf } from '../loop/settings.ts';
import type { Log } from '../phases/ports.ts';
import { progressLine } from '../render/terminal-status.ts';
import { screen } from './screen.ts';

const ROUND_BEGINS = /^Round \d+ of at most \d+, loop \S+\.$/;
const STEP_BEGINS = /^Running the (setup|check|metric)\.$/;

/** The engine's log, and the live line that follows from it. */
export class Progress implements Log {
  readonly #mask: (text: string) => string;
  #step: string | undefined;
  #announced: string | undefined;
  #worker = '';

  constructor(mask: (text: string) => string) {
    this.#mask = mask;
  }

  info(text: string): void {
    this.#announced = STEP_BEGINS.exec(text)?.[1];
    screen.info(this.#mask(text), this.#announced || ROUND_BEGINS.test(text) ? 'bold' : undefined);
  }

  warning(text: string): void {
    screen.warning(this.#mask(text));
  }

  /** The engine announces each process but the one that does the work. */
  processStarted(): void {
    this.#step = this.#announced ?? this.#worker;
    this.#announced = undefined;
  }

  show(loop: Loop, step?: string): void {
    this.#step = step;
    this.#worker = optionsOf(loop).agent ?? 'command';
    screen.keepShowing(() => progressLine(loop, this.#step, Date.now()));
  }
}
