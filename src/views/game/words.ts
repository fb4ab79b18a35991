// A game in play, for a screen reader: first what just happened, then each peg.
import type { PressEvent } from '../../buttons/press.js';
import type { Board } from '../../buttons/ui.js';
import { wrongPeg } from '../../game/game.js';
import { pegLetter } from '../../game/notation.js';
import type { Scene } from '../../protocol/attachment.js';
import { distanceBetween } from '../../solver/distance.js';
import { topDisk } from '../../solver/position.js';
import { rulesOf } from '../../solver/rules.js';
import type { Translator } from '../../text/translator.js';
import { boardWords } from '../board.js';
import { ruleText, sentences } from '../phrases.js';
import { hintReasonLine, questionLines, stakeLine, taskLine } from './status.js';

export function newsAndBoardWords(
  t: Translator,
  board: Board,
  scene: Scene,
  event?: PressEvent,
): string {
  const news = newsOf(t, board, scene, event);
  const wrong = wrongPeg(board.game);
  return sentences(
    t,
    ...news,
    boardWords(t, news.length > 0 ? { ...scene, moved: undefined } : scene),
    wrong !== undefined && t('status-wrong-peg', { peg: pegLetter(wrong) }),
  );
}

export function adviceWords(t: Translator, { game, ui }: Board): string {
  const { controls, lifted } = ui;
  const rules = rulesOf(game.start);
  return sentences(
    t,
    taskLine(t, game),
    rules !== 'classic' && t(`rule-${rules}`),
    controls === 'pick-and-place' &&
      t(lifted === null ? 'status-pick-and-place' : 'status-put-down'),
    stakeLine(t, game),
  );
}

/** Whatever happened other than a move or a lift, which the board tells itself. */
function newsOf(
  t: Translator,
  { game, ui }: Board,
  { position, arrow }: Scene,
  event?: PressEvent,
): (string | false)[] {
  if (event) return [eventWords(t, event)];
  if (ui.confirming) return questionLines(t, game, ui.confirming);
  if (!arrow || ui.lifted !== null) return [];
  const disk = topDisk(position, arrow.from) ?? 0;
  const pegs = { from: pegLetter(arrow.from), to: pegLetter(arrow.to) };
  return [
    t('words-hint', { disk, ...pegs }),
    hintReasonLine(t, game),
    t('words-to-go', { moves: distanceBetween(position, game.goal) }),
  ];
}

function eventWords(t: Translator, event: PressEvent): string {
  switch (event.kind) {
    case 'illegal':
      return sentences(t, t('words-illegal'), ruleText(t, event.rule));
    case 'undone':
      return t('words-undone', { disk: event.back.disk, peg: pegLetter(event.back.to) });
    case 'put-back':
      return t('words-put-back', { disk: event.disk, peg: pegLetter(event.peg) });
    case 'restarted':
      return t('words-restarted');
  }
}
