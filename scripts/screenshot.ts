// Makes the manual's pictures of messages, from the real demo at a phone's width.
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { createCanvas, loadImage } from '@napi-rs/canvas';
import type { Browser, Locator } from 'playwright-core';
import { startDemo } from '../src/cli/demo.js';
import { launchBrowser } from '../test/demo/browser/launch.js';
import { Tab } from '../test/demo/browser/tab.js';
import { shortestWay, towerMoves } from '../test/support/reading.js';
import { buildPage } from './build-page.js';

const MAX_BYTES = 200_000;
const WINDOW = { width: 384, height: 1200 };
const SCALE = 1.25;
const GAP = 16;
const CORNER = 12;
/** Results show the players' times, so they move at a human pace. */
const PAUSE_MS = 900;

/** Resolves with a picture of each message to show. */
type Scene = (tab: Tab) => Promise<Buffer[]>;

async function photograph(tab: Tab, message: Locator): Promise<Buffer> {
  for (const picture of await message.locator('.picture').all()) {
    await picture.evaluate((it: HTMLImageElement) => it.decode());
  }
  // Away from the last button, which would otherwise show as hovered.
  await tab.page.getByRole('heading', { level: 1 }).click();
  await message.evaluate((it) => it.style.setProperty('padding-block', '12px'));
  return message.screenshot();
}

async function play(tab: Tab, board: Locator, moves: readonly string[]): Promise<void> {
  for (const move of moves) {
    await sleep(PAUSE_MS);
    await tab.press(board, move);
  }
}

async function wayToGoal(board: Locator): Promise<string[]> {
  const [position = '', goal] = await board.locator('code').allInnerTexts();
  return shortestWay(position, goal);
}

async function runRace(tab: Tab, card: Locator, name: string, detours: number): Promise<void> {
  await tab.actAs(name);
  const board = await tab.answerTo(() => tab.press(card, 'Race'));
  const way = await wayToGoal(board);
  const [first = ''] = way;
  const thereAndBack = [first, first.split(' ').reverse().join(' ')];
  await play(tab, board, [...Array(detours).fill(thereAndBack).flat(), ...way]);
}

const overview: Scene = async (tab) => {
  const count = await photograph(tab, await tab.command('/hanoi count disks:64'));
  const moves = await photograph(tab, await tab.command('/hanoi moves disks:5'));
  const board = await tab.command('/hanoi play disks:5');
  await tab.press(board, ...towerMoves(5).slice(0, 10));
  return [count, moves, await photograph(tab, board)];
};

const firstGame: Scene = async (tab) => {
  const board = await tab.command('/hanoi play');
  const pictures = [await photograph(tab, board)];
  for (const moves of [towerMoves(3).slice(0, 4), towerMoves(3).slice(4)]) {
    await play(tab, board, moves);
    pictures.push(await photograph(tab, board));
  }
  return pictures;
};

const puzzleAndRace: Scene = async (tab) => {
  const board = await tab.command('/hanoi puzzle');
  for (let solved = 0; solved < 6; solved++) {
    await tab.press(board, ...(await wayToGoal(board)), 'Next puzzle');
  }
  const puzzle = await photograph(tab, board);
  await tab.press(board, ...(await wayToGoal(board)));
  const result = await photograph(tab, board);

  const card = await tab.command('/hanoi race disks:5');
  await runRace(tab, card, 'Player Two', 0);
  await runRace(tab, card, 'Player Three', 1);
  await tab.actAs('Player One');
  await tab.press(card, 'Race');
  await card.getByText('Racing: Player One').waitFor();
  return [puzzle, result, await photograph(tab, card)];
};

const lesson: Scene = async (tab) => {
  const page = await tab.command('/hanoi explain');
  const plan = await photograph(tab, page);
  await tab.press(page, 'Step through', 'Next');
  const step = await photograph(tab, page);
  const quiz = await tab.answerTo(() => tab.press(page, 'Your turn'));
  return [plan, step, await photograph(tab, quiz)];
};

/** By the name of the file in docs/. */
const SCENES = { screenshot: overview, 'first-game': firstGame, puzzle: puzzleAndRace, lesson };

async function inNewDemo(browser: Browser, pageFolder: string, scene: Scene): Promise<Buffer[]> {
  const demo = await startDemo({ port: 0, pageFolder });
  try {
    const page = await browser.newPage({ viewport: WINDOW, deviceScaleFactor: SCALE });
    await page.goto(demo.url);
    return await scene(new Tab(page));
  } finally {
    await demo.close();
  }
}

async function sideBySide(pictures: readonly Buffer[]): Promise<Buffer> {
  const panels = await Promise.all(pictures.map((picture) => loadImage(picture)));
  const width = WINDOW.width * SCALE;
  const height = Math.max(...panels.map((panel) => panel.height));
  const canvas = createCanvas(panels.length * (width + GAP) - GAP, height);
  const pen = canvas.getContext('2d');
  const leftOf = (index: number): number => index * (width + GAP);
  for (const index of panels.keys()) pen.roundRect(leftOf(index), 0, width, height, CORNER);
  pen.clip();
  for (const [index, panel] of panels.entries()) {
    // A row of the padding is stretched, to give a short message's panel its full height.
    pen.drawImage(panel, 0, 6, width, 1, leftOf(index), 0, width, height);
    pen.drawImage(panel, leftOf(index), 0);
  }
  // Fewer shades along the edges look the same, and make a smaller file.
  const image = pen.getImageData(0, 0, canvas.width, canvas.height);
  image.data.set(image.data.map((value) => Math.round(value / 5) * 5));
  pen.putImageData(image, 0, 0);
  return canvas.encode('png');
}

const browser = await launchBrowser();
const pageFolder = await mkdtemp(join(tmpdir(), 'chat-page-'));
try {
  await buildPage(pageFolder);
  for (const [name, scene] of Object.entries(SCENES)) {
    const png = await sideBySide(await inNewDemo(browser, pageFolder, scene));
    await writeFile(new URL(`../docs/${name}.png`, import.meta.url), png);
    if (png.length > MAX_BYTES) throw new Error(`${name}.png has grown to ${png.length} bytes.`);
  }
} finally {
  await browser.close();
  await rm(pageFolder, { recursive: true });
}
