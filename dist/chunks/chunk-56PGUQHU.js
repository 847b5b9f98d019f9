import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);

// src/action/for-any-loop.ts
function forAnyLoop(options) {
  const { prompt: _prompt, name: _name, restart: _restart, ...shared } = options;
  return shared;
}

export {
  forAnyLoop
};
