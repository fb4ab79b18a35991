import { expect, it } from 'vitest';
import { CardEditor } from '../../../src/bot/cards/card-editor.js';
import { besideCard } from '../../../src/protocol/reply.js';
import { notice } from '../../../src/views/parts.js';
import { MINUTE } from '../../support/world.js';
import { EDIT, startDispatcher } from '../interactions/harness.js';

/** A card that has been pressed, and an editor such as another process would have. */
async function pressedCard(timing = {}) {
  let handle;
  const afterDelivery = async (given) => {
    handle = given;
  };
  const bot = await startDispatcher(
    {
      join: () => ({ ...besideCard(notice('board')), afterDelivery }),
    },
    { timing },
  );
  const { discord, log } = bot;
  await bot.one.pressId(bot.message, '1:join');
  await bot.settled('ok');
  const editor = new CardEditor({
    rest: bot.rest,
    applicationId: () => discord.applicationId,
    log,
  });
  return { ...bot, edit: (text) => editor.byToken(handle, notice(text)) };
}

it('edits the card with a press’s token, until that lapses', async () => {
  const { discord, clock, message, edit, warnings } = await pressedCard();
  expect(await edit('1 racer')).toBe('edited');
  clock.now += 16 * MINUTE;
  expect(await edit('2 racers')).toBe('token-dead');
  expect([discord.message(message.id).content, warnings()]).toEqual(['1 racer', []]);
});

it('gives up the token of a card that was deleted', async () => {
  const { discord, message, edit } = await pressedCard();
  discord.deleteMessage(message.id);
  expect(await edit('1 racer')).toBe('token-dead');
});

it.each([
  ['hangs', { hang: true }],
  ['asks for a long wait', { retryAfterSeconds: 60 }],
  ['keeps failing', { status: 502, times: 99 }],
  ['refuses the message', { code: 50035 }],
])('fails within its time when Discord %s', async (_, failure) => {
  const { discord, edit, warnings } = await pressedCard({ requestMs: 1000 });
  discord.failNext({ path: EDIT, ...failure });
  expect([await edit('1 racer'), warnings()]).toEqual(['failed', ['A card could not be redrawn']]);
});
