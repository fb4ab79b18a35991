// Race cards and daily posts stay true, whatever fails. The world begins on 2031-03-12 at 12:00 UTC.
import { ChannelType } from 'discord-api-types/v10';
import { describe, expect, it } from 'vitest';
import { databases } from '../support/databases.js';
import { isPrivate, labelsOf, press, run, textOf } from '../support/reading.js';
import { DAY, MINUTE } from '../support/world.js';
import { solve, solveDaily, start, startPostWorld, startSecondBot } from './daily-post-world.js';

const EDIT = { method: 'PATCH', path: /^\/channels\// };
const GAP = { cardEditGapMs: 100 };

const forget = async (member) =>
  press(member, await run(member, '/hanoi forget'), 'Delete my data');
const beside = async (member, card, label) => (await member.press(card, label)).nextFollowUp();
const race = async (member, card, detours = 0) =>
  solve(member, await beside(member, card, 'Race'), detours);

/** `after` moves the clock, and returns how many edits have been tried through a channel. */
async function startCardWorld(options) {
  const world = await startPostWorld(options);
  const { discord, clock, cardsSettled } = world;
  const isEdit = ({ method, path }) => method === EDIT.method && EDIT.path.test(path);
  return {
    ...world,
    current: ({ id }) => discord.message(id),
    async after(ms) {
      await cardsSettled();
      clock.now += ms;
      await cardsSettled();
      return discord.requests.filter(isEdit).length;
    },
  };
}

describe.each(databases)('a redraw that is owed, in $name', (database) => {
  it('is tried ever less often through an outage and a restart, until it lands', async () => {
    const world = await startCardWorld({ database, timing: GAP });
    await solveDaily(world.one);
    await world.schedule();
    expect(await world.after(MINUTE)).toBe(0);
    world.discord.failNext({ ...EDIT, status: 503, times: 4 });
    await forget(world.one);
    const tries = [];
    for (const ms of [0, 100, 199, 1, 399, 1]) tries.push(await world.after(ms));
    expect(tries).toEqual([1, 2, 2, 3, 3, 4]);
    expect(world.latestText()).toContain('Player One');
    await world.restart();
    expect(await world.after(800)).toBe(5);
    expect(world.latestText()).not.toContain('Player One');
  });

  it('is stored with its change, so that it needs no more of the process', async () => {
    // With this gap the process never gets as far as looking at the cards.
    const timing = { cardEditGapMs: 600_000 };
    const world = await startCardWorld({ database, timing });
    const { one, two, moderator } = world;
    await solveDaily(one);
    await world.schedule();
    await solveDaily(two);
    const owed = () => world.sql.selectFrom('redraws').selectAll().execute();
    expect(await owed()).toHaveLength(1);
    await forget(one);
    await run(moderator, `/hanoi-admin remove player:<@${two.id}>`);
    await run(moderator, `/hanoi-admin restore player:<@${two.id}>`);
    expect(await owed()).toHaveLength(4);
    await world.stop();
    await startSecondBot(world);
    await expect.poll(world.latestText).toContain('1 player**\nPlayer Two');
  });

  it('takes a forgotten name off last week’s posts and races too', async () => {
    const world = await startCardWorld({ database });
    const card = await run(world.two, '/hanoi race disks:3');
    await race(world.one, card);
    await solveDaily(world.one);
    await world.schedule();
    await world.after(0);
    for (const day of [13, 18]) await world.postsAt(`2031-03-${day}T09:00`);
    await world.after(0);
    const naming = () =>
      [...world.posts(), world.current(card)].filter((it) => textOf(it).includes('Player One'));
    expect(naming()).toHaveLength(4);
    await forget(world.one);
    await expect.poll(naming).toEqual([]);
  });
});

describe('a card that Discord refuses', () => {
  it('waits as long as Retry-After says, whatever changes', async () => {
    const world = await startCardWorld();
    await world.schedule();
    world.discord.failNext({ ...EDIT, retryAfterSeconds: 3600 });
    await solveDaily(world.one);
    expect(await world.after(59 * MINUTE)).toBe(1);
    await solve(world.two, await start(world.two, world.posts()[0]));
    await world.restart();
    expect(await world.after(MINUTE - 1)).toBe(1);
    expect(world.latestText()).toContain('Be the first');
    await world.after(1000);
    expect(world.latestText()).toContain('2 players');
  });

  it.each([
    ['AutoMod', 200000],
    ['an archived thread', 50083],
    ['no access', 50001],
    ['a deleted message', 10008],
  ])('for %s is not sent again until it changes', async (_, code) => {
    const world = await startCardWorld();
    await world.schedule();
    world.discord.failNext({ ...EDIT, code });
    await solveDaily(world.one);
    expect(await world.after(60 * MINUTE)).toBe(1);
    // This owes a redraw that looks the same.
    await run(world.one, '/hanoi daily');
    await world.restart();
    expect(await world.after(60 * MINUTE)).toBe(1);
    await solveDaily(world.two);
    expect(await world.after(0)).toBe(2);
    expect(world.latestText()).toContain('2 players');
  });

  it('is not sent again by its token either', async () => {
    const world = await startCardWorld();
    const path = /^\/webhooks\/.*original/;
    world.discord.failNext({ method: 'PATCH', path, code: 200000, times: 99 });
    await run(world.one, '/hanoi race');
    const tries = () => world.discord.requests.filter((request) => path.test(request.path));
    await expect.poll(tries).toHaveLength(1);
    await world.after(5 * MINUTE);
    expect(tries()).toHaveLength(1);
  });
});

describe.each(databases)('a long race in $name', (database) => {
  it('ends with the right winner, and follows a removal, after every token has lapsed', async () => {
    const world = await startCardWorld({ database });
    const { one, two, moderator, current } = world;
    const card = await run(one, '/hanoi race disks:3 minutes:30');
    await race(one, card, 1);
    const board = await beside(two, card, 'Race');
    await world.after(20 * MINUTE);
    expect(textOf(current(card))).not.toContain('As of');
    await solve(two, board);
    await world.after(10 * MINUTE);
    expect(textOf(current(card))).toContain('**Player Two** wins!');
    await world.after(DAY);
    await run(moderator, `/hanoi-admin remove player:<@${two.id}>`);
    await expect.poll(() => textOf(current(card))).toMatch(/^(?!.*Two).*One\*\* wins/s);
    expect(await world.sql.selectFrom('cards').select('token').execute()).toEqual([
      { token: null },
    ]);
  });

  it('is closed by the new process, if the old one began it during a deploy', async () => {
    const world = await startCardWorld({ database });
    // The stand-in gives interactions to the process that logged in last.
    const old = await startSecondBot(world);
    const card = await run(world.one, '/hanoi race');
    await expect
      .poll(() => world.discord.requests.some(({ method }) => method === 'PATCH'))
      .toBe(true);
    await old.stop();
    // The last release stored no channel.
    await world.sql
      .updateTable('cards')
      .set({ channel_id: null, channel_message_id: null })
      .execute();
    await world.after(10 * MINUTE);
    expect(textOf(world.current(card))).toContain('Race over');
  });
});

it('dates a long race’s card where the bot cannot edit it, and updates it at a press', async () => {
  const world = await startCardWorld({ standIn: { userInstalls: true } });
  const { discord, clock, current } = world;
  const place = { groupDm: '100000000000000555', install: 'user' };
  const [host, guest] = ['Host', 'Guest'].map((name) => discord.member({ name, ...place }));
  const short = await run(host, '/hanoi race disks:3 minutes:14');
  const card = await run(host, '/hanoi race disks:3 minutes:30');
  const asOf = () => `As of <t:${clock.now / 1000}:t>. Press any button to update.`;
  await expect.poll(() => textOf(current(card))).toContain(asOf());
  expect(textOf(current(short))).not.toContain('As of');

  const board = await beside(host, card, 'Race');
  await world.after(20 * MINUTE);
  await solve(host, board);
  await world.after(0);
  expect(textOf(current(card))).toContain('Racing: Host');
  expect(textOf(await beside(guest, current(card), 'All results'))).toContain('1.** Host');
  await world.after(0);
  // That press's token outlasts the race.
  await expect.poll(() => textOf(current(card))).toMatch(/^(?!.*As of).*1\.\*\* Host/s);
  await world.after(10 * MINUTE);
  expect(textOf(current(card))).toContain('**Host** wins');
});

it('shows those below tenth under All results, beginning at the presser’s page', async () => {
  const world = await startCardWorld();
  const { discord, one, clock, current } = world;
  const card = await run(one, '/hanoi race disks:3 start:tower');
  const racers = Array.from({ length: 16 }, (_, at) => discord.member({ name: `Racer ${at + 1}` }));
  for (const racer of racers) {
    await race(racer, card);
    clock.now += 1000;
    if (racer !== racers[9]) continue;
    await world.after(0);
    expect(labelsOf(current(card))).toEqual(['Race']);
  }
  await world.after(10 * MINUTE);
  expect(textOf(current(card))).not.toContain('Racer 11');
  const own = await beside(racers[15], current(card), 'All results');
  expect([isPrivate(own), textOf(own).match(/Racer \d+/g)]).toEqual([true, ['Racer 16']]);
  const first = await press(racers[15], own, 'Previous');
  expect(textOf(first).match(/Racer \d+/g)).toEqual(racers.slice(0, 15).map(({ name }) => name));
  expect(textOf(await beside(one, current(card), 'All results'))).toBe(textOf(first));
});

describe('the daily post', () => {
  it('keeps its role mention when it is edited by either route', async () => {
    const world = await startCardWorld();
    const { discord } = world;
    const fans = discord.addRole({ name: 'Fans' });
    await world.schedule('role:@Fans');
    await solveDaily(world.one);
    await world.after(0);
    await solve(world.two, await start(world.two, world.posts()[0]));
    await expect.poll(world.latestText).toContain('2 players');
    const edits = discord.requests.filter(({ method, body }) => method === 'PATCH' && body.content);
    expect(new Set(edits.map(({ path }) => path.split('/')[1]))).toEqual(
      new Set(['channels', 'webhooks']),
    );
    for (const { body } of edits) expect(body.allowed_mentions.roles).toEqual([fans.id]);
    expect(discord.pings).toHaveLength(1);
  });

  it('counts yesterday’s turnout by one rule, through a late attempt and a reset', async () => {
    const world = await startCardWorld();
    const { one, two, moderator } = world;
    await world.schedule();
    await solveDaily(one);
    await run(two, '/hanoi daily');
    await world.postsAt('2031-03-13T09:00');
    const expectTurnout = async () => {
      await world.after(0);
      expect(world.latestText()).toContain('1 of 2 solved it');
    };
    const late = await run(moderator, '/hanoi daily day:yesterday');
    await solveDaily(one);
    await expectTurnout();
    await solve(moderator, late);
    await expectTurnout();
    await press(moderator, await run(moderator, '/hanoi-admin reset'), 'Reset the boards');
    await expectTurnout();
    expect(world.latestText()).not.toContain('Player One');
  });

  it('says neither today nor yesterday when it is redrawn on a later day', async () => {
    const world = await startCardWorld();
    await solveDaily(world.one);
    await world.postsAt('2031-03-13T12:00');
    await world.schedule();
    const board = await run(world.one, '/hanoi daily');
    await world.postsAt('2031-03-14T09:00');
    await solve(world.one, board);
    const older = () => textOf(world.posts()[0]);
    await expect.poll(older).toMatch(/Solved by 1 player.*\*\*2031-03-12\*\* · 1 of 1/s);
    expect(older()).not.toMatch(/today|yesterday/i);
  });

  it('is made again by schedule if it, or its channel, was deleted', async () => {
    const world = await startCardWorld();
    const { discord, news } = world;
    await world.schedule();
    const before = world.latestText();
    expect(await world.schedule()).toContain('already in');
    expect(world.latestText()).toBe(before);

    discord.deleteMessage(world.posts()[0].id);
    await world.after(1000);
    expect(await world.schedule()).toContain('is there now');
    expect(world.posts()).toHaveLength(1);

    discord.deleteChannel(news.id);
    const thread = discord.addChannel({ name: 'games', type: ChannelType.PublicThread });
    await world.after(1000);
    expect(await world.schedule('', '#games')).toContain('is there now');
    await solveDaily(world.one);
    await expect.poll(() => world.posts(thread).map(textOf).join()).toContain('Player One');
  });
});
