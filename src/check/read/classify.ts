import type { Size } from '../../solver/position.js';
import { memoised } from '../collections.js';
import { hasCue, type Statement } from '../scan/statements.js';
import { type Form, linkOf, type Sample } from './forms.js';
import * as headings from './headings.js';
import { type Layout, layoutOf } from './layout.js';
import * as likeness from './likeness.js';
import { listsDisks } from './states.js';

/** Read a move by this layout, pass over the statement, or give up with this cause. */
export type Treatment =
  Layout | 'skip' | 'broken-move' | 'broken-disk' | 'cut-short' | 'heading-or-move';
/** The treatment depends on where the statement stands among the moves. */
export type Treatments = Readonly<Record<'before' | 'between' | 'after', Treatment>>;
type Classifier = (statement: Statement) => Treatments;
/** `numbered` is a form that gives the disk's number, if any does. */
type Context = Sample & Readonly<{ main: Form; numbered: Form | undefined; size: Size }>;

/** Finding a layout is slow, and no program words its moves in so many ways. */
const MAX_NEW_SHAPES = 5000;
/** Two forms are compared on this many moves, and on no fewer than three. */
const ECHO_MOVES = 100;
const SKIP = everywhere('skip');
const BROKEN = everywhere('broken-move');

/** Gives a function that tells moves from the lines around them, by comparing with the main form. */
export function classifier(sample: Sample, main: Form, size: Size): Classifier {
  const { forms, seen, states } = sample;
  const numbered = [main, ...forms.values()].find(
    ({ layout, example }) => layout.disk !== undefined && !headings.speaksOfTower(example, main),
  );
  const context = { ...sample, main, numbered, size };
  let newShapes = 0;

  function classify(statement: Statement): Treatments {
    if (states.length > 1 && showsPeg(statement)) return SKIP;
    const isNew = !seen.has(statement.shape) && likeness.pegCount(statement, main) > 1;
    if (isNew && ++newShapes > MAX_NEW_SHAPES) return everywhere('heading-or-move');
    const layout = isNew ? layoutOf([statement]) : forms.get(statement.shape)?.layout;
    return layout && isOtherWording(statement, layout, main)
      ? treatOtherWording(statement, layout, context)
      : treatNonMove(statement, context);
  }

  /** The first move of a run may share its line with a prompt, and the last with a total. */
  function withSharedLines(statement: Statement): Treatments {
    const prompted = headings.afterPrompt(statement, main);
    if (typeof prompted === 'object' && hasCue(statement, 'prompt')) return everywhere(prompted);
    const { before, between, after } = classify(statement);
    const isSkipped = after === 'skip' && !listsDisks(statement) && !recurs(statement, sample);
    const remarked = isSkipped ? headings.beforeRemark(statement, main) : undefined;
    const doubted = remarked && between === 'skip' ? 'heading-or-move' : between;
    return { before: prompted ?? before, between: doubted, after: remarked ?? after };
  }

  const isGarbled = likeness.garblesDisk(main.example, main.layout, numbered);
  const asMain = everywhere(isGarbled ? 'broken-disk' : main.layout);
  // Statements that differ only in their values are judged once, by the first of them.
  const slotFor = memoised((): { treatments?: Treatments } => ({}));
  return (statement) => {
    const { shape, gaps, interrupts } = statement;
    if (interrupts) return BROKEN;
    if (shape === main.example.shape) return asMain;
    const slot = slotFor(`${gaps[0]?.marks}${shape}${gaps.at(-1)?.marks}`);
    slot.treatments ??= withSharedLines(statement);
    return slot.treatments;
  };
}

/** For a statement that names two pegs as a move would, but in other words than the main form. */
function treatOtherWording(statement: Statement, layout: Layout, context: Context): Treatments {
  const { main, numbered, size } = context;
  if (headings.speaksOfTower(statement, main)) {
    const isPlain = recurs(statement, context) || likeness.hasNewCue(statement, main, 'disks');
    return isPlain ? SKIP : { ...SKIP, between: 'heading-or-move' };
  }
  if (likeness.garblesDisk(statement, layout, numbered)) return everywhere('broken-disk');
  const form = context.forms.get(statement.shape);
  if (form && (echoes(form, main) || (size.pegs === 3 && headings.headsRuns(form, main))))
    return SKIP;
  return recurs(statement, context) ? everywhere(layout) : treatOneOff(statement, layout, context);
}

/** A wording that is used only once may be a move, a heading or a closing remark. */
function treatOneOff(statement: Statement, layout: Layout, { main, size }: Context): Treatments {
  if (headings.looksLikeHeading(statement, layout, size.disks)) return { ...SKIP, between: layout };
  const allNumbers = statement.values.filter(({ kind }) => kind === 'number').length;
  const numbers = allNumbers - (layout.pegKind === 'number' ? 2 : 0);
  const isLikeMove = likeness.resembles(statement, main);
  // A heading such as `Test 1: A -> C` has a number too, but only one, and a word of its own.
  const mayBeLabelled = numbers === 1 && likeness.newWords(statement, main).length > 0;
  if (numbers > 0 && (headings.numbersDisk(statement) || (isLikeMove && !mayBeLabelled)))
    return everywhere(layout);
  // In Portuguese, `a` is an article, and a sentence may have two.
  const isProse =
    !isLikeMove && [layout.from, layout.to].every((at) => statement.values[at]?.key === 'a');
  if (isProse) return { ...SKIP, between: 'heading-or-move' };
  return { before: 'heading-or-move', between: layout, after: 'heading-or-move' };
}

/** For a statement that gives no move: it is either a remark or a damaged move. */
function treatNonMove(statement: Statement, context: Context): Treatments {
  const { main, size } = context;
  if (likeness.hasNewCue(statement, main, ...headings.HEADING_CUES, 'step')) return SKIP;
  const damage = likeness.damageOf(statement, main);
  if (damage === 'certain' && !isCount(statement, main, size)) {
    return likeness.startsMove(statement, main) ? { ...BROKEN, after: 'cut-short' } : BROKEN;
  }
  // A line that has words of its own and is printed repeatedly is printed on purpose.
  const hasOwnWords = likeness.newWords(statement, main).length > 0 && !hasCue(statement, 'blank');
  const isRepeated = recurs(statement, context);
  if (damage !== 'none' && !(hasOwnWords && isRepeated)) return { ...SKIP, between: 'broken-move' };
  if (!isRepeated && linksTwoPegs(statement, main, size))
    return { before: 'skip', between: 'heading-or-move', after: 'heading-or-move' };
  const namesTwoPegs = likeness.pegCount(statement, main) === 2 && main.layout.pegKind !== 'number';
  return namesTwoPegs && !isRepeated ? { ...SKIP, between: 'heading-or-move' } : SKIP;
}

/** Whether the line's only values are two numbered pegs with an arrow between them. */
function linksTwoPegs({ values, gaps }: Statement, { layout }: Form, { pegs }: Size): boolean {
  const arePegs = layout.pegKind === 'number' && values.every(({ number }) => number <= pegs);
  return arePegs && values.length === 2 && gaps[1]?.wording === '→';
}

/** In `7 moves` or `Result -> 7`, the only value is too large for a peg. */
function isCount({ values }: Statement, { example }: Form, { pegs }: Size): boolean {
  return values.length === 1 && (values[0]?.number ?? 0) > pegs && example.values.length === 2;
}

/** Whether the line shows what is on a peg, as `A: 3 2` and the empty `B:` do. */
function showsPeg(statement: Statement): boolean {
  const { values, gaps } = statement;
  return (values.length === 1 && /^[:=|]/.test(gaps[1]?.marks ?? '')) || listsDisks(statement);
}

function recurs({ shape }: Statement, { seen }: Sample): boolean {
  return (seen.get(shape) ?? 0) > 1;
}

/** Many programs word one move, often that of the smallest disk, differently from the rest. */
function isOtherWording(statement: Statement, layout: Layout, main: Form): boolean {
  const { pegKind, namesSpare } = main.layout;
  if (layout.pegKind !== pegKind || (layout.namesSpare && !namesSpare)) return false;
  if (likeness.lacksPeg(statement, main)) return false;
  const linksAlike = linkOf(statement, layout) === linkOf(main.example, main.layout);
  const extra = statement.values.length - main.example.values.length;
  const signs = [Math.abs(layout.to - layout.from) === 1, extra >= 0];
  const isComplete = pegKind === 'number' ? signs.every(Boolean) : signs.some(Boolean);
  if (layout.marked > 0) return layout.marked === 2 || linksAlike || isComplete;
  // With nothing to mark the pegs, only the same sentence in nearly the same words will do.
  const isSentence = main.example.gaps.some(({ wording }) => wording !== '');
  return linksAlike && isSentence && extra === 0 && likeness.resembles(statement, main);
}

/** Whether a form only says each move of the main form a second time. */
function echoes(form: Form, main: Form): boolean {
  const opening = ({ rows, layout: { from, to } }: Form): unknown[] =>
    rows.slice(0, ECHO_MOVES).flatMap(({ values }) => [values[from]?.key, values[to]?.key]);
  return form.rows.length > 2 && `${opening(form)}` === `${opening(main)}`;
}

function everywhere(treatment: Treatment): Treatments {
  return { before: treatment, between: treatment, after: treatment };
}
