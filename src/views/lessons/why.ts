// The answer to Why?: the recurrence, the same with this size's numbers, and a table of counts.
import type { APIEmbedField } from 'discord-api-types/v10';
import type { Message } from '../../protocol/reply.js';
import {
  bestSplits,
  fewestMoves,
  fewestMovesBetween,
  isProved,
  type Splits,
} from '../../solver/count.js';
import type { Size } from '../../solver/position.js';
import { isVariant, rulesOf } from '../../solver/rules.js';
import type { Translator } from '../../text/translator.js';
import { COLOURS, codeBlock, lines } from '../parts.js';
import { sizeText } from '../phrases.js';
import { countsOf, RECURRENCES, recurrences, splitSum } from './formulas.js';

const TABLE_DISKS = 10;
/** How many worse splits are shown on each side of the best. */
const NEIGHBOURS = 1;

type Column = readonly [heading: string, valueFor: (disks: number) => number | bigint | undefined];

export function whyView(t: Translator, size: Size): Message {
  const splits = size.pegs > 3 ? bestSplits(size) : undefined;
  return {
    embed: {
      title: t('why-title', { size: sizeText(t, size) }),
      color: COLOURS.plain,
      description: size.pegs === 3 ? threePegReason(t, size) : splitReason(t, size, splits),
      fields: [
        ...(splits ? [splitsField(t, size, splits)] : []),
        { name: t('why-table-heading'), value: codeBlock(table(t, columnsFor(size))) },
      ],
    },
  };
}

function threePegReason(t: Translator, size: Size): string {
  const { disks } = size;
  const rules = rulesOf(size);
  const countsFor = (tower: number) => ({
    T: t.number(fewestMoves({ ...size, disks: tower })),
    B: t.number(fewestMovesBetween({ ...size, disks: tower }, 0, 1)),
  });
  const worked = RECURRENCES[rules].map(([name, sum]) =>
    workedOut(
      `${name}(${disks}) = ${sum(countsOf(disks - 1))}`,
      sum(countsFor(disks - 1)),
      countsFor(disks)[name],
    ),
  );
  return lines(
    t(`why-rules-${rules}`),
    ...recurrences(rules).map((recurrence) => `\`${recurrence}\``),
    t(`why-growth-${rules}`),
    rules === 'classic' && t('count-odd-even'),
    '',
    `**${t('why-this-size', { disks })}**`,
    worked.join('\n\n'),
  );
}

function splitReason(t: Translator, size: Size, splits: Splits | undefined): string {
  const { disks, pegs } = size;
  const count = `T(${pegs},${disks})`;
  return lines(
    t('why-split', { pegs, fewerPegs: pegs - 1 }),
    t('count-formula-split', { count: `T(${pegs},n)`, sum: splitSum(pegs) }),
    t(isProved(pegs) ? 'why-proved' : 'why-conjectured'),
    '',
    `**${t('why-this-size', { disks })}**`,
    splits
      ? workedOut(
          `${count} = ${splitSum(pegs, splits.most, disks - splits.most)}`,
          costOf(t, size, splits.most).sum,
          t.number(fewestMoves(size)),
        )
      : t('count-no-split'),
  );
}

function workedOut(recurrence: string, sum: string, result: string): string {
  return lines(recurrence, `= ${sum}`, `= **${result}**`);
}

/** Where many splits tie, only the smallest and the largest of them are listed. */
function splitsField(t: Translator, size: Size, { least, most }: Splits): APIEmbedField {
  const around = (from: number) => Array.from({ length: NEIGHBOURS + 1 }, (_, step) => from + step);
  const listed = [...new Set([...around(least - NEIGHBOURS), ...around(most)])]
    .filter((k) => k >= 1 && k < size.disks)
    .map((k) => {
      const { sum, moves } = costOf(t, size, k);
      const extra = moves - fewestMoves(size);
      return `- ${extra === 0n ? t('why-split-best', { k, sum, moves }) : t('why-split-worse', { k, sum, moves, extra })}`;
    });
  return {
    name: t('why-splits-heading'),
    value: lines(...listed, most - least > 1 && t('why-splits-tie', { least, most })),
  };
}

function costOf(
  t: Translator,
  { disks, pegs }: Size,
  parked: number,
): { sum: string; moves: bigint } {
  const parking = fewestMoves({ disks: parked, pegs });
  const crossing = fewestMoves({ disks: disks - parked, pegs: pegs - 1 });
  return { sum: `2·${t.number(parking)} + ${t.number(crossing)}`, moves: 2n * parking + crossing };
}

function columnsFor(size: Size): Column[] {
  const { pegs } = size;
  const n: Column = ['n', (disks) => disks];
  const count = (disks: number) => fewestMoves({ ...size, disks });
  if (isVariant(size)) {
    return [n, ['T(n)', count], ['B(n)', (disks) => fewestMovesBetween({ ...size, disks }, 0, 1)]];
  }
  if (pegs === 3) return [n, ['T(n)', count]];
  return [
    n,
    [`T(${pegs - 1},n)`, (disks) => fewestMoves({ disks, pegs: pegs - 1 })],
    [`T(${pegs},n)`, count],
    ['k', (disks) => bestSplits({ disks, pegs })?.most],
  ];
}

function table(t: Translator, columns: readonly Column[]): string[] {
  const towers = Array.from({ length: TABLE_DISKS }, (_, index) => index + 1);
  const aligned = columns.map(([heading, valueFor]) => {
    const cells = [
      heading,
      ...towers.map(valueFor).map((value) => (value === undefined ? '-' : t.number(value))),
    ];
    const width = Math.max(...cells.map((cell) => cell.length));
    return cells.map((cell) => cell.padStart(width));
  });
  return [0, ...towers].map((row) => aligned.map((cells) => cells[row]).join('  '));
}
