// The page's copy of a game: what the server last said, and the moves made since. It sends one
// request at a time, and the server's answer always wins.
import { afterMove } from '../../../game/rules.js';
import { type Move, type Position, samePosition } from '../../../solver/position.js';
import {
  type Advice,
  type Control,
  type ControlRequest,
  type GameAnswer,
  type GameState,
  MAX_MOVES_PER_BATCH,
  type MovesRequest,
  type MovesSaved,
  type NextRequest,
  type Offer,
} from '../../api.js';
import { loadQueue, type Queue, queueAfter, saveQueue, stillUnsaved } from './queue.js';
import { request, withRetries } from './requests.js';

/** Why the game is not as the player left it. */
export type Notice =
  | { readonly kind: 'refused'; readonly text: string }
  | { readonly kind: 'lapsed' | 'moved-elsewhere' };

export interface GameListener {
  onChange(notice?: Notice): void;
  /** Nothing more will be sent. */
  onError(error: unknown): void;
}

/** A request that only the server can carry out, unlike a move. */
type Action = { readonly control: Control } | NextRequest;

export class LiveGame {
  /** With the saved moves only. */
  state: GameState;
  /** After the unsaved moves too. */
  position: Position;
  isOffline = false;
  /** When `state` gave its durations, by `performance.now()`. */
  private answeredAt = performance.now();
  private queue: Queue;
  private actions: Action[] = [];
  private isStale = false;
  private isSending = false;

  /** Call `resume` once the listener is ready. */
  constructor(
    readonly token: string,
    state: GameState,
    private readonly listener: GameListener,
  ) {
    this.state = state;
    this.position = state.moves.reduce(afterMove, state.start);
    this.queue = loadQueue(state.id) ?? queueAfter(state, []);
  }

  /** Takes up the moves that an earlier page left unsaved. */
  resume(): void {
    this.listener.onChange(this.adopt({ game: this.state }));
    void this.sendAll();
  }

  get moveCount(): number {
    return this.state.moves.length + this.queue.moves.length;
  }

  get isSaved(): boolean {
    return this.queue.moves.length === 0 && this.actions.length === 0;
  }

  get isAtGoal(): boolean {
    return samePosition(this.position, this.state.goal);
  }

  /** An action may change the position, so moves wait for its answer. */
  get canMove(): boolean {
    return !this.state.result && !this.isAtGoal && this.actions.length === 0;
  }

  /** A hint lasts until the next move. */
  get hint(): Advice | undefined {
    return this.queue.moves.length === 0 ? this.state.hint : undefined;
  }

  get msSinceAnswer(): number {
    return performance.now() - this.answeredAt;
  }

  /** The move must be legal. */
  move({ from, to }: Move): void {
    this.position = afterMove(this.position, { from, to });
    this.setQueue([...this.queue.moves, { from, to }]);
    this.listener.onChange();
    void this.sendAll();
  }

  control(control: Control): void {
    this.act({ control });
  }

  takeOffer({ id }: Offer): void {
    if (this.actions.length === 0) this.act({ offer: id });
  }

  /** Asks for the game again, since it may have changed in Discord or in another tab. */
  refresh(): void {
    this.isStale = true;
    void this.sendAll();
  }

  private act(action: Action): void {
    if (this.isOffline) return;
    this.actions.push(action);
    this.listener.onChange();
    void this.sendAll();
  }

  private async sendAll(): Promise<void> {
    if (this.isSending) return;
    this.isSending = true;
    try {
      while (!this.isSaved || this.isStale) {
        const answer = await withRetries(
          () => this.sendNext(),
          () => this.goOffline(),
        );
        this.isOffline = false;
        this.listener.onChange(answer && this.adopt(answer));
      }
      this.isSending = false;
    } catch (error) {
      this.listener.onError(error);
    }
  }

  /** Actions are dropped so that play can go on. The next answer shows whether one arrived. */
  private goOffline(): void {
    this.isOffline = true;
    this.isStale = true;
    this.actions = [];
    this.listener.onChange();
  }

  private async sendNext(): Promise<GameAnswer | undefined> {
    if (this.queue.moves.length > 0) return this.sendMoves();
    const [action] = this.actions;
    if (action)
      return 'offer' in action ? this.sendOffer(action) : this.sendControl(action.control);
    this.isStale = false;
    return this.post('open', {});
  }

  private async sendOffer(body: NextRequest): Promise<GameAnswer> {
    const answer = await this.post<GameAnswer>('next', body);
    this.actions.shift();
    this.queue = loadQueue(answer.game.id) ?? queueAfter(answer.game, []);
    return answer;
  }

  private async sendControl(control: Control): Promise<GameAnswer> {
    const { version, moves } = this.state;
    const body: ControlRequest = { version, control };
    const { game, refusal } = await this.post<GameAnswer>('control', body);
    this.actions.shift();
    // A change that the player asked for must not be reported as one from elsewhere.
    const wasOvertaken = game.version > version + 1 || game.moves.length > moves.length;
    if (!wasOvertaken) this.queue = queueAfter(game, []);
    return { game, refusal };
  }

  private async sendMoves(): Promise<GameAnswer | undefined> {
    const moves = this.queue.moves.slice(0, MAX_MOVES_PER_BATCH);
    const body: MovesRequest = { version: this.queue.version, moves };
    const answer = await this.post<MovesSaved | GameAnswer>('moves', body);
    if ('game' in answer) return answer;
    const saved = [...this.state.moves, ...moves];
    this.state = { ...this.state, version: answer.version, moves: saved, hint: undefined };
    this.setQueue(this.queue.moves.slice(moves.length));
    return undefined;
  }

  private post<Answer>(route: string, body: object): Promise<Answer> {
    return request(`games/${this.state.id}/${route}`, body, this.token);
  }

  private adopt({ game, refusal }: GameAnswer): Notice | undefined {
    const { queue, position } = this;
    const unsaved = stillUnsaved(queue, game);
    this.state = game;
    this.answeredAt = performance.now();
    this.setQueue(game.result || refusal ? [] : (unsaved ?? []));
    this.position = [...game.moves, ...this.queue.moves].reduce(afterMove, game.start);

    if (refusal) return { kind: 'refused', text: refusal };
    if (queue.isCounted && !game.isCounted && game.isPractice) return { kind: 'lapsed' };
    if (unsaved || (queue.moves.length === 0 && samePosition(position, this.position))) return;
    // They were meant for a position that is gone.
    this.actions = [];
    return { kind: 'moved-elsewhere' };
  }

  private setQueue(moves: readonly Move[]): void {
    const previous = this.queue;
    this.queue = queueAfter(this.state, moves);
    saveQueue(this.state.id, this.queue, previous);
  }
}
