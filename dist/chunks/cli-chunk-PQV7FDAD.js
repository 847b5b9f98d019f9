import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);

// src/cli/exit.ts
var EXIT = { complete: 0, error: 1, usage: 2, unfinished: 3 };
var EXIT_HELP = `
Exit codes:
  0  the loop is complete
  1  an error
  2  bad usage
  3  the loop is capped, paused, waiting, stopped or interrupted`;

export {
  EXIT,
  EXIT_HELP
};
