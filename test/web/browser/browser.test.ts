// One file runs all the live board's cases, so that they share one browser.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { boardPageFolder } from '../../../src/runtime.js';
import { browserPath } from '../../demo/browser/launch.js';
import { connectionCases } from './connection.js';
import { inputCases } from './input.js';
import { modeCases } from './modes.js';
import { screenCases } from './screens.js';
import { shareBrowser } from './visit.js';

shareBrowser();

test('the page’s files take at most 55 kB gzipped, which leaves 5 for its wording', () => {
  const files = readdirSync(boardPageFolder).map((it) => readFileSync(join(boardPageFolder, it)));
  expect(files.reduce((sum, file) => sum + gzipSync(file).length, 0)).toBeLessThanOrEqual(55_000);
});

describe.skipIf(!browserPath)('the live board in a browser', () => {
  describe('mouse, touch and keys', inputCases);
  describe('the line, reloads and tabs', connectionCases);
  describe('kinds of game', modeCases);
  describe('screens and accessibility', screenCases);
});
