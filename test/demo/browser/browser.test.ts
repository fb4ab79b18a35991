// One file runs all the browser's cases, so that they share one browser and one built page.
import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { accessibilityCases } from './accessibility.js';
import { composerCases } from './composer.js';
import { keyboardCases } from './keyboard.js';
import { browserPath } from './launch.js';
import { memberCases } from './members.js';
import { menuCases } from './menus.js';
import { messageCases } from './messages.js';
import { realBotCases } from './real-bot.js';
import { scrollCases } from './scroll.js';
import { togetherCases } from './together.js';
import { pageFolder, shareBrowser } from './visit.js';

shareBrowser();

test('the built page brings its fonts and the licences of what it bundles', async () => {
  for (const alphabet of ['latin', 'latin-ext', 'cyrillic']) {
    expect(await readdir(pageFolder)).toContain(`inter-${alphabet}-400-normal.woff2`);
  }
  const licences = await readFile(join(pageFolder, 'licences.txt'), 'utf8');
  for (const name of ['discord-components-core', 'discord-markdown-parser', 'lit-html', 'inter']) {
    expect(licences).toMatch(new RegExp(`${name} \\d`));
  }
});

if (!browserPath) process.stderr.write('Skipping the browser tests: no chromium on PATH.\n');

describe.skipIf(!browserPath)('in a browser', () => {
  describe('the text box', composerCases);
  describe('messages', messageCases);
  describe('menus', menuCases);
  describe('the keyboard', keyboardCases);
  describe('scroll and focus', scrollCases);
  describe('members, channels and languages', memberCases);
  describe('the real bot', realBotCases);
  describe('playing together', togetherCases);
  describe('accessibility', accessibilityCases);
});
