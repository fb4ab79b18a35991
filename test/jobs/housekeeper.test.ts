import { expect, it, onTestFinished, vi } from 'vitest';
import { Housekeeper } from '../../src/jobs/housekeeper.js';

const HOUR = 3_600_000;

it('records use before it judges a place, hourly, and only for connected shards', async () => {
  vi.useFakeTimers({ now: 0 });
  onTestFinished(() => void vi.useRealTimers());
  const done = [];
  let isDown = true;
  const retention = {
    sweep: async () => {},
    async placesUsed(placeIds) {
      if (isDown) throw new Error('Down');
      done.push(['used', ...placeIds]);
    },
    placesOn: () => [],
    serversJoined: async (serverIds) => done.push(['reconciled', ...serverIds]),
  };
  const log = { warn: vi.fn() };
  const housekeeper = new Housekeeper(retention, Date.now, log);
  housekeeper.start({
    shards: { count: 2 },
    isIn: () => true,
    connectedShards: () => [1],
    serversOf: (shardId) => [`server of ${shardId}`],
  });

  housekeeper.placeUsed('group');
  await vi.advanceTimersByTimeAsync(HOUR + 1000);
  expect([done, log.warn.mock.calls.length]).toEqual([[], 1]);

  isDown = false;
  await vi.advanceTimersByTimeAsync(HOUR);
  housekeeper.placeUsed('later');
  await housekeeper.stop();
  expect(done).toEqual([
    ['used', 'group'],
    ['reconciled', 'server of 1'],
    ['used', 'later'],
  ]);
});
