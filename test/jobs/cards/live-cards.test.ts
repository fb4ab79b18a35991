import { pino } from 'pino';
import { expect, it, onTestFinished } from 'vitest';
import { LiveCards } from '../../../src/jobs/cards/live-cards.js';
import { describeEachDatabase, freshStore, open } from '../../store/fixtures.js';

const GAP_MS = 60;
const SENT = { kind: 'sent', location: { channelId: '1', messageId: '2' } };
const token = (token, at) => ({ token, messageId: '@original', at });

/** Processes that share a database, and one card that shows `subject.text`. */
async function setUp(database, processes = 1) {
  const { url, store } = await freshStore(database);
  const subject = { text: 'first', answer: async () => SENT, skippedMs: 0 };
  const edits = [];
  const now = () => Date.now() + subject.skippedMs;

  async function start() {
    const store = (await open(url)).cards;
    const sender = {
      async edit({ token }, { content }) {
        const edit = { token, content, began: now() };
        edits.push(edit);
        const outcome = await subject.answer(token);
        edit.ended = now();
        return outcome;
      },
    };
    const cards = new LiveCards({
      store,
      sender,
      draw: async () => ({ message: { content: subject.text } }),
      log: pino({ level: 'silent' }),
      gapMs: GAP_MS,
      now,
    });
    cards.start();
    onTestFinished(() => cards.stop());
    return cards;
  }
  const change = async (text, cards) => {
    subject.text = text;
    await store.races.requestRedraw('1');
    cards.wake();
  };
  const all = await Promise.all(Array.from({ length: processes }, start));
  return {
    all,
    change,
    start,
    subject,
    edits,
    now,
    lastEdit: () => expect.poll(() => edits.at(-1)),
  };
}

describeEachDatabase('a live card', (database) => {
  it('is edited one at a time and with a gap by two processes, and ends on the last state', async () => {
    const { all, change, subject, edits, now, lastEdit } = await setUp(database, 2);
    subject.answer = () => new Promise((resolve) => setTimeout(resolve, 20, SENT));
    await all[0].follow('race:1', token('token', now()));
    for (let count = 0; edits.length < 4; count++) {
      await change(String(count), all[count % 2]);
      await new Promise((resolve) => setTimeout(resolve, 5));
    }
    await lastEdit().toMatchObject({ content: subject.text });
    const gaps = edits.slice(1).map(({ began }, index) => began - edits[index].ended);
    expect(Math.min(...gaps)).toBeGreaterThanOrEqual(GAP_MS);
  });

  it('uses the newest token, and tries again after a failure', async () => {
    const { all, change, subject, edits, now, lastEdit } = await setUp(database, 2);
    await all[0].follow('race:1', token('newer', now()));
    await lastEdit().toMatchObject({ token: 'newer' });
    subject.answer = async () => (edits.length < 3 ? { kind: 'unsure' } : SENT);
    await all[1].follow('race:1', token('older', now() - 5000));
    await change('second', all[1]);
    await expect.poll(() => edits.length).toBe(3);
    expect(edits.at(-1)).toMatchObject({ token: 'newer', content: 'second' });
  });

  it('gives up a dead token, and is refreshed with the next', async () => {
    const { all, subject, edits, now, lastEdit } = await setUp(database);
    subject.answer = async (token) => (token === 'dead' ? { kind: 'gone' } : SENT);
    await all[0].follow('race:1', token('dead', now()));
    await lastEdit().toHaveProperty('ended');
    await all[0].follow('race:1', token('alive', now()));
    await lastEdit().toMatchObject({ token: 'alive', content: 'first' });
    expect(edits).toHaveLength(2);
  });

  it('is taken over from a process that died in an edit', async () => {
    const { all, start, subject, now, lastEdit } = await setUp(database);
    const { promise, resolve } = withResolvers();
    subject.answer = () => promise;
    await all[0].follow('race:1', token('token', now()));
    await lastEdit().toMatchObject({ content: 'first' });
    const dying = all[0].stop();

    Object.assign(subject, { text: 'second', answer: async () => SENT });
    await start();
    subject.skippedMs = 30_000;
    await lastEdit().toMatchObject({ content: 'second' });
    resolve({ kind: 'unsure' });
    await dying;
  });

  it('leaves to the next start what changes while the bot stops', async () => {
    const { all, start, subject, now, lastEdit } = await setUp(database);
    await all[0].stop();
    await all[0].follow('race:1', token('token', now()));
    subject.text = 'second';
    await start();
    await lastEdit().toMatchObject({ token: 'token', content: 'second' });
  });

  it('trusts Discord’s clock where the host’s is hours ahead', async () => {
    const { all, now, lastEdit } = await setUp(database);
    await all[0].follow('race:1', token('token', now() - 3 * 3_600_000));
    await lastEdit().toMatchObject({ token: 'token' });
  });
});

function withResolvers() {
  let resolve;
  const promise = new Promise((settle) => {
    resolve = settle;
  });
  return { promise, resolve };
}
