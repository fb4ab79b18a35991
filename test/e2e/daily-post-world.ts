// A world in which the daily post follows the test's clock at once.
import { PermissionFlagsBits } from 'discord-api-types/v10';
import { expect, onTestFinished } from 'vitest';
import { runBot } from '../../src/app/run.js';
import { readSettings } from '../../src/config.js';
import { inspect } from '../store/fixtures.js';
import { testLogger } from '../support/log.js';
import { goalOf, positionOf, press, run, shortestWay, textOf } from '../support/reading.js';
import { startWorld } from '../support/world.js';

export const QUICK = { postTickMs: 5, cardEditGapMs: 0, retryPauseMs: 1 };
export const POSTING = { method: 'POST', path: /^\/channels\// };

export async function startPostWorld({ timing = {}, ...options } = {}) {
  const world = await startWorld({ ...options, runOptions: { timing: { ...QUICK, ...timing } } });
  const { discord, clock, moderator } = world;
  const sql = await inspect(world.databaseUrl);
  const news = discord.addChannel({ name: 'news' });
  const posts = (channel = news) => discord.messages(channel.id);
  const schedules = () => sql.selectFrom('schedules').selectAll().execute();

  /** Until nothing is due and nothing is being sent. */
  async function settled() {
    const isBusy = ({ due_at }) =>
      due_at !== null && (due_at <= clock.now || due_at === clock.now + 45_000);
    await expect.poll(async () => (await schedules()).some(isBusy), { interval: 5 }).toBe(false);
  }

  /** Until no redraw is owed, due or under way. One statement, as a redraw moves between the tables. */
  async function cardsSettled() {
    const busy = sql
      .selectFrom('cards')
      .select('id')
      .where((row) => row('due_at', '<=', clock.now).or('busy_until', '=', clock.now + 30_000))
      .unionAll(sql.selectFrom('redraws').select('card_id as id'));
    await expect.poll(() => busy.execute(), { interval: 5 }).toEqual([]);
  }

  return {
    ...world,
    sql,
    news,
    posts,
    schedules,
    settled,
    cardsSettled,
    tries: () =>
      discord.requests.filter(({ method, path }) => method === 'POST' && POSTING.path.test(path)),
    latestText: () => textOf(posts().at(-1)),
    moderatorWith: (seat) =>
      discord.member({ name: 'Moderator', permissions: PermissionFlagsBits.ManageGuild, ...seat }),
    schedule: async (options = '', channel = '#news') =>
      textOf(await run(moderator, `/hanoi-admin schedule channel:${channel} ${options}`)),
    /** Sets the clock to a UTC time, and returns how many posts there then are in #news. */
    async postsAt(time) {
      clock.now = Date.parse(`${time}Z`);
      await settled();
      return posts().length;
    },
  };
}

/** Another process on the world's database and clock. */
export async function startSecondBot({ discord, databaseUrl, clock }, env = {}) {
  const stopping = new AbortController();
  const logins = discord.identifies.length;
  const settings = readSettings({
    DISCORD_TOKEN: discord.token,
    DISCORD_API_URL: discord.apiUrl,
    DATABASE_URL: databaseUrl,
    ...env,
  });
  const running = runBot(settings, {
    log: (await testLogger()).log,
    signal: stopping.signal,
    now: () => clock.now,
    timing: QUICK,
  });
  const stop = () => {
    stopping.abort();
    return running;
  };
  onTestFinished(stop);
  await expect.poll(() => discord.identifies.length).toBe(logins + 1);
  return { stop };
}

export async function start(member, post) {
  return (await member.press(post, 'Start the daily')).nextFollowUp();
}

/** With one wasted pair of moves for each detour. */
export function solve(member, board, detours = 0) {
  const way = shortestWay(positionOf(board), goalOf(board));
  const [from, to] = way[0].split(' → ');
  const wasted = new Array(detours).fill([way[0], `${to} → ${from}`]).flat();
  return press(member, board, ...wasted, ...way);
}

export async function solveDaily(member, detours = 0) {
  return solve(member, await run(member, '/hanoi daily'), detours);
}

export function timestamp(time) {
  return `<t:${Date.parse(`${time}Z`) / 1000}:R>`;
}
