// What the end-to-end tests of games do again and again.
import { goalOf, positionOf, press, shortestWay } from '../support/reading.js';

const CALLBACK = /\/callback$/;
/** Discord refuses the next answer as too late. */
export const LOST = { path: CALLBACK, code: 10062 };

export function wayFrom(board) {
  return shortestWay(positionOf(board), goalOf(board));
}

export function solve(member, board) {
  return press(member, board, ...wayFrom(board));
}

export async function giveUp({ clock }, member, board) {
  const asked = await press(member, board, 'Give up');
  clock.now += 1000;
  return press(member, asked, 'Give up');
}

/** Holds the bot's next answer on its way. `reached` settles once it is held. */
export function holdNextAnswer(discord) {
  let release;
  let arrive;
  const released = new Promise((resolve) => {
    release = resolve;
  });
  const reached = new Promise((resolve) => {
    arrive = resolve;
  });
  discord.failNext({
    path: CALLBACK,
    get until() {
      arrive();
      return released;
    },
  });
  return { reached, release };
}
