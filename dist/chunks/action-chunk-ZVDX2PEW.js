import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);

// src/loop/errors.ts
var UserError = class extends Error {
};
var UsageError = class extends UserError {
};
var InvalidResult = class extends Error {
};
var Interrupted = class extends UserError {
};
var PassingError = class extends Error {
};
function messageOf(error) {
  return error instanceof Error ? error.message : String(error);
}

export {
  UserError,
  UsageError,
  InvalidResult,
  Interrupted,
  PassingError,
  messageOf
};
