import { STANDINGS_INTERVAL_MS, type Standings, type StandingsRow } from '../../api.js';
import { byId, element, setText } from '../dom.js';
import type { LiveGame } from '../sync/live-game.js';
import { request } from '../sync/requests.js';
import { clockText, numberText, t } from '../text.js';

const TICK_MS = 250;

/** Shows a race's standings and its time left, until the race closes or `signal` aborts. */
export function watchStandings(game: LiveGame, signal: AbortSignal): void {
  const panel = byId('standings');
  panel.hidden = !game.state.isRace;
  if (panel.hidden) return;
  const path = `games/${game.state.id}/standings`;
  const [closes, list, turnout] = [element('span'), element('ol'), element('p')];
  panel.replaceChildren(element('h2', '', t('page-standings'), ' ', closes), list, turnout);
  // It may scroll, so the keyboard must reach it.
  list.tabIndex = 0;

  async function poll(): Promise<void> {
    const isLast = game.state.closesInMs === null;
    try {
      if (!document.hidden) show(await request<Standings | null>(path, undefined, game.token));
      if (isLast && !document.hidden) return;
    } catch {
      // The next poll tries again, and the live game reports what is wrong.
    }
    if (!signal.aborted) setTimeout(poll, STANDINGS_INTERVAL_MS);
    if (msLeft(game) === 0 && !signal.aborted) game.refresh();
  }

  function show(standings: Standings | null): void {
    if (!standings) return;
    list.replaceChildren(...standings.rows.map(rowElement));
    setText(turnout, standings.turnout);
  }

  function tick(): void {
    const left = msLeft(game);
    setText(closes, left ? t('page-closes', { time: clockText(left) }) : '');
  }

  const ticker = setInterval(tick, TICK_MS);
  signal.addEventListener('abort', () => clearInterval(ticker));
  tick();
  void poll();
}

function msLeft({ state, msSinceAnswer }: LiveGame): number | undefined {
  return state.closesInMs === null ? undefined : Math.max(0, state.closesInMs - msSinceAnswer);
}

function rowElement({ name, isYou, finish }: StandingsRow): HTMLElement {
  const score = finish && `${numberText(finish.moves)} · ${clockText(finish.durationMs, 1)}`;
  return element(
    'li',
    isYou ? 'you' : '',
    element('span', 'rank', finish ? numberText(finish.rank) : ''),
    element('bdi', '', name),
    element('span', '', score ?? '…'),
  );
}
