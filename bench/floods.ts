// Each kind of heavy work from many members at once, and then all kinds together.
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { type APIMessage, PermissionFlagsBits } from 'discord-api-types/v10';
import { sql as raw } from 'kysely';
import { NoResponseError } from '../demo/discord/interactions/answer.js';
import type { Answer, Member } from '../demo/discord/stand-in.js';
import { DEFAULT_GUILD_ID } from '../demo/discord/state/identity.js';
import { LIST_BYTES } from '../src/check/limits.js';
import { withPatientEngine } from '../src/store/engines/connect.js';
import { migrate } from '../src/store/migrate.js';
import { type Contender, startContender } from './contender.js';
import { largestList, printedList } from './lists.js';
import { verdict } from './load.js';
import { FRESH_MOVE, openSession, withEmbed } from './workloads.js';

const MEMORY_MB = 300;
/** More than an export's 10 MiB can hold. */
const RESULTS = 120_000;
/** A flood's members all ask within this time. */
const ARRIVALS_MS = Number(process.env.FLOOD_ARRIVALS_MS ?? 2000);
const MOVE_EVERY_MS = 50;
const ONLY = process.env.FLOOD;

const FATES = ['served', 'refused', 'late'] as const;
type Fate = (typeof FATES)[number];

interface Flood {
  readonly name: string;
  readonly members: number;
  ask(member: Member, index: number): Promise<Answer>;
  isServed(message: APIMessage): boolean;
}

const hasFileOver =
  (bytes: number): Flood['isServed'] =>
  ({ attachments }) =>
    (attachments[0]?.size ?? 0) > bytes;
const hasImage: Flood['isServed'] = ({ embeds }) => embeds[0]?.image !== undefined;
const hasVerdict: Flood['isServed'] = ({ embeds }) =>
  /^(Optimal|Unfinished)/.test(embeds[0]?.title ?? '');

function floods(): Flood[] {
  const filled = (text: string, bytes = LIST_BYTES): Buffer =>
    Buffer.from(text.repeat(Math.floor(bytes / Buffer.byteLength(text))));
  const checking =
    (...lists: Uint8Array[]): Flood['ask'] =>
    (member, index) => {
      const bytes = lists[index % lists.length] ?? new Uint8Array();
      return member.command('/hanoi check disks:16', { files: { file: { name: 'a.txt', bytes } } });
    };
  return [
    {
      name: 'downloads of 16 disks',
      members: 100,
      ask: async (member) =>
        member.press(
          withEmbed((await member.command('/hanoi moves disks:16')).message),
          'Download',
        ),
      isServed: hasFileOver(1e6),
    },
    {
      name: 'exports of 10 MiB',
      members: 8,
      ask: (member) => member.command('/hanoi-admin export'),
      isServed: hasFileOver(10e6),
    },
    {
      name: 'new GIFs of 255 moves',
      members: 60,
      ask: (member, index) => member.command(`/hanoi watch disks:8 pace:${1 / (1 + index / 50)}`),
      isServed: hasImage,
    },
    {
      name: 'checks of 10 MiB',
      members: 8,
      ask: checking(
        largestList(),
        filled('AC\nCA\n'),
        filled('A->C, C->A, '),
        filled('Move disk 1: A → C\nMove disk 1: C → A\n'),
      ),
      isServed: hasVerdict,
    },
    {
      name: 'checks of 512 KiB',
      members: 40,
      ask: checking(printedList(13), filled('AC\nCA\n', 512 * 1024)),
      isServed: hasVerdict,
    },
    {
      name: 'pastes with a new map',
      members: 100,
      async ask(member, index) {
        const { modal } = await member.command('/hanoi check disks:6');
        if (!modal) throw new Error('No form to paste into');
        const moves = String(printedList(6)).split('\n');
        return member.submit(modal, moves.slice(0, 3 + (index % 60)).join('\n'));
      },
      isServed: hasVerdict,
    },
  ];
}

/** `FLOOD=exports` runs only the lines whose names hold that word. */
export async function benchFloods(): Promise<void> {
  const folder = await mkdtemp(join(tmpdir(), 'hanoi-bench-'));
  try {
    const path = join(folder, 'hanoi.db');
    await fillDatabase(path);
    const all = floods();
    const mixes = all.map((flood) => ({ name: `${flood.members} ${flood.name}`, mix: [flood] }));
    console.log('Floods, each on a new process, while a member makes moves');
    for (const { name, mix } of [...mixes, { name: 'all of them together', mix: all }]) {
      if (ONLY && !name.includes(ONLY)) continue;
      const bot = await startContender('bot', false, { DATABASE_URL: `file:${path}` });
      console.log(`  ${name.padEnd(28)}${await measure(bot, mix).finally(bot.stop)}`);
    }
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}

async function measure(bot: Contender, mix: readonly Flood[]): Promise<string> {
  const began = performance.now();
  const asking = Promise.all(
    mix.flatMap((flood) =>
      Array.from({ length: flood.members }, async (_, index) => {
        await sleep((ARRIVALS_MS * index) / flood.members);
        return fateOf(bot, flood, index);
      }),
    ),
  );
  const [fates, slowestMs] = await Promise.all([asking, slowestMoveUntil(bot, asking)]);
  const seconds = ((performance.now() - began) / 1000).toFixed(0);
  const { peakRssMb } = await bot.read();
  const counts = FATES.map((fate) => `${fates.filter((it) => it === fate).length} ${fate}`);
  return `peak ${peakRssMb.toFixed(0)} MB (under ${MEMORY_MB}: ${verdict(peakRssMb < MEMORY_MB)}), ${counts.join(', ')} in ${seconds} s, slowest move ${slowestMs.toFixed(0)} ms`;
}

async function fateOf({ discord }: Contender, flood: Flood, index: number): Promise<Fate> {
  const member = discord.member({ name: 'Member', permissions: PermissionFlagsBits.ManageGuild });
  try {
    const { message } = await flood.ask(member, index);
    if (message && flood.isServed(message)) return 'served';
    if (/too many|turn did not come/.test(message?.content ?? '')) return 'refused';
    throw new Error(`Neither served nor refused: ${JSON.stringify(message).slice(0, 600)}`);
  } catch (error) {
    if (error instanceof NoResponseError) return 'late';
    throw error;
  }
}

/** Until the new board shows. Rejects if a move goes unanswered. */
export async function slowestMoveUntil(
  { discord }: Contender,
  ending: Promise<unknown>,
  everyMs = MOVE_EVERY_MS,
): Promise<number> {
  const hasEnded = ending.then(
    () => true,
    () => true,
  );
  const session = await openSession(discord.member({ name: 'Player' }), FRESH_MOVE);
  let slowestMs = 0;
  do {
    const began = performance.now();
    await session.step();
    slowestMs = Math.max(slowestMs, performance.now() - began);
  } while (!(await Promise.race([hasEnded, sleep(everyMs)])));
  return slowestMs;
}

async function fillDatabase(path: string): Promise<void> {
  const location = { kind: 'sqlite', path } as const;
  await migrate(location);
  const statements = [
    `insert into results
      (id, server_id, user_id, kind, disks, pegs, ranked, moves, fewest, duration_ms, finished_at)
    with recursive numbers (n) as (select 0 union all select n + 1 from numbers where n < ${RESULTS})
    select 'game' || n, '${DEFAULT_GUILD_ID}', cast(1100000000000000000 + n % 1000 as text),
      'tower', 3, 3, 1, 7, 7, 2000 + n % 60000, ${Date.now() - RESULTS} + n
    from numbers`,
    `insert into names (user_id, server_id, name)
      select distinct user_id, server_id, 'Игрок ' || user_id from results`,
  ];
  await withPatientEngine(location, async ({ sql }) => {
    for (const statement of statements) await raw.raw(statement).execute(sql);
  });
}
