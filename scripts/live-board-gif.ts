// Makes docs/live-board.gif: a game on the real page, against the real bot. Time is stepped frame by
// frame, so a slow machine makes the same animation.
import { mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createCanvas, loadImage, Path2D } from '@napi-rs/canvas';
import type { Page } from 'playwright-core';
import { startStandIn } from '../demo/discord/stand-in.js';
import { createLogger } from '../src/app/logger.js';
import { runBot } from '../src/app/run.js';
import { freePort } from '../src/cli/free-port.js';
import { readSettings } from '../src/config.js';
import { launchBrowser } from '../test/demo/browser/launch.js';
import { buttonsOf, run, towerMoves } from '../test/support/reading.js';
import { BoardTab, centreOf, pegsOf } from '../test/web/browser/tab.js';

const require = createRequire(import.meta.url);
const { GIFEncoder, nearestColorIndex, quantize } = require('gifenc');

const OUTPUT = new URL('../docs/live-board.gif', import.meta.url);
const MAX_BYTES = 1_000_000;
const WINDOW = { width: 390, height: 600 };
const FRAME_MS = 40;
const TRANSPARENT = 255;
const KEEP_PREVIOUS_FRAME = 1;
const SOLUTION: string[] = towerMoves(4);
/** The second is a wrong drop. The rest of the solution is played with the keys. */
const DRAGS = SOLUTION.slice(0, 4).toSpliced(1, 0, 'A → B');

interface Point {
  readonly x: number;
  readonly y: number;
}

let now = Date.now();
let pointer: Point = { x: 130, y: 150 };
const frames: Uint8ClampedArray[] = [];
const pen = createCanvas(WINDOW.width, WINDOW.height).getContext('2d');

/** Films the next frames. A screenshot has no pointer, so one is drawn on it. */
async function film(page: Page, count = 1): Promise<void> {
  for (let frame = 0; frame < count; frame++) {
    now += FRAME_MS;
    await page.clock.runFor(FRAME_MS);
    await page.evaluate(`for (const it of document.getAnimations()) it.currentTime += ${FRAME_MS}`);
    pen.drawImage(await loadImage(await page.screenshot({ caret: 'initial' })), 0, 0);
    const arrow = new Path2D(`M${pointer.x + 6} ${pointer.y + 6}v19l5-4 3 7 3-1-3-7h6z`);
    Object.assign(pen, { fillStyle: '#ffffff', strokeStyle: '#000000', lineWidth: 1.5 });
    pen.fill(arrow);
    pen.stroke(arrow);
    frames.push(pen.getImageData(0, 0, WINDOW.width, WINDOW.height).data);
  }
}

/** Moves the pointer in an arch that is `rise` pixels high. */
async function glide(page: Page, to: Point, steps: number, rise = 0): Promise<void> {
  const from = pointer;
  for (let step = 1; step <= steps; step++) {
    const share = (1 - Math.cos((Math.PI * step) / steps)) / 2;
    const y = from.y + (to.y - from.y) * share - rise * Math.sin(Math.PI * share);
    pointer = { x: from.x + (to.x - from.x) * share, y };
    await page.mouse.move(pointer.x, pointer.y);
    await film(page);
  }
}

async function play(tab: BoardTab): Promise<void> {
  const { page } = tab;
  await film(page, 20);
  // A viewer that does not animate shows the first frame, so the disks must be there.
  frames.splice(0, 10);
  for (const [index, move] of DRAGS.entries()) {
    const steps = 10 - index;
    const [from, to] = pegsOf(move);
    await glide(page, await centreOf(tab.peg(from)), steps - 1);
    await page.mouse.down();
    await glide(page, { ...(await centreOf(tab.peg(to))), y: 230 }, steps + 1, 60);
    await page.mouse.up();
    if (index === 1) await film(page, 18);
  }
  await glide(page, { x: WINDOW.width, y: 440 }, 6);
  for (const move of SOLUTION.slice(4)) {
    await tab.type(move);
    await film(page, 6);
  }
  await tab.result.waitFor();
  await film(page, 80);
}

/** One palette for all frames, and in each only the pixels that changed. */
function encode(): Uint8Array {
  const samples = Buffer.concat(
    frames.filter((_, it) => it % 5 === 0).map((it) => Buffer.from(it)),
  );
  const palette = quantize(new Uint8Array(samples), TRANSPARENT, { format: 'rgb565' });
  const known = new Map<number, number>();
  // gifenc's own `applyPalette` rounds colours first, which leaves stripes in the dark gradients.
  const indexOf = (abgr: number): number => {
    const rgb = [abgr & 255, (abgr >> 8) & 255, (abgr >> 16) & 255];
    if (!known.has(abgr)) known.set(abgr, nearestColorIndex(palette, rgb));
    return known.get(abgr) ?? 0;
  };
  const gif = GIFEncoder();
  let before: Uint8Array | undefined;
  for (const frame of frames) {
    const pixels = Uint8Array.from(new Uint32Array(frame.buffer), indexOf);
    const changes = pixels.map((it, index) => (it === before?.[index] ? TRANSPARENT : it));
    gif.writeFrame(changes, WINDOW.width, WINDOW.height, {
      palette: before ? undefined : [...palette, [0, 0, 0]],
      delay: FRAME_MS,
      transparent: true,
      transparentIndex: TRANSPARENT,
      dispose: KEEP_PREVIOUS_FRAME,
    });
    before = pixels;
  }
  gif.finish();
  return gif.bytes();
}

/** The page takes Inter where it is installed, and the system's font otherwise. */
async function addFonts(page: Page): Promise<void> {
  for (const weight of ['400', '600', '700']) {
    const file = require.resolve(`@fontsource/inter/files/inter-latin-${weight}-normal.woff2`);
    const bytes = `new Uint8Array([${(await readFile(file)).join()}])`;
    await page.addInitScript(
      `document.fonts.add(new FontFace('Inter', ${bytes}, { weight: '${weight}' }))`,
    );
  }
}

const [discord, browser] = await Promise.all([startStandIn({ now: () => now }), launchBrowser()]);
const folder = await mkdtemp(join(tmpdir(), 'hanoi-gif-'));
const PORT = String(await freePort());
const settings = readSettings({
  PORT,
  PUBLIC_URL: `http://127.0.0.1:${PORT}`,
  DISCORD_TOKEN: discord.token,
  DISCORD_API_URL: discord.apiUrl,
  DATABASE_URL: `file:${join(folder, 'hanoi.db')}`,
});
const stopping = new AbortController();
const log = await createLogger('warn');
const options = { log, startLog: log, signal: stopping.signal, publicHost: '127.0.0.1' };
const running = runBot(settings, { ...options, now: () => now });
try {
  await new Promise<void>((done) => discord.onChange(() => discord.commands().length && done()));
  const member = discord.member({ name: 'Player One' });
  const answer = await member.press(await run(member, '/hanoi play disks:4'), 'Open board');
  const page = await browser.newPage({ viewport: WINDOW });
  await addFonts(page);
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(60_000);
  const tab = new BoardTab(page);
  await tab.open(buttonsOf(await answer.nextFollowUp())[0].url);
  const devTools = await page.context().newCDPSession(page);
  await devTools.send('Animation.setPlaybackRate', { playbackRate: 0 });
  await play(tab);
  const gif = encode();
  await writeFile(OUTPUT, gif);
  if (gif.length > MAX_BYTES) throw new Error(`The animation has grown to ${gif.length} bytes.`);
} finally {
  stopping.abort();
  await Promise.all([browser.close(), running]);
  await discord.close();
  await rm(folder, { recursive: true });
}
