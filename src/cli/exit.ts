export const EXIT = { complete: 0, error: 1, usage: 2, unfinished: 3 } as const;
