import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, it, vi } from 'vitest';
import { besideCard, post, privately, update } from '../../../src/protocol/reply.js';
import { notice } from '../../../src/views/parts.js';
import { CALLBACK, EDIT, FOLLOW_UP, seen, startDispatcher } from './harness.js';

const HASTY = { timing: { deferAfterMs: 10 } };
const slowly = (reply) => () => sleep(30, reply);
const secret = notice('secret');

/** An `afterDelivery` that returns each of these in turn. */
const redrawing = (...texts) =>
  vi.fn(async () => (texts.length > 0 ? notice(texts.shift()) : undefined));

it('defers a slow command, and keeps a private answer private', async () => {
  const { one } = await startDispatcher(
    {
      public: slowly(post(notice('open'), false)),
      private: slowly(post(secret, true)),
      refusal: slowly(post(secret, true)),
    },
    HASTY,
  );
  const answers = await Promise.all(
    ['public', 'private', 'refusal'].map((name) => one.command(`/test ${name}`)),
  );
  expect(answers.map(({ deferred }) => deferred)).toEqual([true, true, true]);
  expect(answers.map(({ message }) => seen(message))).toEqual([
    ['open', false],
    ['secret', true],
    ['Answered privately.', false],
  ]);
  expect(seen(await answers[2].nextFollowUp())).toEqual(['secret', true]);
});

it('turns the reply to a slow press into an edit or a follow-up', async () => {
  const { discord, one, message } = await startDispatcher(
    { update: slowly(update(notice('after'), secret)), post: slowly(post(secret, true)) },
    HASTY,
  );
  const [updated, posted] = await Promise.all(
    ['update', 'post'].map((name) => one.pressId(message, `1:${name}`)),
  );
  expect([updated.deferred, seen(await updated.nextFollowUp()), seen(posted.message)]).toEqual([
    true,
    ['secret', true],
    ['secret', true],
  ]);
  expect(discord.message(message.id)).toMatchObject({ content: 'after', components: [] });
});

it('apologises privately for a bug, and carries on', async () => {
  const { one } = await startDispatcher({
    bug: () => Promise.reject(new Error('a detail for the log')),
  });
  const { message } = await one.command('/test bug');
  expect(seen(message)).toEqual([expect.stringMatching(/^Sorry.*`[0-9a-f]{8}`/), true]);
  expect(message.content).not.toContain('detail');
  expect((await one.command('/test button')).message.content).toBe('before');
});

it('takes an answer that cannot be encoded for a bug, and not for a broken line', async () => {
  const { one, settled } = await startDispatcher({ bug: () => privately({ content: 1n }) });
  expect((await one.command('/test bug')).message.content).toContain('Sorry');
  await settled('error');
});

it('follows a public post with its private note', async () => {
  const { one } = await startDispatcher({
    both: () => ({ ...post(notice('open'), false), note: secret }),
  });
  const answer = await one.command('/test both');
  expect([seen(answer.message), seen(await answer.nextFollowUp())]).toEqual([
    ['open', false],
    ['secret', true],
  ]);
});

it('neither defers a failing autocomplete nor apologises for it', async () => {
  const suggest = () => {
    throw new Error('no zones');
  };
  const options = { zone: { definition: { type: 3, autocomplete: true }, read: String, suggest } };
  const slow = slowly(post(secret, false));
  const { one, settled, sent } = await startDispatcher({ slow }, { ...HASTY, options });
  one.suggest('/test button zone:ber').catch(() => {});
  await settled('error');
  // A deferral would have been sent before that of a later, slow command.
  await one.command('/test slow');
  expect(sent(CALLBACK)).toHaveLength(1);
});

describe('after delivery', () => {
  it.each([
    ['at once', (reply) => () => reply, '@original'],
    ['as a follow-up', slowly, expect.stringMatching(/^\d+$/)],
  ])('redraws the very message that was posted %s', async (_, handlerOf, messageId) => {
    const afterDelivery = redrawing('second', 'third');
    const reply = { ...post(notice('first'), false), afterDelivery };
    const { discord, one, message, settled } = await startDispatcher(
      { card: handlerOf(reply) },
      HASTY,
    );
    await one.pressId(message, '1:card');
    await settled('ok');
    expect(discord.messages().map(({ content }) => content)).toEqual(['before', 'third']);
    expect(afterDelivery.mock.calls).toEqual(
      new Array(3).fill([{ token: expect.any(String), messageId }]),
    );
  });

  it('only logs a hook that fails', async () => {
    const afterDelivery = () => Promise.reject(new Error('the database is down'));
    const { discord, one, settled, warnings } = await startDispatcher({
      board: () => ({ ...privately(secret), afterDelivery }),
    });
    await one.command('/test board');
    await settled('ok');
    expect(discord.requests).toHaveLength(1);
    expect(warnings()).toEqual(['An answer was delivered, but what follows it failed']);
  });

  it('runs the hook although the note is lost', async () => {
    const { discord, one, message, settled, sent } = await startDispatcher({
      move: () => ({ ...update(notice('old'), secret), afterDelivery: redrawing('new') }),
    });
    discord.failNext({ path: FOLLOW_UP, status: 500, times: 99 });
    await one.pressId(message, '1:move');
    await settled('ok');
    expect(discord.message(message.id).content).toBe('new');
    expect(sent(FOLLOW_UP)).toHaveLength(2);
  });

  it('puts right a redraw that landed without Discord saying so', async () => {
    const { discord, one, message, settled } = await startDispatcher({
      move: () => ({ ...update(notice('old')), afterDelivery: redrawing('new') }),
    });
    discord.failNext({ path: CALLBACK, drop: true, landed: true, times: 2 });
    await one.pressId(message, '1:move');
    await settled('undelivered');
    expect(discord.message(message.id).content).toBe('new');
  });
});

describe('a post that is not delivered', () => {
  it('is reported to its handler, and no other is', async () => {
    const hooks = { afterDelivery: redrawing(), onUndelivered: vi.fn() };
    const { discord, one, settled } = await startDispatcher({
      share: () => ({ ...post(notice('card'), false), ...hooks }),
    });
    const calls = () => Object.values(hooks).map(({ mock }) => mock.calls.length);
    discord.failNext({ path: CALLBACK, code: 10062 });
    one.command('/test share').catch(() => {});
    await settled('undelivered');
    expect(calls()).toEqual([0, 1]);
    await one.command('/test share');
    await settled('undelivered', 'ok');
    expect(calls()).toEqual([1, 1]);
  });

  it('is not repeated in public, where it might show twice', async () => {
    const { discord, one, message, settled } = await startDispatcher(
      { share: slowly(post(notice('card'), false)) },
      HASTY,
    );
    discord.failNext({ path: FOLLOW_UP, drop: true, landed: true });
    await one.pressId(message, '1:share');
    await settled('undelivered');
    expect(discord.messages().filter(({ content }) => content === 'card')).toHaveLength(1);
  });

  it('stays within the five follow-ups of a server without the bot', async () => {
    const { discord, one, message, settled, sent } = await startDispatcher({
      join: () => ({ ...besideCard(secret), note: secret }),
    });
    for (const failure of [{ drop: true }, { status: 500 }, { drop: true }, { status: 500 }]) {
      discord.failNext({ path: FOLLOW_UP, landed: true, ...failure });
    }
    discord.failNext({ path: FOLLOW_UP, landed: true, drop: true, times: 99 });
    await one.pressId(message, '1:join');
    await settled('undelivered');
    expect(sent(FOLLOW_UP).length).toBeLessThanOrEqual(5);
  });
});

it('answers a press on a card privately, and hands over the card’s handle', async () => {
  const afterDelivery = redrawing('redrawn');
  const { discord, one, message, settled, sent } = await startDispatcher({
    join: () => ({ ...besideCard(secret), afterDelivery }),
  });
  const answer = await one.pressId(message, '1:join');
  const board = await answer.nextFollowUp();
  await settled('ok');
  expect([answer.type, seen(board)]).toEqual([6, ['secret', true]]);
  expect(discord.messages().map(seen)).toEqual([
    ['before', false],
    ['redrawn', true],
  ]);
  const token = sent(EDIT)[0].path.split('/')[3];
  expect(afterDelivery).toHaveBeenCalledWith({ token, messageId: '@original' });
});
