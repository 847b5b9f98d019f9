import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);

// src/cli/exit.ts
var EXIT = { complete: 0, error: 1, usage: 2, unfinished: 3 };

export {
  EXIT
};
