import type { DailyPosts } from '../../src/cards/daily-post.js';
import type { FetchProblem, ListFile } from '../../src/check/limits.js';
import type { Report, Task } from '../../src/check/report.js';
import type { Random } from '../../src/game/puzzles/starts.js';
import type { Result } from '../../src/game/result.js';
import type { CardFollower } from '../../src/protocol/card.js';
import type { Store } from '../../src/store/store.js';
import type { Translator } from '../../src/text/translator.js';
import type { SignIn } from '../../src/web/sign-in.js';

/** The dependencies of the commands. The current time comes with each request. */
export interface Services {
  readonly store: Store;
  readonly cards: CardFollower;
  readonly posts: DailyPosts;
  /** Only where the live board is served. */
  readonly signIn?: Pick<SignIn, 'createLink'> | undefined;
  readonly random: Random;
  /** For a shared message, which keeps the language of whoever began it. */
  translatorFor(locale: string | null): Translator;
  /** The host's clock, for measuring how long something took. */
  now(): number;
  newGameId(): string;
  /** Downloads a move list and checks it, off the main thread. */
  checkFile(file: ListFile, task: Task): Promise<Result<Report, FetchProblem>>;
  /** Checks a pasted move list, off the main thread. */
  checkPaste(text: string, task: Task): Promise<Report>;
}
