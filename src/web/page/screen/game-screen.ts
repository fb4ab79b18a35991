// One game on the page, from its first position to its result. It joins the board, which knows no
// rules, to the live game.
import { pegLetter } from '../../../game/notation.js';
import { judgeMove } from '../../../game/rules.js';
import {
  allowedSteps,
  homeDisks,
  legalMoves,
  type Move,
  type Peg,
  type Position,
  samePosition,
  topDisk,
  towerPeg,
} from '../../../solver/position.js';
import { isVariant } from '../../../solver/rules.js';
import type { GameResult } from '../../api.js';
import type { Arrow } from '../board/arrows.js';
import { Board } from '../board/board.js';
import { BoardInput, type InputListener } from '../board/input.js';
import { byId } from '../dom.js';
import type { LiveGame, Notice } from '../sync/live-game.js';
import { t } from '../text.js';
import { celebrate } from './celebration.js';
import { Controls } from './controls.js';
import { Goal } from './goal.js';
import { Header } from './header.js';
import { hideResult, showResult } from './result.js';
import { Review } from './review.js';
import { watchStandings } from './standings.js';
import { Status } from './status.js';
import { announce, brokenRuleText, pegNames } from './words.js';

export class GameScreen implements InputListener {
  readonly gameId: string;
  private readonly closing = new AbortController();
  private readonly board: Board;
  private readonly input: BoardInput;
  private readonly header: Header;
  private readonly goal: Goal;
  private readonly status: Status;
  private readonly controls: Controls;
  private readonly wasOver: boolean;
  private shown: Position;
  private review: Review | undefined;

  constructor(private readonly game: LiveGame) {
    const { id, start, goal, result } = game.state;
    const { signal } = this.closing;
    const ways = isVariant(start) ? allowedSteps(start) : [];
    this.gameId = id;
    this.wasOver = result !== undefined;
    this.shown = game.position;
    this.board = new Board({ start, goalPeg: towerPeg(goal), ways });
    this.input = new BoardInput(this.board, this);
    this.header = new Header(game, signal);
    this.goal = new Goal(goal);
    this.status = new Status(game);
    this.controls = new Controls(game);
    hideResult();
    watchStandings(game, signal);
    byId('board').replaceChildren(this.board.element);
    addEventListener('keydown', (event) => this.onKeyDown(event), { signal });
  }

  close(): void {
    this.closing.abort();
  }

  update(notice?: Notice): void {
    const { state, position, hint, canMove } = this.game;
    if (!canMove || !samePosition(position, this.shown)) this.status.clear();
    if (notice) this.status.notify(notice);
    this.header.update();
    this.controls.update();
    if (state.result && !this.review) this.finish(state.result);
    if (!this.review) this.show(position, hint ? [{ ...hint.move, kind: 'hint' }] : []);
    this.status.update();
  }

  onLift(peg: Peg): boolean {
    if (!this.game.canMove) return false;
    this.status.clear();
    const disk = topDisk(this.game.position, peg);
    if (disk) announce(t('board-lifted', { disk, peg: pegLetter(peg) }));
    else this.status.warn(t('rule-empty-peg', { peg: pegLetter(peg) }));
    return disk !== undefined;
  }

  onPutBack(peg: Peg): void {
    const disk = topDisk(this.game.position, peg) ?? 0;
    announce(t('words-put-back', { disk, peg: pegLetter(peg) }));
  }

  onMove(move: Move): void {
    if (!this.game.canMove) return;
    const verdict = judgeMove(this.game.position, move);
    if (verdict.ok) {
      this.game.move(move);
      announce(t('board-moved', { disk: verdict.value, to: pegLetter(move.to) }));
    } else {
      if (verdict.problem.kind === 'larger-on-smaller') this.board.shake(verdict.problem.onto);
      this.status.warn(brokenRuleText(verdict.problem));
    }
  }

  private onKeyDown(event: KeyboardEvent): void {
    if (!document.querySelector('dialog[open]')) this.input.onKeyDown(event);
  }

  private show(position: Position, arrows: readonly Arrow[]): void {
    const home = homeDisks(position, this.game.state.goal);
    this.shown = position;
    this.board.show({ position, home, arrows, allowed: legalMoves(position) });
    this.goal.mark(home);
    for (const [peg, name] of pegNames(position).entries()) {
      this.board.pegs[peg]?.setAttribute('aria-label', name);
    }
  }

  private finish(result: GameResult): void {
    this.board.setHold(undefined);
    showResult(result);
    this.review = new Review(
      this.game.state,
      result,
      this.closing.signal,
      (position, arrows, slip) => {
        this.show(position, arrows);
        this.status.showSlip(slip);
      },
    );
    if (result.outcome === 'won' && !this.wasOver) celebrate(this.board);
  }
}
