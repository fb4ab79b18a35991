// Wires the live board to the store, and to the message in Discord from which it was opened.
import { RequestMethod, Routes } from 'discord.js';
import type { Hono } from 'hono';
import type { Logger } from 'pino';
import { messageJson, rendered } from '../bot/rest/message-body.js';
import { type Rest, SAFE_TO_REPEAT } from '../bot/rest/rest.js';
import type { Game } from '../game/game.js';
import type { Renderer } from '../protocol/attachment.js';
import { TOKEN_LIFE_MS } from '../protocol/limits.js';
import { gameView } from '../views/game/game.js';
import type { WebServices } from '../web/game-requests.js';
import { PAGE_PATH, SignIn } from '../web/sign-in.js';

const EDIT_WITHIN_MS = 10_000;

interface Dependencies {
  readonly services: Omit<WebServices, 'onFinish'>;
  readonly rest: Rest;
  readonly render: Renderer;
  readonly log: Logger;
}

export class LiveBoard {
  readonly signIn: SignIn;
  readonly #dependencies: Dependencies;
  readonly #edits = new Set<Promise<unknown>>();

  constructor(publicUrl: string, dependencies: Dependencies) {
    this.signIn = new SignIn(dependencies.services.store.visits, publicUrl);
    this.#dependencies = dependencies;
  }

  async mountOn(app: Hono): Promise<Hono> {
    // Its libraries take memory that a bot without the live board can spare.
    const { boardRoutes } = await import('../web/routes.js');
    const { services, log } = this.#dependencies;
    const onFinish = (game: Game): void => {
      // The message catches up at its next press, so a failure loses nothing.
      const edit = this.#showFinish(game)
        .catch((err: unknown) => log.info({ err }, 'A finish could not be shown in Discord'))
        .finally(() => this.#edits.delete(edit));
      this.#edits.add(edit);
    };
    return app.route(`/${PAGE_PATH}`, boardRoutes({ ...services, onFinish }, this.signIn, log));
  }

  async stop(): Promise<void> {
    await Promise.all(this.#edits);
  }

  async #showFinish(game: Game): Promise<void> {
    const { services, rest, render } = this.#dependencies;
    const { visits, games } = services.store;
    const at = services.now();
    const press = await visits.latestPress(game.owner?.id ?? '', game.id, at - TOKEN_LIFE_MS);
    const board = press && (await games.boards.find(game.id, press.visit.placeId));
    if (!press || !board) return;

    const t = services.translatorFor(press.visit.locale);
    const finish = gameView(t, { ...board, game }, { ...press.visit, at });
    const { message, file } = await rendered(finish, render);
    const route = Routes.webhookMessage(press.visit.applicationId, press.messageToken, '@original');
    await rest.send(
      { method: RequestMethod.Patch, route, json: messageJson(message), file, auth: 'interaction' },
      SAFE_TO_REPEAT,
      performance.now() + EDIT_WITHIN_MS,
    );
  }
}
