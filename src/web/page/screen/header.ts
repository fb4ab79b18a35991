import { byId, element, setText } from '../dom.js';
import type { LiveGame } from '../sync/live-game.js';
import { clockText, numberText, richText, t } from '../text.js';

const SAVING_STATES = ['saved', 'saving', 'offline'] as const;
const TICK_MS = 200;
/** `Saved` waits for a pause this long, or it would flicker with every move. */
const SAVED_DELAY_MS = 300;

/** The title, the score, the clock and whether the moves are saved. */
export class Header {
  private savedTimer: number | undefined;

  constructor(
    private readonly game: LiveGame,
    signal: AbortSignal,
  ) {
    const ticker = setInterval(() => this.showClock(), TICK_MS);
    signal.addEventListener('abort', () => {
      clearInterval(ticker);
      clearTimeout(this.savedTimer);
    });
    byId('saved').dataset.labels = SAVING_STATES.map((it) => t(`page-${it}`)).join('\n');
    if (game.isSaved) showSaving('saved');
  }

  update(): void {
    const { state, moveCount, isSaved, isOffline } = this.game;
    const figure = (value: number): HTMLElement => element('b', '', numberText(value));
    document.title = state.title;
    setText(byId('title'), state.title);
    byId('moves').replaceChildren(...richText('page-moves', { moves: figure(moveCount) }));
    byId('fewest').replaceChildren(...richText('page-fewest', { fewest: figure(state.fewest) }));
    setText(byId('practice'), t('page-practice'));
    byId('practice').hidden = !state.isPractice;
    this.showClock();

    clearTimeout(this.savedTimer);
    if (isOffline) showSaving('offline');
    else if (!isSaved) showSaving('saving');
    else if (state.result) showSaving('saved');
    else this.savedTimer = setTimeout(() => showSaving('saved'), SAVED_DELAY_MS);
  }

  private showClock(): void {
    const { elapsedMs, result } = this.game.state;
    if (elapsedMs === null) setText(byId('clock'), '');
    else if (result) setText(byId('clock'), clockText(elapsedMs, 1));
    else setText(byId('clock'), clockText(elapsedMs + this.game.msSinceAnswer));
  }
}

function showSaving(state: (typeof SAVING_STATES)[number]): void {
  byId('saved').className = state;
  setText(byId('saved'), t(`page-${state}`));
}
