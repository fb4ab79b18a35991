import { setImmediate } from 'node:timers/promises';
import { expect, it } from 'vitest';
import { postGame } from '../../commands/shared/games.js';
import { ok } from '../../src/game/result.js';
import { english } from '../../src/text/translator.js';
import { askDaily, freshStore, HOME, NOON, red } from '../store/fixtures.js';
import { sqlite } from '../support/databases.js';

it('the wait for a player’s stored style is not on their attempt’s clock', async () => {
  const { store } = await freshStore(sqlite);
  const game = await askDaily(store, red, HOME);
  let now = 0;
  const slowStyle = setImmediate().then(() => {
    now += 500;
    return { display: 'words', isRepeat: true };
  });
  const request = { t: english, caller: red, placeId: HOME, at: NOON };
  const reply = await postGame(
    { store, now: () => now },
    request,
    Promise.resolve(ok(game)),
    slowStyle,
  );
  await reply.afterDelivery();
  expect(reply.message.embed.description).toContain(' holds ');
  expect((await store.games.find(game.id)).shownAt).toBe(NOON + 500);
});
