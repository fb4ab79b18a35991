import { afterAll, beforeAll, expect, onTestFinished } from 'vitest';
import { browserPath, launchBrowser } from '../../demo/browser/launch.js';
import { run } from '../../support/reading.js';
import { linkTo, startBoardWorld } from '../world.js';
import { BoardTab } from './tab.js';

export const DESKTOP = { viewport: { width: 1000, height: 640 } };
export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };

let browser;

export function shareBrowser() {
  beforeAll(async () => {
    browser = browserPath && (await launchBrowser());
  });
  afterAll(() => browser?.close());
}

/** Any script error, breach of the CSP or request to another origin fails the test. */
export async function newTabs({ pageUrl }, device = DESKTOP) {
  const context = await browser.newContext({ reducedMotion: 'reduce', ...device });
  const faults = [];
  context.setDefaultTimeout(20_000);
  context.on('weberror', (error) => faults.push(error.error().message));
  context.on('console', (line) => /Content.Security/.test(line.text()) && faults.push(line.text()));
  context.on('request', (it) => it.url().startsWith(pageUrl) || faults.push(it.url()));
  onTestFinished(async () => {
    await context.close();
    expect(faults).toEqual([]);
  });
  return { context, newTab: async () => new BoardTab(await context.newPage()) };
}

/** Starts the real bot, runs a command, and follows its board's `Open board`. */
export async function visit(line, device = DESKTOP) {
  const world = await startBoardWorld();
  const board = await run(world.one, line);
  return { ...world, board, ...(await follow(world, world.one, board, device)) };
}

export async function follow(world, member, board, device = DESKTOP) {
  const { context, newTab } = await newTabs(world, device);
  const [tab, link] = await Promise.all([newTab(), linkTo(member, board)]);
  await tab.open(link);
  return { context, newTab, link, tab, page: tab.page };
}

export function textIn(locator) {
  return expect.poll(() => locator.innerText());
}
