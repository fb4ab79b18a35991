import { describe, expect, it } from 'vitest';
import { databases } from '../support/databases.js';
import { idOf, isPrivate, labelsOf, positionOf, press, run, textOf } from '../support/reading.js';
import { startWorld } from '../support/world.js';

const STEPS = {
  cyclic: ['A → B', 'B → C', 'C → A'],
  adjacent: ['A → B', 'B → A', 'B → C', 'C → B'],
};

/** A shortest way to C by these steps alone, by breadth-first search. */
function wayBy(steps, line) {
  const start = [];
  for (const [, peg, disks] of line.matchAll(/(\w): ([\d ]+)/g)) {
    for (const disk of disks.split(' ')) start[disk - 1] = peg;
  }
  const ways = new Map([[start.join(''), []]]);
  for (const [state, way] of ways) {
    for (const step of steps) {
      const [from, to] = step.split(' → ');
      const disk = state.indexOf(from);
      const next = state.slice(0, disk) + to + state.slice(disk + 1);
      if (disk >= 0 && !state.slice(0, disk).includes(to) && !ways.has(next))
        ways.set(next, [...way, step]);
    }
  }
  return ways.get('C'.repeat(start.length));
}

describe.each(Object.entries(STEPS))('a game under the %s rules', (rules, steps) => {
  for (const database of databases) {
    it.skipIf(!database.available)(
      `is played, ranked and repeated by them on ${database.name}`,
      async () => {
        const { discord, one } = await startWorld({ database });
        const start = await run(one, `/hanoi play rules:${rules} private:True`);
        const way = wayBy(steps, positionOf(start));
        expect(labelsOf(start).filter((label) => label.includes('→'))).toEqual(steps);
        expect(textOf(start)).toContain(`Fewest: ${way.length}\n`);
        const forbidden = await one.pressId(start, idOf(start, 'A → B').replace(/1$/, '2'));
        expect(textOf(forbidden.message)).toMatch(new RegExp(`${rules} rules forbid[^]*Moves: 0`));

        const finish = await press(one, start, ...way);
        expect(textOf(finish)).toMatch(/3 of 3 stars[\s\S]*Rank #1/);
        expect(
          discord
            .edits(start.id)
            .map(({ message }) => textOf(message))
            .join(),
        ).not.toContain('Wrong peg');
        const review = await press(one, finish, 'Review');
        expect(textOf(review)).toContain('No slips in');
        expect(discord.files(await press(one, review, 'Replay'))).toHaveLength(1);
        expect(textOf(await press(one, finish, 'Play again'))).toBe(textOf(start));
        expect(textOf(await press(one, finish, 'Share', 'Play'))).toContain(textOf(start));
        expect(textOf(await press(one, finish, 'One more disk'))).toContain(
          `4 disks, 3 pegs, ${rules}`,
        );
      },
    );
  }

  it('is hinted, undone, scrambled and mapped by them', async () => {
    const { discord, one } = await startWorld();
    const start = await run(one, `/hanoi play rules:${rules} disks:6 start:scramble`);
    const way = wayBy(steps, positionOf(start));
    const hinted = await press(one, start, 'Hint');
    expect(textOf(hinted)).toContain(`Hint: ${way[0]}**\n${way.length} moves to go`);
    const undone = await press(one, hinted, way[0], 'Undo');
    expect(positionOf(undone)).toBe(positionOf(start));

    const givenUp = await press(one, undone, way[0], 'Give up');
    expect(textOf(await press(one, givenUp, 'Solution'))).toContain(`Fewest: ${way.length}`);
    const map = await press(one, givenUp, 'Review', 'Map');
    expect([isPrivate(map), discord.files(map)]).toMatchObject([
      true,
      [{ name: 'map.png', description: expect.stringContaining('729') }],
    ]);
  });

  it('has three pegs and up to six disks', async () => {
    const { one } = await startWorld();
    const answers = [
      await run(one, `/hanoi play rules:${rules} pegs:4`),
      await run(one, `/hanoi play rules:${rules} disks:7`),
    ];
    expect(answers.filter(isPrivate).map(textOf)).toEqual([
      expect.stringContaining('three pegs only'),
      expect.stringContaining('at most 6 disks'),
    ]);
  });
});
