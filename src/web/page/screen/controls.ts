import type { Control } from '../../api.js';
import { button, byId, element, icon } from '../dom.js';
import type { LiveGame } from '../sync/live-game.js';
import { t } from '../text.js';

/** The buttons under the board: Undo and the like during a game, and its offers afterwards. */
export class Controls {
  private shown: string | undefined;

  constructor(private readonly game: LiveGame) {}

  update(): void {
    const { state, isOffline, isAtGoal, moveCount } = this.game;
    const row = byId('actions');
    // New buttons would lose the focus, and a press that is under way.
    const wanted = JSON.stringify(state.result?.offers ?? state.controls.map((it) => it.control));
    if (wanted !== this.shown) {
      this.shown = wanted;
      row.className = state.result ? 'offers' : 'controls';
      row.replaceChildren(...this.buttons());
      if (state.result) row.querySelector('button')?.focus();
    }
    for (const it of row.querySelectorAll('button')) {
      const hasNothingToDo = it.name === 'undo' && moveCount === 0;
      it.disabled = isOffline || hasNothingToDo || (isAtGoal && !state.result);
    }
  }

  private buttons(): HTMLElement[] {
    const { result, controls } = this.game.state;
    if (result) {
      return result.offers.map((offer, index) =>
        button(index === 0 ? 'main' : '', () => this.game.takeOffer(offer), offer.label),
      );
    }
    return controls.map(({ control }) => {
      const made = button('', () => this.press(control), icon(control), t(`control-${control}`));
      return Object.assign(made, { name: control });
    });
  }

  private press(control: Control): void {
    const { state, moveCount } = this.game;
    const confirm = state.controls.find((it) => it.control === control)?.confirm;
    if (confirm && moveCount >= confirm.fromMoves) this.askFirst(control, confirm.warning);
    else this.game.control(control);
  }

  private askFirst(control: Control, warning: string): void {
    const label = t(`control-${control}`);
    const dialog = element('dialog', '', element('p', '', warning));
    const goAhead = (): void => {
      dialog.close();
      this.game.control(control);
    };
    dialog.append(
      button('', () => dialog.close(), t('page-cancel')),
      button('main', goAhead, label),
    );
    dialog.setAttribute('aria-label', label);
    dialog.addEventListener('close', () => dialog.remove());
    document.body.append(dialog);
    dialog.showModal();
  }
}
