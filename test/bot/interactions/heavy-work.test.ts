import { describe, expect, it, vi } from 'vitest';
import { openModal, privately, queued, update } from '../../../src/protocol/reply.js';
import { notice, oneFieldModal } from '../../../src/views/parts.js';
import { CALLBACK, EDIT, gate, seen, startDispatcher, withFile } from './harness.js';

const THINKING = 5;
const ONE_AT_A_TIME = { slots: 1, capacity: 2, perMember: 1 };
const longText = (pieces = ['x'.repeat(20_000), 'y'.repeat(20_000)]) =>
  withFile({ kind: 'text', pieces });

it.each([
  ['a GIF', () => privately(withFile({ kind: 'animation' }, 'a.gif'))],
  ['a long text', () => privately(longText())],
  ['an export', () => queued('export', async () => longText())],
])('shows "thinking…" before it makes %s', async (_, heavy) => {
  let requestsBeforeMaking;
  const render = async () => {
    requestsBeforeMaking = discord.requests.map(({ body }) => body);
    return Buffer.from('made');
  };
  const { discord, one, message } = await startDispatcher({ heavy }, { render });
  const answer = await one.pressId(message, '1:heavy');
  expect(requestsBeforeMaking).toEqual([{ type: THINKING, data: { flags: 64 } }]);
  expect([seen(answer.message), answer.message.attachments.length]).toEqual([['here', true], 1]);
  expect(discord.message(message.id).content).toBe('before');
});

it('edits the pressed message with a GIF that replaces it', async () => {
  const { discord, one, message } = await startDispatcher({
    heavy: () => update(withFile({ kind: 'animation' }, 'a.gif')),
  });
  expect((await one.pressId(message, '1:heavy')).type).toBe(6);
  expect(discord.messages().map(({ content }) => content)).toEqual(['here']);
});

it.each([
  [0, false],
  [3, false],
  [20, true],
])('sends a text of %i pieces whole (deferred: %s)', async (count, deferred) => {
  const pieces = Array.from({ length: count }, (_, index) => `${index}→`.repeat(1000));
  const { discord, one } = await startDispatcher({
    private: () => privately(longText(pieces.values())),
  });
  const answer = await one.command('/test private');
  expect(answer.deferred).toBe(deferred);
  expect(String(discord.files(answer.message)[0].bytes)).toBe(pieces.join(''));
});

it.each([
  [10_000, false],
  [80_000, true],
])('sends a map of %i bytes (deferred: %s)', async (bytes, deferred) => {
  const { one } = await startDispatcher(
    { private: () => privately(withFile({ kind: 'map' }, 'map.png')) },
    { render: async () => Buffer.alloc(bytes) },
  );
  const answer = await one.command('/test private');
  expect([answer.deferred, answer.message.attachments[0].size]).toEqual([deferred, bytes]);
});

it('makes nothing for an interaction that is dead', async () => {
  const make = vi.fn(async () => longText());
  const { discord, one, settled } = await startDispatcher({
    private: () => queued('export', make),
  });
  discord.failNext({ path: CALLBACK, code: 10062 });
  one.command('/test private').catch(() => {});
  await settled('undelivered');
  expect([make.mock.calls.length, discord.requests.length]).toEqual([0, 1]);
});

describe('while one export is being uploaded', () => {
  async function startUploading(timing = {}) {
    const make = vi.fn(async () => longText());
    const bot = await startDispatcher(
      { private: () => queued('export', make) },
      { limits: { export: ONE_AT_A_TIME }, timing },
    );
    const upload = gate();
    bot.discord.failNext({ path: EDIT, until: upload.opened });
    const ask = async (member) => (await member.command('/test private')).message.content;
    const first = ask(bot.one);
    await expect.poll(() => bot.discord.line.carriedBytes).toBeGreaterThan(40_000);
    return { ...bot, make, upload, ask, first };
  }

  it('the next is not made, and whoever finds the queue full is told at once', async () => {
    const { one, two, moderator, make, upload, ask, first, sent } = await startUploading();
    const second = ask(two);
    await expect.poll(() => sent(CALLBACK)).toHaveLength(2);
    expect(await ask(one)).toContain('still working on your earlier requests');
    expect(await ask(moderator)).toContain('too many');
    expect(make).toHaveBeenCalledTimes(1);
    upload.open();
    expect(await Promise.all([first, second])).toEqual(['here', 'here']);
    expect(await ask(moderator)).toBe('here');
  });

  it('one who waits too long is told, while the token is still alive', async () => {
    const { two, make, upload, ask, first } = await startUploading({ queueWithinMs: 50 });
    expect(await ask(two)).toContain('too busy to get to this');
    upload.open();
    expect([await first, make.mock.calls.length]).toEqual(['here', 1]);
  });

  it('a bot that stops tells both', async () => {
    const { two, dispatcher, ask, first, sent } = await startUploading({ stopWithinMs: 20 });
    const second = ask(two);
    await expect.poll(() => sent(CALLBACK)).toHaveLength(2);
    await dispatcher.close();
    expect(await first).toContain('could not be sent');
    expect(await second).toContain('shutting down');
  });
});

it('a bot that stops tells a member whose answer is still being made', async () => {
  const make = vi.fn(() => gate().opened);
  const { one, dispatcher } = await startDispatcher(
    { private: () => queued('large-check', make) },
    { timing: { stopWithinMs: 20 } },
  );
  const answer = one.command('/test private');
  await expect.poll(() => make).toHaveBeenCalled();
  await dispatcher.close();
  expect((await answer).message.content).toContain('shutting down');
});

it('releases a slot when its work fails', async () => {
  const make = vi.fn(async () => notice('made')).mockRejectedValueOnce(new Error('a bug'));
  const { one } = await startDispatcher(
    { private: () => queued('export', make) },
    { limits: { export: ONE_AT_A_TIME } },
  );
  expect((await one.command('/test private')).message.content).toContain('Sorry');
  expect((await one.command('/test private')).message.content).toBe('made');
});

it.each([
  ['a full field', 'A -> C\n'.repeat(600).slice(0, 4000), (text) => text],
  ['fences', '```\nA -> C\nA -> B\nC -> B\n```', (text) => text.replaceAll('`', "'")],
])('hands back a refused paste of %s', async (_, pasted, shown) => {
  const wording = { title: 'Paste', label: 'Moves', description: 'Any' };
  const { one } = await startDispatcher(
    {
      form: () => openModal(oneFieldModal('1:paste', wording, { style: 2 })),
      paste: () => queued('check', async () => notice('checked')),
    },
    { limits: { check: { slots: 1, capacity: 0, perMember: 1 } } },
  );
  const { message } = await one.submit((await one.command('/test form')).modal, pasted);
  expect(seen(message)).toEqual([expect.stringContaining('try again'), true]);
  expect(message.embeds[0].description).toBe(`\`\`\`\n${shown(pasted)}\n\`\`\``);
});
