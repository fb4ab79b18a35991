import { type Position, stacksOf, towerPeg } from '../../../solver/position.js';
import { Board } from '../board/board.js';
import { byId, element, icon, setVariables } from '../dom.js';
import { listText, t } from '../text.js';
import { pegNames } from './words.js';

/** A small picture of the goal. A tower needs none, since its peg has the flag. */
export class Goal {
  private readonly picture: Board | undefined;

  constructor(private readonly goal: Position) {
    const panel = byId('goal');
    panel.hidden = towerPeg(goal) !== undefined;
    if (panel.hidden) return;
    this.picture = new Board({ start: goal, isPicture: true });
    this.picture.element.setAttribute('role', 'img');
    setVariables(panel, { levels: Math.max(...stacksOf(goal).map((stack) => stack.length)) });
    panel.replaceChildren(element('h2', '', icon('flag'), t('page-goal')), this.picture.element);
  }

  mark(home: readonly number[]): void {
    const sentences = pegNames(this.goal);
    if (home.length > 0) sentences.push(t('page-home', { disks: listText(home) }));
    this.picture?.show({ position: this.goal, home });
    this.picture?.element.setAttribute('aria-label', sentences.join(' '));
  }
}
