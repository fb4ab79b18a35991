import { expect, it } from 'vitest';
import { press, run, textOf } from '../support/reading.js';
import { startWorld } from '../support/world.js';

const EDIT = /\/messages\//;
const OVER_SHARE = 'still working on your earlier requests';

const listOf = (more) => ({
  files: { file: { name: 'moves.txt', bytes: Buffer.from('A -> C'), ...more } },
});

function startHasty() {
  return startWorld({ runOptions: { timing: { stopWithinMs: 0 } } });
}

it.each([
  ['downloads', 3, async (member, list) => press(member, list, 'Download')],
  ['GIFs', 3, (member) => run(member, '/hanoi watch disks:2 private:True')],
  ['exports', 2, (member) => run(member, '/hanoi-admin export')],
  [
    'large checks',
    2,
    (member) => run(member, '/hanoi check disks:1', listOf({ declaredSize: 9e6 })),
  ],
])(
  'one member’s flood of %s gets %i places, and another member still gets one',
  async (_, share, ask) => {
    const { discord, moderator } = await startHasty();
    const other = discord.member({ name: 'Other', permissions: moderator.seat.permissions });
    const list = await run(other, '/hanoi moves disks:12');
    let release = () => {};
    const until = new Promise((resolve) => {
      release = resolve;
    });
    discord.failNext({ path: EDIT, until, times: 99 });

    const flood = Array.from({ length: 30 }, () => ask(moderator, list));
    const others = ask(other, list);
    await Promise.all(flood.slice(share));
    release();
    const refused = (await Promise.all([...flood, others])).map((it) =>
      /try again|ask again/.test(it.content),
    );
    expect(refused).toEqual([...flood.map((_, index) => index >= share), false]);
    expect((await flood.at(-1)).content).toContain(OVER_SHARE);
  },
);

it('small files and pastes are checked while large ones fill their queue', async () => {
  const { discord, one } = await startHasty();
  const askLarge = (name) =>
    run(
      discord.member({ name }),
      '/hanoi check disks:1',
      listOf({ declaredSize: 9e6, download: 'stall' }),
    );
  for (let count = 0; count < 20; count++) askLarge(`M${count}`).catch(() => {});
  expect((await askLarge('Last')).content).toContain('too many');

  const { modal } = await one.command('/hanoi check disks:1');
  const answers = await Promise.all([
    run(one, '/hanoi check disks:1', listOf()),
    one.submit(modal, 'A -> C').then(({ message }) => message),
  ]);
  for (const answer of answers) expect(textOf(answer)).toContain('Optimal');
});

it('a class that pastes at once is checked to the last student', async () => {
  const { discord, one } = await startHasty();
  const { modal } = await one.command('/hanoi check disks:1');
  const answers = await Promise.all(
    Array.from({ length: 40 }, (_, index) =>
      discord.member({ name: `M${index}` }).submit(modal, 'A -> C'),
    ),
  );
  for (const { message } of answers) expect(textOf(message)).toContain('Optimal');
});

it('a download that Discord’s file host refuses is logged with its status', async () => {
  const { one, logs } = await startHasty();
  await run(one, '/hanoi check disks:1', listOf({ download: 'fail' }));
  expect(logs.filter(({ level }) => level >= 40)).toMatchObject([
    { status: 500, msg: expect.stringContaining('status 500') },
  ]);
  expect(JSON.stringify(logs)).not.toContain('/attachments/');
});
