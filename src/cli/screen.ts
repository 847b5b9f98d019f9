import { styleText } from 'node:util';
import type { Log } from '../phases/ports.ts';
import { logText } from '../render/escape.ts';

type Style = 'bold' | 'cyan' | 'green' | 'red' | 'yellow';

const SPINNER = '⠋⠙⠹⠸⠼⠴⠦⠧⠇⠏';
const FRAME_MS = 120;
const CLEAR_LINE = '\r\x1B[K';

function styled(stream: NodeJS.WriteStream, text: string, style: Style | undefined): string {
  return style && stream.isTTY && !process.env.NO_COLOR && stream.hasColors() ? styleText(style, text) : text;
}

/** Lines scroll by as usual. On a terminal, one more beneath them is kept current. */
class Screen implements Log {
  #live: { text(): string; timer: NodeJS.Timeout } | undefined;
  #isDrawn = false;

  info(text: string, style?: Style): void {
    this.#print(process.stdout, text, style);
  }

  warning(text: string): void {
    this.#print(process.stderr, `Warning: ${text}`, 'yellow');
  }

  error(text: string): void {
    this.#print(process.stderr, text, 'red');
  }

  keepShowing(text: () => string): void {
    this.stopShowing();
    if (!process.stdout.isTTY || process.env.TERM === 'dumb') return;
    this.#live = { text, timer: setInterval(() => this.#draw(), FRAME_MS).unref() };
    this.#draw();
  }

  stopShowing(): void {
    clearInterval(this.#live?.timer);
    this.#live = undefined;
    this.#erase();
  }

  #print(stream: NodeJS.WriteStream, text: string, style: Style | undefined): void {
    this.#erase();
    stream.write(`${styled(stream, logText(text), style)}\n`);
  }

  #erase(): void {
    if (this.#isDrawn) process.stdout.write(CLEAR_LINE);
    this.#isDrawn = false;
  }

  #draw(): void {
    const frame = SPINNER[Math.floor(Date.now() / FRAME_MS) % SPINNER.length];
    // A line that wraps could not be erased. The margin is for the terminal's own `^C`.
    const line = `${frame} ${this.#live?.text()}`.slice(0, (process.stdout.columns || 80) - 3);
    process.stdout.write(CLEAR_LINE + styled(process.stdout, line, 'cyan'));
    this.#isDrawn = true;
  }
}

export const screen = new Screen();
