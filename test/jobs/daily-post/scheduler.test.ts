import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { Scheduler } from '../../../src/jobs/daily-post/scheduler.js';

const MINUTE = 60_000;

beforeEach(() =>
  vi.useFakeTimers({
    now: Date.UTC(2031, 2, 12, 12, 10),
    toFake: ['Date', 'setInterval', 'clearInterval'],
  }),
);
afterEach(() => vi.useRealTimers());

function scheduler(dueAt, ids = [0]) {
  const store = {
    upcoming: vi.fn(async () => (onDue.mock.calls.length ? [] : [{ serverId: '1', dueAt }])),
    hurryUnconfirmed: async () => {},
    deleteBefore: async () => {},
  };
  const onDue = vi.fn(async () => {});
  const log = { warn: vi.fn() };
  const connectedShards = () => ({ ids, count: 1 });
  new Scheduler({ store, log, onDue, connectedShards, tickMs: MINUTE, now: Date.now }).start();
  return { store, onDue, log };
}

it('leaves the database alone between the full hours, unless a post is due', async () => {
  const { store, onDue } = scheduler(Date.UTC(2031, 2, 12, 13, 30));
  await vi.advanceTimersByTimeAsync(49 * MINUTE);
  expect(store.upcoming).toHaveBeenCalledTimes(1);
  await vi.advanceTimersByTimeAsync(30 * MINUTE);
  expect(store.upcoming).toHaveBeenCalledTimes(2);
  expect(onDue).not.toHaveBeenCalled();
  await vi.advanceTimersByTimeAsync(29 * MINUTE);
  expect(onDue).toHaveBeenCalledExactlyOnceWith('1');
  expect(store.upcoming.mock.calls.length).toBeLessThan(7);
});

it('waits for Discord, and outlasts a database that is down', async () => {
  const ids = [];
  const { store, onDue, log } = scheduler(0, ids);
  await vi.advanceTimersByTimeAsync(5 * MINUTE);
  expect(store.upcoming).not.toHaveBeenCalled();
  store.upcoming.mockRejectedValueOnce(new Error('down'));
  ids.push(0);
  await vi.advanceTimersByTimeAsync(10 * MINUTE);
  expect(log.warn).toHaveBeenCalledOnce();
  expect(onDue).not.toHaveBeenCalled();
  await vi.advanceTimersByTimeAsync(5 * MINUTE);
  expect(onDue).toHaveBeenCalledOnce();
});
