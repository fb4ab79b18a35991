import { mkdtempSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, onTestFinished } from 'vitest';
import { startChat } from '../../../demo/chat/server.js';
import { buildPage } from '../../../scripts/build-page.js';
import { startDemo } from '../../../src/cli/demo.js';
import { startWorld } from '../../support/world.js';
import { standIn, tinyBot } from '../tiny-bot.js';
import { browserPath, launchBrowser } from './launch.js';
import { Tab } from './tab.js';

export const PHONE = { width: 360, height: 740 };
export const SMALL_PHONE = { width: 320, height: 640 };
export const DESKTOP = { width: 800, height: 700 };
export const EXAMPLES = ['/shop look', '/shop order count:1', '/shop order count:2 gift:True'];

export const pageFolder = mkdtempSync(join(tmpdir(), 'chat-page-'));
let browser;
let page;
/**
 * All cases share one port: on another origin the browser would start a process and compile afresh. It is
 * below the ports that the system hands out, so that no other test takes it between two cases.
 */
const port = 20_000 + (process.pid % 10_000);

/** Every case gets a server of its own and a fresh load, in the same tab. */
export function shareBrowser() {
  beforeAll(async () => {
    [browser] = await Promise.all([browserPath && launchBrowser(), buildPage(pageFolder)]);
    page = await browser?.newPage({ locale: 'en-GB', timezoneId: 'UTC' });
    page?.setDefaultTimeout(20_000);
  });
  afterAll(async () => {
    await browser?.close();
    await rm(pageFolder, { recursive: true, force: true });
  });
}

/** Any script error, breach of the CSP or request to another origin fails the test. */
async function open(server, viewport = DESKTOP) {
  const faults = [];
  onTestFinished(async () => {
    await page.removeAllListeners();
    await page.unrouteAll();
    await server.close();
    expect(faults).toEqual([]);
  });
  page.on('pageerror', (error) => faults.push(error.message));
  page.on('console', (it) => /Content Security Policy/.test(it.text()) && faults.push(it.text()));
  page.on('request', (it) => it.url().startsWith(server.url) || faults.push(it.url()));
  await page.setViewportSize(viewport);
  await page.goto(server.url);
  const tab = new Tab(page);
  await tab.box.waitFor();
  return tab;
}

export async function visitDemo(viewport) {
  return open(await startDemo({ port, pageFolder }), viewport);
}

export async function visitWorld(viewport) {
  const world = await startWorld({ runOptions: { timing: { cardEditGapMs: 0 } } });
  const chat = await startChat({ discord: world.discord, port, pageFolder, examples: [] });
  return { ...world, tab: await open(chat, viewport) };
}

/** The page with a bot that does whatever `handle` says. */
export async function visit(handle, { viewport, ...standInOptions } = {}) {
  const discord = await standIn(standInOptions);
  const bot = await tinyBot(discord);
  bot.handle = handle;
  const chat = await startChat({
    discord,
    port,
    pageFolder,
    examples: [...EXAMPLES, '/not-offered'],
  });
  return { tab: await open(chat, viewport), page, discord, bot, chat };
}

/** Shows one message, whose presses go to `onPress`. */
export async function show(message, onPress, options) {
  const visited = await visit((it) => (it.isCommand() ? it.reply(message) : onPress(it)), options);
  return { ...visited, shown: await visited.tab.command('/shop look') };
}

export const echoOptions = (it) =>
  it.reply(it.options.data[0].options.map(({ name, value }) => `${name}=${value}`).join(' '));

export const textOf = (locator) => expect.poll(() => locator.innerText());
export const hasFocus = (locator) => locator.evaluate((it) => it === document.activeElement);
