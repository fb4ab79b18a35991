import { afterMove } from '../../../game/rules.js';
import type { Position } from '../../../solver/position.js';
import type { GameResult, GameState, SlipState } from '../../api.js';
import type { Arrow } from '../board/arrows.js';
import { clamp } from '../board/layout.js';
import { button, byId, element, icon, setVariables } from '../dom.js';
import { numberText, t } from '../text.js';

/** A replay takes about this long, within the limits for one move. */
const REPLAY_MS = 12_000;
const MOVE_MS = { min: 50, max: 420 } as const;

type ShowStep = (position: Position, arrows: Arrow[], slip: SlipState | undefined) => void;

/** A slider through a finished game. A slip is marked at the position in which it was made. */
export class Review {
  private readonly positions: Position[];
  private readonly slider = element('input');
  private readonly counter = element('span', 'counter');
  private readonly playButton = button('round', () => this.togglePlay());
  private player: number | undefined;

  constructor(
    private readonly game: GameState,
    private readonly result: GameResult,
    signal: AbortSignal,
    private readonly showStep: ShowStep,
  ) {
    const { start, moves } = game;
    this.positions = [start];
    for (const move of moves) this.positions.push(afterMove(this.positions.at(-1) ?? start, move));
    Object.assign(this.slider, { type: 'range', max: moves.length });
    this.slider.setAttribute('aria-label', t('finish-review-button'));
    this.slider.addEventListener('input', () => this.stopAt(this.step));
    this.playButton.setAttribute('aria-label', t('review-replay-button'));
    signal.addEventListener('abort', () => clearInterval(this.player));

    const track = element('div', 'track', this.slider, ...this.slipMarks());
    byId('review').replaceChildren(this.playButton, track, this.counter, ...this.slipButton());
    byId('review').hidden = moves.length === 0;
    setVariables(this.counter, { digits: numberText(moves.length).length });
    this.stopAt(result.outcome === 'missed' ? moves.length - 1 : moves.length);
  }

  private get step(): number {
    return this.slider.valueAsNumber;
  }

  private slipMarks(): HTMLElement[] {
    return this.result.slips.map(({ number }) => {
      const mark = element('span', 'mark');
      setVariables(mark, { at: (number - 1) / this.game.moves.length });
      return mark;
    });
  }

  /** In a long game, a finger cannot hit one move on the slider. */
  private slipButton(): HTMLElement[] {
    const steps = this.result.slips.map(({ number }) => number - 1);
    const [first] = steps;
    if (first === undefined) return [];
    const goOn = (): void => this.stopAt(steps.find((step) => step > this.step) ?? first);
    const made = button('round', goOn, icon('next-slip'));
    made.title = t('page-next-slip');
    made.setAttribute('aria-label', made.title);
    return [made];
  }

  private togglePlay(): void {
    const last = this.game.moves.length;
    if (this.player === undefined) {
      this.goTo(this.step === last ? 0 : this.step);
      const advance = (): void =>
        this.step + 1 < last ? this.goTo(this.step + 1) : this.stopAt(last);
      this.player = setInterval(advance, clamp(REPLAY_MS / last, MOVE_MS.min, MOVE_MS.max));
      this.playButton.replaceChildren(icon('pause'));
      this.playButton.setAttribute('aria-pressed', 'true');
    } else this.stopAt(this.step);
  }

  private stopAt(step: number): void {
    clearInterval(this.player);
    this.player = undefined;
    this.playButton.replaceChildren(icon('play'));
    this.playButton.setAttribute('aria-pressed', 'false');
    this.goTo(
      step,
      this.result.slips.find(({ number }) => number === step + 1),
    );
  }

  private goTo(step: number, slip?: SlipState): void {
    const played = this.game.moves[step];
    const arrows: Arrow[] = [];
    if (slip && played) arrows.push({ ...played, kind: 'slip' });
    if (slip?.better) arrows.push({ ...slip.better.move, kind: 'hint' });
    this.slider.valueAsNumber = step;
    this.counter.textContent = numberText(step);
    setVariables(this.slider, { at: step / this.game.moves.length });
    this.showStep(this.positions[step] ?? this.game.start, arrows, slip);
  }
}
