// Memory at rest, and then under every kind of heavy work from many members at once.
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { type APIMessage, PermissionFlagsBits } from 'discord-api-types/v10';
import Sqlite from 'libsql';
import { NoResponseError } from '../demo/discord/interactions/answer.js';
import type { Answer, Member } from '../demo/discord/stand-in.js';
import { DEFAULT_GUILD_ID } from '../demo/discord/state/identity.js';
import { LIST_BYTES } from '../src/check/limits.js';
import { run } from '../test/support/reading.js';
import { type Contender, startContender } from './contender.js';
import { againstLimit, MAX_IDLE_MB, MAX_PEAK_MB, scaled, spread, timed } from './figures.js';
import { largestList, printedList } from './lists.js';
import { moveTimesUntil } from './workloads.js';

/** V8 frees the garbage of the start only after about 100 seconds of rest. */
const REST_MS = scaled(120_000);
/** More than an export's 10 MiB can hold. */
const RESULTS = 120_000;
/** A flood's members all ask within this time. */
const ARRIVALS_MS = 2000;

type Outcome = 'served' | 'refused' | 'late';

interface Flood {
  readonly name: string;
  readonly members: number;
  ask(member: Member, index: number): Promise<Answer>;
  isServed(message: APIMessage): boolean;
}

const fileBytes = ({ attachments }: APIMessage): number => attachments[0]?.size ?? 0;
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
      ask: async (member) => member.press(await run(member, '/hanoi moves disks:16'), 'Download'),
      isServed: (message) => fileBytes(message) > 1e6,
    },
    {
      name: 'exports of 10 MiB',
      members: 8,
      ask: (member) => member.command('/hanoi-admin export'),
      isServed: (message) => fileBytes(message) > 10e6,
    },
    {
      name: 'new GIFs of 255 moves',
      members: 60,
      ask: (member, index) => member.command(`/hanoi watch disks:8 pace:${1 / (1 + index / 50)}`),
      isServed: ({ embeds }) => embeds[0]?.image !== undefined,
    },
    {
      name: 'checks of 10 MiB',
      members: 8,
      ask: checking(
        largestList(),
        filled('AC\nCA\n'),
        filled('A->C, C->A, '),
        filled('1: A → C\n1: C → A\n'),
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

export async function benchFloods(): Promise<void> {
  const bot = await startContender('bot');
  const started = (await bot.read()).rssMb.toFixed(0);
  await sleep(REST_MS);
  const idle = againstLimit((await bot.read()).rssMb, MAX_IDLE_MB);
  console.log(`Memory, MB: ${started} at start, and after ${REST_MS / 1000} s of rest ${idle}`);

  addResults(join(bot.folder, 'data/hanoi.db'));
  console.log('All floods together, while a member makes moves');
  const flooding = timed(() => Promise.all(floods().map((flood) => runFlood(bot, flood))));
  const [[, ms], moves] = await Promise.all([flooding, moveTimesUntil(bot.discord, flooding)]);
  const { peakRssMb } = await bot.read().finally(bot.stop);
  console.log(`  over in ${Math.round(ms / 1000)} s, moves meanwhile, ms: ${spread(moves)}`);
  console.log(`  peak memory, MB: ${againstLimit(peakRssMb, MAX_PEAK_MB)}`);
}

async function runFlood(bot: Contender, flood: Flood): Promise<void> {
  const counts = { served: 0, refused: 0, late: 0 };
  const members = scaled(flood.members);
  const asking = Array.from({ length: members }, async (_, index) => {
    await sleep((ARRIVALS_MS * index) / members);
    const outcome = await outcomeOf(bot, flood, index);
    counts[outcome]++;
  });
  await Promise.all(asking);
  console.log(`  ${members} ${flood.name}:`, counts);
}

async function outcomeOf({ discord }: Contender, flood: Flood, index: number): Promise<Outcome> {
  const member = discord.member({ name: 'Member', permissions: PermissionFlagsBits.ManageGuild });
  try {
    const { message } = await flood.ask(member, index);
    if (message && flood.isServed(message)) return 'served';
    if (/too many|too busy/.test(message?.content ?? '')) return 'refused';
    throw new Error(`Neither served nor refused: ${JSON.stringify(message).slice(0, 600)}`);
  } catch (error) {
    if (error instanceof NoResponseError) return 'late';
    throw error;
  }
}

function addResults(path: string): void {
  const database = new Sqlite(path);
  database.exec(`pragma busy_timeout = 5000;
    insert into results
      (id, server_id, user_id, kind, disks, pegs, ranked, moves, fewest, duration_ms, finished_at)
    with recursive numbers (n) as (select 0 union all select n + 1 from numbers where n < ${RESULTS})
    select 'game' || n, '${DEFAULT_GUILD_ID}', cast(1100000000000000000 + n % 1000 as text),
      'tower', 3, 3, 1, 7, 7, 2000 + n % 60000, ${Date.now() - RESULTS} + n from numbers;
    insert into names (user_id, server_id, name)
      select distinct user_id, server_id, 'Игрок ' || user_id from results`);
  database.close();
}
