// The live board in a real browser, with the server 300 ms away, and the buttons beside it.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { gzipSync } from 'node:zlib';
import type { Member } from '../demo/discord/stand-in.js';
import { freePort } from '../src/cli/free-port.js';
import { boardPageFolder } from '../src/runtime.js';
import { wordingFor } from '../src/web/wording.js';
import { launchBrowser } from '../test/demo/browser/launch.js';
import { buttonsOf, press, run, towerMoves } from '../test/support/reading.js';
import { startRelay } from '../test/support/relay.js';
import { BoardTab, centreOf, pegsOf } from '../test/web/browser/tab.js';
import { startContender } from './contender.js';
import { againstLimit, timed } from './figures.js';

const ROUND_TRIP_MS = 300;
const MOVE_MS = 200;
const MOVES: string[] = towerMoves(7);

/** From each drop, counts the frames until the disk has left its point and the score has changed. */
const FRAME_COUNTER = `window.lags = [];
addEventListener('pointerup', () => {
  const parts = [document.querySelector('.held'), document.querySelector('#moves')];
  const read = () => [parts[0].getBoundingClientRect().y, parts[1].textContent];
  const before = read();
  const check = (frames) => requestAnimationFrame(() =>
    read().every((it, index) => it !== before[index]) ? lags.push(frames) : check(frames + 1));
  check(1);
}, true);`;

export async function benchLiveBoard(): Promise<void> {
  const PORT = String(await freePort());
  const relay = await startRelay(`http://127.0.0.1:${PORT}`);
  relay.delayMs = ROUND_TRIP_MS;
  const { discord, stop } = await startContender('bot', { env: { PORT, PUBLIC_URL: relay.url } });
  const browser = await launchBrowser();
  try {
    const member = discord.member({ name: 'Player' });
    console.log(`7 disks (${MOVES.length} moves), with the server ${ROUND_TRIP_MS} ms away`);
    await benchDragging(member, new BoardTab(await browser.newPage()));
    await benchButtons(member);
    const files = readdirSync(boardPageFolder).map((it) => readFileSync(join(boardPageFolder, it)));
    const parts = [...files, JSON.stringify(wordingFor(['en']))];
    const bytes = parts.reduce((sum, part) => sum + gzipSync(part).length, 0);
    console.log(`  the page with its wording, kB gzipped: ${againstLimit(bytes / 1000, 60, 1)}`);
  } finally {
    await browser.close();
    await stop();
    relay.close();
  }
}

async function benchDragging(member: Member, tab: BoardTab): Promise<void> {
  const answer = await member.press(await run(member, '/hanoi play disks:7'), 'Open board');
  await tab.open(buttonsOf(await answer.nextFollowUp())[0].url);
  await tab.page.evaluate(FRAME_COUNTER);
  const points = await Promise.all((await tab.pegs.all()).map(centreOf));
  // Playwright's own mouse waits for a frame at each step, which a hand does not.
  const devTools = await tab.page.context().newCDPSession(tab.page);
  const mouse = (type: 'mousePressed' | 'mouseMoved' | 'mouseReleased', peg: string) => {
    const { x = 0, y = 0 } = points['ABC'.indexOf(peg)] ?? {};
    return devTools.send('Input.dispatchMouseEvent', { type, x, y, button: 'left' });
  };
  const began = performance.now();
  for (const [index, [from, to]] of MOVES.map(pegsOf).entries()) {
    await Promise.all([mouse('mousePressed', from), mouse('mouseMoved', to)]);
    await sleep(Math.max(0, began + (index + 1) * MOVE_MS - performance.now()));
    await mouse('mouseReleased', to);
  }
  const playedMs = performance.now() - began;
  const [, resultMs] = await timed(() => tab.result.getByLabel('3 of 3 stars').waitFor());
  const lags = await tab.page.evaluate<number[]>('lags');
  if (lags.length !== MOVES.length) throw new Error(`Only ${lags.length} moves were drawn`);
  console.log(`  dragged: ${pace(playedMs)}, and the result ${resultMs} ms later`);
  console.log(`    frames until a move is drawn, at worst: ${againstLimit(Math.max(...lags), 2)}`);
}

/** The line is a pause for each press. Fetching the new picture would cost a second round trip. */
async function benchButtons(member: Member): Promise<void> {
  let board = await run(member, '/hanoi play disks:7');
  const began = performance.now();
  for (const move of MOVES) board = await press(member, await sleep(ROUND_TRIP_MS, board), move);
  console.log(`  buttons, with no time to think: ${pace(performance.now() - began)}`);
}

function pace(ms: number): string {
  return `${(ms / 1000).toFixed(1)} s, ${((1000 * MOVES.length) / ms).toFixed(1)} moves a second`;
}
