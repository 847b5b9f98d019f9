import type { GivenOptions } from '../loop/options.ts';

/** A workflow's options, less those that belong to the one loop that it declares. */
export function forAnyLoop(options: GivenOptions): GivenOptions {
  const { prompt: _prompt, name: _name, restart: _restart, ...shared } = options;
  return shared;
}
