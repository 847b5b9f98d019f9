export const EXIT = { complete: 0, error: 1, usage: 2, unfinished: 3 } as const;

export const EXIT_HELP = `
Exit codes:
  0  the loop is complete
  1  an error
  2  bad usage
  3  the loop is capped, paused, waiting, stopped or interrupted`;
