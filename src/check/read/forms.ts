import type { Size } from '../../solver/position.js';
import { firstOf, groupsOf, isMost, narrowed } from '../collections.js';
import type { Gap } from '../scan/gaps.js';
import { diskCount, hasCue, type Statement, type Statements } from '../scan/statements.js';
import { headingsAbove } from './columns.js';
import { type Layout, layoutOf } from './layout.js';
import { listsDisks, numericStates } from './states.js';

export type Form = Readonly<{ example: Statement; rows: readonly Statement[]; layout: Layout }>;

/** What the start of a text shows about the way it writes its moves. */
export interface Sample {
  readonly statements: Statements;
  readonly forms: ReadonlyMap<string, Form>;
  /** How often each shape was seen, whether or not it gives a move. */
  readonly seen: ReadonlyMap<string, number>;
  readonly main: Form | undefined;
  /** Lines that show what is on the pegs. */
  readonly states: readonly Statement[];
  /** Rows of two to four values recur, and give no moves. */
  readonly hasOtherList: boolean;
}

export const SAMPLE_STATEMENTS = 2000;

export function sampleOf(text: string, statements: Statements, size: Size): Sample {
  const all = firstOf(statements(), SAMPLE_STATEMENTS, ({ values }) => values.length > 0);
  const states = [...all.filter(listsDisks), ...numericStates(all)];
  const seen = new Map<string, number>();
  const forms = new Map<string, Form>();
  let hasOtherList = false;
  for (const rows of groupsOf(all, ({ shape }) => shape)) {
    const [example] = rows;
    if (example) seen.set(example.shape, rows.length);
    if (!example || states.includes(example)) continue;
    const layout = layoutOf(rows, headingsAbove(text, example));
    if (layout) forms.set(example.shape, { example, rows, layout });
    else hasOtherList ||= rows.length > 2 && [2, 3, 4].includes(example.values.length);
  }
  const main = mainForm([...forms.values()], size);
  // Above a list that gives no moves, a single line that names two pegs is its heading.
  const isHeading = main?.rows.length === 1 && hasOtherList && states.length === 0;
  return { statements, forms, seen, main: isHeading ? undefined : main, states, hasOtherList };
}

/** Headings, traces of the recursion and totals also name two pegs. The commonest comes first. */
function mainForm(forms: readonly Form[], { disks, pegs }: Size): Form | undefined {
  return narrowed(
    forms.filter((form) => mayBeMoves(form, pegs)),
    ({ rows }) => rows.length > 1 || disks === 1,
    ({ example, layout }) => !layout.namesSpare && !hasCue(example, 'disks'),
    ({ rows, example }) => rows.length > 1 || !hasCue(example, 'summary'),
    ({ rows }, _, [commonest]) => 2 * rows.length >= (commonest?.rows.length ?? 0),
    ({ layout }) => layout.marked > 0,
    ({ rows }, _, [commonest]) => isMost(rows.length, commonest?.rows.length ?? 0),
    ({ example }) => !hasCue(example, 'summary'),
    ({ example }) => !example.gaps.at(-1)?.marks.endsWith(':'),
    // A table's header reads as a move from `source` to `target`.
    ({ example }) => example.values.every(({ kind }) => kind !== 'word'),
    ({ layout }) => layout.disk !== undefined,
    ({ layout }) => layout.pegKind !== 'number',
  )[0];
}

/** A rare sentence with two values, a call, or a line that counts the disks is no move. */
function mayBeMoves({ example, rows, layout }: Form, pegs: number): boolean {
  const isProse = layout.marked === 0 && /\p{L}/u.test(linkOf(example, layout)) && rows.length < 3;
  if (isProse && (layout.pegKind === 'number' || example.values.length < 3)) return false;
  const hasTotal = (example.values[layout.to]?.number ?? 0) > pegs;
  const isRemark = layout.marked === 0 && (hasTotal || hasCue(example, 'summary'));
  return rows.length > 1 || (!isRemark && (diskCount(example) ?? 1) <= 1);
}

/** Whether both pegs follow a "to", as in `red to B, blue to C`. Then they belong to two moves. */
export function givesTargetsOnly({ example, layout }: Form): boolean {
  const [first, second] = [layout.from, layout.to]
    .sort((a, b) => a - b)
    .map((at) => example.gaps[at]);
  const cueBefore = (gap: Gap | undefined): unknown => gap?.cues.findLast((cue) => cue !== 'peg');
  const cue = cueBefore(first);
  if (cue !== cueBefore(second) || hasCue(example, 'from', 'from-after')) return false;
  // In `disk 1 -> A -> C`, nothing but the arrow stands between the pegs.
  return (
    (cue === 'to' || cue === 'arrow') && /[^→ ]/.test(linkOf(example, layout).replace(/^to/, ''))
  );
}

/** What stands between the two pegs. */
export function linkOf({ gaps }: Statement, { from, to }: Layout): string {
  const between = gaps.slice(Math.min(from, to) + 1, Math.max(from, to) + 1);
  return between.map(({ signature }) => signature).join(' ');
}

/** Whether a pattern that runs across the lines finds many moves that the lines do not show. */
export function isBetterByPattern({ main }: Sample, lines: Sample, showsStates: boolean): boolean {
  if (!main || (showsStates && main.layout.marked === 0)) return false;
  const { example, layout, rows } = main;
  // Any table of small numbers could be cut into pairs.
  const isUniform = example.gaps.every(({ signature }) => signature === example.gaps[0]?.signature);
  // So could sentences that have one number each, such as `Move 1 from here to there`.
  const pairsLines = example.gaps.every(({ breaksLine, wording }) => breaksLine && wording !== '');
  if (isUniform && pairsLines) return false;
  if (!lines.main) return !(lines.hasOtherList && isUniform && layout.pegKind === 'number');
  const found = lines.main.rows.length;
  // Two moves are too few for a pattern, unless brackets separate them as in `(1, 3), (1, 2)`.
  if (rows.length < 3) return found === 1 && /[)\]}].*[([{]/.test(example.gaps[0]?.marks ?? '');
  if (rows.length <= found || (found > 2 && lines.main.layout.marked > layout.marked)) return false;
  const valuesByLine = [...lines.forms.values()]
    .filter((form) => form.layout.pegKind === lines.main?.layout.pegKind)
    .reduce((sum, form) => sum + form.rows.length * form.example.values.length, 0);
  return 3 * valuesByLine < 2 * rows.length * example.values.length;
}
