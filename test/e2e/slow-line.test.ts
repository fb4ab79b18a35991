// Lines that are slow or break, at a smaller scale of sizes and times.
import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { isPrivate, positionOf, press, run, textOf, towerMoves } from '../support/reading.js';
import { DAY, startWorld } from '../support/world.js';

const CALLBACK = /\/callback$/;
const EDIT = /\/messages\//;
const AFTER_ONE_MOVE = 'A: 3 2; B: -; C: 1';

async function startWith(timing = {}, standIn = {}) {
  const world = await startWorld({
    standIn,
    runOptions: { timing: { retryPauseMs: 1, ...timing } },
  });
  const { discord, logs } = world;
  return {
    ...world,
    sent: (route) => discord.requests.filter(({ path }) => route.test(path)),
    warnings: () => logs.filter(({ level }) => level >= 40).map(({ msg }) => msg),
    outcomes: (name) => logs.flatMap(({ command, outcome }) => (command === name && outcome) || []),
  };
}

describe('on a slow uplink', () => {
  it('ten downloads arrive once each, while moves are answered', async () => {
    const { discord, one, sent, warnings } = await startWith();
    const list = await run(one, '/hanoi moves disks:12');
    const board = await run(one, '/hanoi play');
    discord.line.bytesASecond = 600_000;
    const before = discord.line.carriedBytes;
    const members = Array.from({ length: 10 }, (_, index) => discord.member({ name: `M${index}` }));
    const downloads = members.map((member) => member.press(list, 'Download'));

    await Promise.race(downloads);
    expect(positionOf(await press(one, board, 'A → C'))).toBe(AFTER_ONE_MOVE);
    expect(sent(EDIT).length).toBeLessThan(10);

    const answers = await Promise.all(downloads);
    const files = answers.map(({ message }) => discord.files(message)[0].bytes);
    const lastMove = towerMoves(12).at(-1);
    for (const [index, { type, message }] of answers.entries()) {
      expect([type, isPrivate(message)]).toEqual([5, true]);
      expect(String(files[index]).trimEnd()).toMatch(new RegExp(`4095\\..*${lastMove}$`));
    }
    expect(discord.line.carriedBytes - before).toBeLessThan(11 * files[0].length);
    expect([sent(EDIT).length, warnings()]).toEqual([10, []]);
  });

  it('a file may take far longer than any small request', async () => {
    const { discord, one } = await startWith({ requestMs: 400 });
    const list = await run(one, '/hanoi moves disks:12');
    discord.line.bytesASecond = 120_000;
    expect((await press(one, list, 'Download')).attachments).toHaveLength(1);
  });

  it('a file that cannot arrive in time is sent once, and the member is told', async () => {
    const { discord, one, sent, outcomes, logs } = await startWith({ uploadWithinMs: 500 });
    const list = await run(one, '/hanoi moves disks:12');
    discord.line.bytesASecond = 20_000;
    const told = await press(one, list, 'Download');
    expect([isPrivate(told), told.content, told.attachments]).toEqual([
      true,
      expect.stringContaining('could not be sent'),
      [],
    ]);
    await expect.poll(() => outcomes('button moves')).toEqual(['undelivered']);
    expect(JSON.stringify(logs)).not.toContain(sent(EDIT)[0].path.split('/')[3]);
    expect(discord.line.connections).toBeLessThanOrEqual(5);
  });

  it('pictures are deferred for as long as the line is slow', async () => {
    const { discord, one, outcomes } = await startWith({ slowRequestMs: 400, slowLineMs: 300 });
    const board = await run(one, '/hanoi play');
    discord.failNext({ path: CALLBACK, until: sleep(600) });
    const first = await press(one, board, 'A → C');
    await expect.poll(() => outcomes('button move'), { interval: 1 }).toHaveLength(1);
    const second = await one.press(first, 'A → B');
    expect([second.deferred, positionOf(second.message)]).toEqual([true, 'A: 3; B: 2; C: 1']);
    // Disk 1 can move back and forth for as long as it takes.
    let latest = second;
    for (let step = 0; latest.deferred; step++) {
      latest = await one.press(latest.message, step % 2 === 0 ? 'C → B' : 'B → C');
    }
    expect(discord.files(latest.message)).toHaveLength(1);
  });

  it('a GIF is always deferred, also when it is ready', async () => {
    const { discord, one } = await startWith();
    for (const _ of ['drawn', 'cached']) {
      const { deferred, message } = await one.command('/hanoi watch disks:2');
      expect([deferred, isPrivate(message), discord.files(message).length]).toEqual([
        true,
        false,
        1,
      ]);
    }
  });
});

describe('a connection that closes', () => {
  it.each([
    ['before', false],
    ['after', true],
  ])('%s the callback has landed is tried again, and the move shows once', async (_, landed) => {
    const { discord, one, sent, warnings, outcomes } = await startWith();
    const board = await run(one, '/hanoi play');
    discord.failNext({ path: CALLBACK, drop: true, landed });
    expect(positionOf(await press(one, board, 'A → C'))).toBe(AFTER_ONE_MOVE);
    await expect.poll(() => outcomes('button move')).toEqual(['ok']);
    expect([sent(CALLBACK).length, discord.messages().length, warnings()]).toEqual([3, 1, []]);
  });

  it('every time is tried again only once', async () => {
    const { discord, one, sent, outcomes } = await startWith();
    discord.failNext({ path: CALLBACK, drop: true, times: 99 });
    one.command('/hanoi count disks:3').catch(() => {});
    await expect.poll(() => outcomes('hanoi count')).toEqual(['undelivered']);
    expect(sent(CALLBACK)).toHaveLength(2);
  });

  it.each([
    ['the file', { path: EDIT, drop: true }, 'Tower of Hanoi'],
    ['the file twice', { path: EDIT, drop: true, times: 2 }, 'could not be sent'],
    ['a deferral twice', { path: CALLBACK, drop: true, landed: true, times: 2 }, 'Tower of Hanoi'],
  ])('under %s leaves nobody with "thinking…"', async (_, failure, shown) => {
    const { discord, one } = await startWith();
    const list = await run(one, '/hanoi moves disks:12');
    discord.failNext(failure);
    expect((await press(one, list, 'Download')).content).toContain(shown);
    expect(discord.messages()).toHaveLength(2);
  });
});

it('a connection is kept while a player thinks', async () => {
  const { discord, one, outcomes } = await startWith();
  const board = await run(one, '/hanoi play');
  await expect.poll(() => outcomes('hanoi play')).toHaveLength(1);
  // The timer that would close the connection is set when an answer ends.
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  onTestFinished(() => void vi.useRealTimers());
  const moved = await press(one, board, 'A → C');
  while (outcomes('button move').length === 0) await sleep(5);
  const { connections } = discord.line;
  vi.advanceTimersByTime(60_000);
  vi.useRealTimers();
  await press(one, moved, 'A → B');
  expect(discord.line.connections).toBe(connections);
});

describe('a callback is not tried again', () => {
  it.each([
    ['after a wait that would pass its deadline', {}, { retryAfterSeconds: 3600 }],
    ['once its deadline has passed', { callbackWithinMs: 300, retryPauseMs: 100 }, { status: 500 }],
  ])('%s', async (_, timing, failure) => {
    const { discord, one, sent, outcomes } = await startWith(timing);
    discord.failNext({ path: CALLBACK, times: 99, ...failure });
    one.command('/hanoi count disks:3').catch(() => {});
    await expect.poll(() => outcomes('hanoi count')).toEqual(['undelivered']);
    expect(sent(CALLBACK).length).toBeLessThanOrEqual(failure.status ? 2 : 1);
  });
});

it.each([
  ['behind', 400 * DAY],
  ['ahead', -400 * DAY],
])('a host whose clock is far %s still repeats, defers and delivers', async (_, skew) => {
  const { discord, one } = await startWith({}, { now: () => Date.now() + skew });
  discord.failNext({ path: CALLBACK, status: 500 });
  const list = await run(one, '/hanoi moves disks:12');
  discord.failNext({ path: EDIT, status: 500 });
  expect((await press(one, list, 'Download')).attachments).toHaveLength(1);
});

it('an event that arrives twice is answered once, in flight or afterwards', async () => {
  const { discord, one, sent, logs, warnings } = await startWith();
  const starting = run(one, '/hanoi play');
  discord.repeatLastInteraction();
  const moved = await press(one, await starting, 'A → C');
  discord.repeatLastInteraction();
  expect(textOf(await press(one, moved, 'A → B'))).toContain('Moves: 2');
  expect(logs.filter(({ msg }) => msg.includes('repeated interaction'))).toHaveLength(2);
  expect([sent(CALLBACK).length, warnings()]).toEqual([3, []]);
});

it.each([
  ['an answer', 'count disks:3'],
  ['a deferral', 'watch disks:2'],
])('%s that another copy of the bot gave first is warned of, and left alone', async (_, line) => {
  const { discord, one, sent, warnings, outcomes } = await startWith();
  discord.failNext({ path: CALLBACK, code: 40060 });
  one.command(`/hanoi ${line}`).catch(() => {});
  await expect.poll(() => outcomes(`hanoi ${line.split(' ')[0]}`)).toEqual(['undelivered']);
  expect(warnings()).toEqual([expect.stringContaining('second copy')]);
  expect([sent(CALLBACK).length, sent(/^\/webhooks/).length]).toEqual([1, 0]);
});
