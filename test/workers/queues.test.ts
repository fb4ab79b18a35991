import { setImmediate as settle } from 'node:timers/promises';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { createQueues, QUEUE_LIMITS } from '../../src/workers/queues.js';

function queueOf(limits) {
  const queues = createQueues({ ...QUEUE_LIMITS, download: limits });
  return (member, signal = new AbortController().signal) => queues.join('download', member, signal);
}

it('lets everyone’s first request go before anyone’s second', async () => {
  const join = queueOf({ slots: 1, capacity: 9, perMember: 3 });
  const order = [];
  const work = async (member) => {
    const slot = await join(member);
    order.push(member);
    slot.release();
  };
  await Promise.all([...'aaabbc'].map(work));
  expect(order.join('')).toBe('abcaba');
});

it('never has an export and a large check in memory together', async () => {
  const queues = createQueues();
  const begun = [];
  const join = (name) =>
    queues.join(name, 'a', new AbortController().signal).finally(() => begun.push(name));
  const [first, second] = ['export', 'large-check', 'check'].map(join);
  await settle();
  expect(begun).toEqual(['export', 'check']);
  (await first).release();
  await second;
});

it('gives no member the whole of any queue', () => {
  for (const { capacity, perMember } of Object.values(QUEUE_LIMITS)) {
    expect(perMember).toBeLessThanOrEqual(capacity / 10);
  }
});

/** Expects a refusal past either limit. Otherwise the new entry is added to `inside`. */
function tryToJoin(join, limits, inside, member) {
  const entry = { member, wait: new AbortController(), slot: undefined };
  const own = [...inside].filter((it) => it.member === member).length;
  const joined = join(member, entry.wait.signal);
  if (own === limits.perMember) expect(joined).toBe('over-share');
  else if (inside.size === limits.capacity) expect(joined).toBe('full');
  else {
    inside.add(entry);
    joined.then(
      (slot) => Object.assign(entry, { slot }),
      () => inside.delete(entry),
    );
  }
}

it('keeps its limits and loses no slot, whoever joins, gives up or ends', async () => {
  const limits = { slots: 2, capacity: 5, perMember: 2 };
  const step = fc.tuple(fc.constantFrom('join', 'join', 'abort', 'end'), fc.nat(4));
  await fc.assert(
    fc.asyncProperty(fc.array(step, { maxLength: 60, size: 'max' }), async (steps) => {
      const join = queueOf(limits);
      const inside = new Set();
      for (const [action, pick] of steps) {
        const chosen = [...inside][pick];
        if (action === 'join') tryToJoin(join, limits, inside, String(pick));
        else if (action === 'abort') chosen?.wait.abort();
        else if (chosen?.slot) {
          chosen.slot.release();
          inside.delete(chosen);
        }
        await settle();
        const waiting = [...inside].filter(({ slot }) => !slot);
        expect(inside.size - waiting.length).toBe(Math.min(inside.size, limits.slots));
        expect(waiting.filter(({ wait }) => wait.signal.aborted)).toEqual([]);
      }
    }),
    { numRuns: 40 },
  );
});
