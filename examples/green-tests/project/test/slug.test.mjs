import { equal } from 'node:assert/strict';
import { test } from 'node:test';
import { slug } from '../src/slug.mjs';

test('words are joined by hyphens', () => equal(slug(' release notes '), 'release-notes'));
test('capitals become small letters', () => equal(slug('Release Notes'), 'release-notes'));
test('accents are dropped', () => equal(slug('crème brûlée'), 'creme-brulee'));
test('a run of spaces is one hyphen', () => equal(slug('release   notes'), 'release-notes'));
