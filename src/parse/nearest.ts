/** The candidate that the word is, or is one typo from, in any letter case. */
export function nearest(word: string, candidates: readonly string[]): string | undefined {
  const typed = word.toLowerCase();
  return (
    candidates.find((candidate) => candidate.toLowerCase() === typed) ??
    candidates.find((candidate) => isOneTypoApart(typed, candidate.toLowerCase()))
  );
}

/** A typo is a letter added, left out, replaced, or swapped with its neighbour. */
function isOneTypoApart(a: string, b: string): boolean {
  let at = 0;
  while (at < a.length && a[at] === b[at]) at++;
  const restMatches = (skipInA: number, skipInB: number): boolean =>
    a.slice(at + skipInA) === b.slice(at + skipInB);
  const swapped = a[at] === b[at + 1] && a[at + 1] === b[at];
  return restMatches(1, 0) || restMatches(0, 1) || restMatches(1, 1) || (swapped && restMatches(2, 2));
}
