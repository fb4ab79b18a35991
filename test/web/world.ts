// The bot with its live board, and a client that makes the page's requests.
import { freePort } from '../../src/cli/free-port.js';
import { buttonsOf } from '../support/reading.js';
import { startWorld } from '../support/world.js';

export async function boardSettings() {
  const port = await freePort();
  return { PORT: String(port), PUBLIC_URL: `http://127.0.0.1:${port}` };
}

export async function startBoardWorld({ env = {}, ...options } = {}) {
  const settings = await boardSettings();
  const world = await startWorld({ ...options, env: { ...settings, ...env } });
  return { ...world, pageUrl: `${settings.PUBLIC_URL}/board/` };
}

/** Presses `Open board`, and returns the link that it answers with. */
export async function linkTo(member, board) {
  const answer = await (await member.press(board, 'Open board')).nextFollowUp();
  return buttonsOf(answer)[0].url;
}

export async function post(url, body, token = '') {
  const response = await fetch(url, {
    method: 'POST',
    headers: { authorization: `Bearer ${token}`, connection: 'close' },
    body: typeof body === 'string' ? body : JSON.stringify(body),
  });
  return { status: response.status, ...(await response.json()) };
}

export function useLink(link) {
  return post(new URL('api/visit', link), { code: new URL(link).hash.slice(1) });
}

export function movesOf(labels) {
  return labels.map((label) => ({ from: 'ABCD'.indexOf(label[0]), to: 'ABCD'.indexOf(label[4]) }));
}

/** A signed-in page that has opened the board's game. */
export async function visit(member, board) {
  const link = await linkTo(member, board);
  const { token, gameId } = await useLink(link);
  const page = {
    token,
    game: undefined,
    url: (route, id = page.game?.id ?? gameId) => new URL(`api/games/${id}/${route}`, link),
    async send(route, body = {}) {
      const answer = await post(page.url(route), body, token);
      page.game = answer.game ?? { ...page.game, version: answer.version ?? page.game?.version };
      return answer;
    },
    move: (...labels) => page.send('moves', { version: page.game.version, moves: movesOf(labels) }),
    control: (control) => page.send('control', { version: page.game.version, control }),
    take: (label) =>
      page.send('next', { offer: page.game.result.offers.find((each) => each.label === label).id }),
    async standings() {
      const headers = { authorization: `Bearer ${token}` };
      return (await fetch(page.url('standings'), { headers })).json();
    },
  };
  await page.send('open');
  return page;
}
