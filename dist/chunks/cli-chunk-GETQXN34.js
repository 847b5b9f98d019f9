import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);

// src/parse/nearest.ts
function nearest(word, candidates) {
  const typed = word.toLowerCase();
  return candidates.find((candidate) => candidate.toLowerCase() === typed) ?? candidates.find((candidate) => isOneTypoApart(typed, candidate.toLowerCase()));
}
function isOneTypoApart(a, b) {
  let at = 0;
  while (at < a.length && a[at] === b[at]) at++;
  const restMatches = (skipInA, skipInB) => a.slice(at + skipInA) === b.slice(at + skipInB);
  const swapped = a[at] === b[at + 1] && a[at + 1] === b[at];
  return restMatches(1, 0) || restMatches(0, 1) || restMatches(1, 1) || swapped && restMatches(2, 2);
}

export {
  nearest
};
