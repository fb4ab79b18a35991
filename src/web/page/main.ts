import { BASE, GOAL, GOAL_GLOW, PEG, SLIP, shaded, WAYS } from '../../picture/colours.js';
import type { GameAnswer, GameState, VisitAnswer, WordingAnswer } from '../api.js';
import { byId, setVariables } from './dom.js';
import { GameScreen } from './screen/game-screen.js';
import { LiveGame, type Notice } from './sync/live-game.js';
import { FinalError, request, withRetries } from './sync/requests.js';
import { rememberVisit, signIn } from './sync/visit.js';
import { setWording, t } from './text.js';

async function start(): Promise<void> {
  const visit = await signIn().catch(async (error) => {
    await loadWording(navigator.languages);
    throw error;
  });
  // The wording comes first, since opening the game starts its clock.
  await loadWording([visit.locale]);
  const path = `games/${visit.gameId}/open`;
  const { game } = await withRetries(() => request<GameAnswer>(path, {}, visit.token));
  play(visit, game);
}

async function loadWording(languages: readonly string[]): Promise<void> {
  const query = new URLSearchParams({ languages: languages.join() });
  setWording(await withRetries(() => request<WordingAnswer>(`wording?${query}`)));
}

function play(visit: VisitAnswer, state: GameState): void {
  const game = new LiveGame(visit.token, state, { onChange, onError });
  byId('cover').hidden = true;
  byId('game').hidden = false;
  let screen = new GameScreen(game);

  function onChange(notice?: Notice): void {
    if (screen.gameId !== game.state.id) {
      rememberVisit({ ...visit, gameId: game.state.id });
      screen.close();
      screen = new GameScreen(game);
    }
    screen.update(notice);
  }

  function onError(error: unknown): void {
    screen.close();
    showError(error);
  }

  game.resume();
  addEventListener('focus', () => game.refresh());
  document.addEventListener('visibilitychange', () => {
    if (!document.hidden) game.refresh();
  });
}

function showError(error: unknown): void {
  if (!(error instanceof FinalError)) reportError(error);
  byId('game').hidden = true;
  byId('cover').hidden = false;
  byId('cover-title').textContent = t('help-title');
  byId('cover-text').textContent = t(error instanceof FinalError ? error.key : 'page-reload');
}

setVariables(document.documentElement, {
  base: BASE,
  'base-rim': shaded(BASE),
  goal: GOAL,
  'goal-rim': shaded(GOAL),
  'goal-glow': GOAL_GLOW,
  peg: PEG,
  slip: SLIP,
  ways: WAYS,
});
// A new link that opens in this tab differs only in its fragment, which loads nothing by itself.
addEventListener('hashchange', () => location.reload());
start().catch(showError);
