import { expect, test } from 'vitest';
import { nearest } from '../../src/parse/nearest.ts';

test.each([
  ['tilend', 'tillend'],
  ['tillendd', 'tillend'],
  ['tillemd', 'tillend'],
  ['tillned', 'tillend'],
  ['itllend', 'tillend'],
  ['tilledn', 'tillend'],
  ['TILEND', 'tillend'],
  ['time', 'time'],
  ['tlend', undefined],
  ['itlledn', undefined],
  ['', undefined],
])('%j is nearest to %j', (word, expected) => {
  expect(nearest(word, ['tillend', 'times', 'time'])).toBe(expected);
});
