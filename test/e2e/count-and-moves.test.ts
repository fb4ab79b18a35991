import { describe, expect, it } from 'vitest';
import { byRecursion } from '../support/oracles.js';
import {
  enabledLabelsOf,
  isPrivate,
  jump,
  labelsOf,
  press,
  run,
  textOf,
} from '../support/reading.js';
import { NO_FILES, startWorld } from '../support/world.js';

describe('/hanoi count', () => {
  it('leads with the chosen pegs, and shows three and four too', async () => {
    const { one } = await startWorld();
    const text = textOf(await run(one, '/hanoi count disks:64 pegs:4'));
    expect(text).toMatch(/18,433 moves[\s\S]*18,446,744,073,709,551,615 moves/);
    for (const part of ['k = 53 or 54', '5 hours 7 minutes 13 seconds', '584.5 billion years']) {
      expect(text).toContain(part);
    }
    expect(text).not.toContain('Best known');
    expect(textOf(await run(one, '/hanoi count disks:64 pegs:5'))).toContain('Best known');
  });

  it('offers only the buttons that accept the size', async () => {
    const { one } = await startWorld();
    const offered = async (options) => labelsOf(await run(one, `/hanoi count ${options}`));
    expect(await offered('disks:10 pegs:4')).toEqual(['Show moves', 'Why?', 'Play']);
    for (const options of ['disks:2', 'disks:11', 'disks:5 pegs:5', 'disks:200']) {
      expect(await offered(options)).toEqual(['Show moves', 'Why?']);
    }
    expect(await offered('disks:201')).toEqual(['Why?']);
    expect(textOf(await run(one, '/hanoi count disks:201'))).toContain(
      'Show moves is for up to 200',
    );
  });

  it('answers Why? privately, with its formulas and the numbers filled in', async () => {
    const { one, two } = await startWorld();
    const three = await run(one, '/hanoi count disks:8');
    const why = await press(two, three, 'Why?');
    expect(isPrivate(why)).toBe(true);
    expect(textOf(why)).toContain('T(n) = 2·T(n−1) + 1');
    expect(textOf(why)).toContain('T(8) = 2·T(7) + 1\n= 2·127 + 1\n= **255**');
    expect(textOf(why)).toMatch(/ 3 +7\n 4 +15\n/);

    const four = await press(one, await run(one, '/hanoi count disks:10 pegs:4'), 'Why?');
    expect(textOf(four)).toContain('`T(4,n)` is the minimum over k of `2·T(4,k) + T(3,n−k)`');
    expect(textOf(four)).toContain(
      '- k = 5: 2·13 + 31 = 57 (8 more)\n- **k = 6: 2·17 + 15 = 49** (best)\n- k = 7: 2·25 + 7 = 57 (8 more)',
    );
  });

  it('speaks of one age of the universe in a sentence', async () => {
    const { one } = await startWorld();
    expect(textOf(await run(one, '/hanoi count disks:64 pace:42.3'))).toContain(
      '13.82 billion years, about the age of the universe',
    );
  });

  it('opens new messages that belong to whoever pressed, as private as their source', async () => {
    const { one, two } = await startWorld();
    const count = await run(one, '/hanoi count disks:8');
    const list = await press(two, count, 'Show moves');
    expect([list.id === count.id, isPrivate(list)]).toEqual([false, false]);
    expect((await press(two, list, 'Next')).id).toBe(list.id);
    expect(textOf(await press(two, count, 'Play', 'A → B'))).toContain('Moves: 1');

    const hidden = await run(one, '/hanoi count disks:8 private:True');
    const opened = [
      hidden,
      await press(one, hidden, 'Show moves'),
      await press(one, hidden, 'Play'),
    ];
    expect(opened.map(isPrivate)).toEqual([true, true, true]);
  });

  it('checks options that an outdated client lets through', async () => {
    const { one } = await startWorld();
    const options = [{ type: 4, name: 'disks', value: 1001 }];
    const { message } = await one.rawCommand('hanoi', [{ type: 1, name: 'count', options }]);
    expect([isPrivate(message), message.content]).toEqual([
      true,
      '`disks` must be a number from 1 to 1,000.',
    ]);
    const unknown = await one.rawCommand('hanoi', [{ type: 1, name: 'gone' }]);
    expect(unknown.message.content).toContain('does not know this command');
  });
});

describe('/hanoi moves', () => {
  it('pages in place, across a restart', async () => {
    const { one, restart } = await startWorld();
    const first = await run(one, '/hanoi moves disks:8');
    expect(enabledLabelsOf(first)).toEqual(['Next', 'Last', 'Jump', 'Download']);
    await restart();

    const second = await press(one, first, 'Next');
    expect(second.id).toBe(first.id);
    expect(textOf(second)).toContain('Moves 21–40 of 255');
    expect(textOf(second)).toContain('\n21. disk 1 B → C\n');
    const last = await press(one, second, 'Last');
    expect(textOf(last)).toContain('Moves 241–255 of 255');
    expect(enabledLabelsOf(last)).toEqual(['First', 'Previous', 'Jump', 'Download']);
    expect(textOf(await press(one, last, 'Previous'))).toContain('Moves 221–240 of 255');
    expect(textOf(await press(one, last, 'First'))).toContain('Moves 1–20 of 255');
  });

  it('jumps, and answers nonsense privately with the range', async () => {
    const { one } = await startWorld();
    const list = await run(one, '/hanoi moves disks:64 move:2^63');
    expect(textOf(list)).toContain('Move 9,223,372,036,854,775,808 is marked ◀');
    expect(textOf(list).match(/^….*◀$/gm)).toEqual(['…854775808. disk 64 A → C ◀']);
    expect(textOf(await press(one, list, 'Next'))).not.toContain('◀');
    const jumped = await jump(one, list, '1 000 000');
    expect(jumped.id).toBe(list.id);
    expect(textOf(jumped)).toContain('Moves 999,981–1,000,000 of');
    expect(textOf(jumped)).toContain('1000000. disk 7 A → B ◀');
    expect(textOf(await jump(one, list, '５０％'))).toContain('disk 64 A → C ◀');

    for (const typed of ['9^9^9', '1e999999999', '0', '2^64', '@everyone `']) {
      for (const refusal of [
        await jump(one, list, typed),
        await run(one, `/hanoi moves disks:64 move:${typed}`),
      ]) {
        expect(isPrivate(refusal)).toBe(true);
        expect(refusal.content).toContain('1 to 18,446,744,073,709,551,615');
      }
    }
  });

  it('gives a marked page that check reads when it is pasted', async () => {
    const { one } = await startWorld();
    for (const options of ['disks:4', 'disks:2 rules:cyclic']) {
      const page = await run(one, `/hanoi moves ${options} move:4`);
      const { modal } = await one.command(`/hanoi check ${options}`);
      expect(textOf((await one.submit(modal, textOf(page))).message)).toMatch(/^Optimal/);
    }
  });

  it('opens the page privately for someone else', async () => {
    const { discord, one, two } = await startWorld();
    const list = await run(one, '/hanoi moves disks:8');
    const [next, jumped] = [await press(two, list, 'Next'), await jump(two, list, 'last')];
    expect([isPrivate(next), isPrivate(jumped)]).toEqual([true, true]);
    expect(textOf(discord.message(list.id))).toContain('Moves 1–20');
    const turned = await press(two, next, 'Next');
    expect([turned.id, textOf(turned)]).toEqual([next.id, expect.stringContaining('Moves 41–60')]);
  });

  it('downloads the whole list up to 100,000 moves, where files are allowed', async () => {
    const { discord, one } = await startWorld();
    const list = await run(one, '/hanoi moves disks:16');
    const [file] = discord.files(await press(one, list, 'Download'));
    const listed = file.bytes.toString().trimEnd().split('\n').slice(2);
    expect(listed.map((line) => line.trim())).toEqual(
      byRecursion({ disks: 16, pegs: 3 }).map(
        ({ move }, index) =>
          `${index + 1}. disk ${move.disk} ${'ABC'[move.from]} → ${'ABC'[move.to]}`,
      ),
    );
    const tooLong = await run(one, '/hanoi moves disks:17');
    expect(labelsOf(tooLong)).not.toContain('Download');
    expect(textOf(tooLong)).toContain('Over 100,000 moves: too long to download.');
    const restricted = discord.member({ name: 'Restricted', appPermissions: NO_FILES });
    expect(textOf(await press(restricted, list, 'Download'))).toContain('Attach Files');
  });

  it('answers an id that it cannot read', async () => {
    const { one } = await startWorld();
    const list = await run(one, '/hanoi moves disks:3');
    for (const id of [
      'x',
      '2:moves:next:3:3:1',
      '1:moves:next:3:3:8',
      '1:moves:download:5k:3:1',
      '1:solve:next:33:44:1',
      '1:moves:next:3:4:1:cyclic',
      '1:count:why:3:4:cyclic',
      '1:explain:next:7:3:1:cyclic',
      '1:solve:next:39:3a:1:cyclic',
      '1:quiz:ask:3:3:2:0:0',
      '1:quiz:answer:3:3:8:0:0',
      '1:quiz:step-in:3:3:4:0:0',
      '1:quiz:count:3:3:1:0:3',
      '1:quiz:start:7:3:1:0:0:cyclic',
      '1:help:topic',
    ]) {
      const { message } = await one.pressId(list, id);
      expect([isPrivate(message), message.content]).toEqual([
        true,
        expect.stringContaining('cannot read this button'),
      ]);
    }
  });
});
