import { moveText, pegLetter } from '../../../game/notation.js';
import { towerPeg } from '../../../solver/position.js';
import { rulesOf } from '../../../solver/rules.js';
import type { SlipState } from '../../api.js';
import { button, byId, element } from '../dom.js';
import type { LiveGame, Notice } from '../sync/live-game.js';
import { t } from '../text.js';

/** A fast player's next move would take a notice away before it was read. */
const NOTICE_MS = 6_000;

interface Line {
  readonly tone: 'quiet' | 'advice' | 'warning';
  readonly lead?: string;
  readonly text: string;
}

/** The line under the board. It says one thing, the most urgent. */
export class Status {
  private warning: { readonly text: string; readonly until: number } | undefined;
  private slip: SlipState | undefined;
  private shown: string | undefined;

  constructor(private readonly game: LiveGame) {}

  /** Stays until the player does something else, and for at least `leastMs`. */
  warn(text: string, leastMs = 0): void {
    this.warning = { text, until: performance.now() + leastMs };
    this.update();
  }

  notify(notice: Notice): void {
    if (notice.kind === 'refused') this.warn(notice.text, NOTICE_MS);
    else
      this.warn(t(notice.kind === 'lapsed' ? 'notice-lapsed' : 'page-moved-elsewhere'), NOTICE_MS);
  }

  clear(): void {
    if (performance.now() >= (this.warning?.until ?? 0)) this.warning = undefined;
    this.update();
  }

  showSlip(slip: SlipState | undefined): void {
    if (slip) this.warning = undefined;
    this.slip = slip;
    this.update();
  }

  update(): void {
    const line = this.line();
    // A screen reader would say an equal line again.
    if (JSON.stringify(line) === this.shown) return;
    this.shown = JSON.stringify(line);
    const lead = line.lead ? [element('b', '', line.lead), ' '] : [];
    const text = element('span', '', ...lead, line.text);
    const retry = this.slip?.retry;
    if (retry)
      text.append(
        ' ',
        button('link', () => this.game.takeOffer(retry), retry.label),
      );
    byId('status').className = line.tone;
    byId('status').replaceChildren(text);
  }

  private line(): Line {
    const { state, moveCount, isOffline, hint } = this.game;
    if (this.warning) return { tone: 'warning', text: this.warning.text };
    if (isOffline) return { tone: 'advice', text: t('page-waiting') };
    if (this.slip) return slipLine(this.slip);
    if (state.result) return { tone: 'quiet', text: '' };
    if (hint) {
      const lead = t('status-hint', { move: moveText(hint.move) });
      return { tone: 'advice', lead, text: hint.reason };
    }
    const peg = towerPeg(state.goal);
    const goal =
      peg === undefined ? t('page-reach-goal') : t('status-goal', { peg: pegLetter(peg) });
    const rules = rulesOf(state.start);
    const ways = rules === 'classic' ? undefined : t(`status-${rules}`);
    if (moveCount > 0) return { tone: 'quiet', text: ways ?? goal };
    return { tone: 'quiet', lead: goal, text: ways ?? state.intro ?? t('page-how') };
  }
}

function slipLine({ number, better }: SlipState): Line {
  const sentences = [t('page-slip', { number })];
  if (better) sentences.push(t('review-better', { move: moveText(better.move) }));
  return { tone: 'advice', lead: sentences.join(' '), text: better?.reason ?? '' };
}
