import type { Task } from '../report.js';
import { hasCue, type Statement } from '../scan/statements.js';
import { classifier, type Treatment, type Treatments } from './classify.js';
import type { Form, Sample } from './forms.js';
import { numbersDisk, statedSize, sumsUp, titleLikeMoves } from './headings.js';
import type { Layout } from './layout.js';
import { MoveList } from './move-list.js';

/** More doubtful lines in a row than this cannot be a heading or a closing remark. */
const MAX_WAITING = 1000;
const MAX_DOUBTFUL = 100;
/** A wording is rare if the main one is this many times as common. */
const RARE = 3;
const NEVER = Number.POSITIVE_INFINITY;

/** Goes through the whole text once and keeps its moves, or stops at what cannot be read. */
export function collect(text: string, sample: Sample, main: Form, task: Task): MoveList {
  const classify = classifier(sample, main, task);
  const list = new MoveList(text);
  const textEnd = text.trimEnd().length;
  /** By shape: after how many moves a heading such as `7` may appear again, for another run. */
  const dueAt = new Map<string, number>();

  function skip(statement: Statement): void {
    const { shape, values } = statement;
    const isHeading = dueAt.has(shape) || (list.length === 0 && dueAt.size < MAX_WAITING);
    if (isHeading) dueAt.set(shape, list.length + (values.at(-1)?.number ?? NEVER));
    list.markHeading(statedSize(statement));
  }

  /** A rare wording may be that of a heading or a closing remark, unless it names a smaller disk. */
  function isDoubtful(statement: Statement, disk: number | undefined): boolean {
    const isRare = (sample.seen.get(statement.shape) ?? 1) <= Math.max(1, main.rows.length / RARE);
    const mayBeOfTower = !numbersDisk(statement) || disk === task.disks;
    return isRare && mayBeOfTower && list.doubtful.length < MAX_DOUBTFUL;
  }

  /** Cut after its first letters, `Destination` would look like a new peg. */
  function isHalfMove({ values }: Statement, layout: Layout): boolean {
    const isNewPeg = list.names.length >= task.pegs && list.indexOf(values[layout.to]) < 0;
    return isNewPeg || values.length < main.example.values.length;
  }

  function add(statement: Statement, layout: Layout): void {
    const { values, start, end } = statement;
    const [from, to, disk] = [values[layout.from], values[layout.to], values[layout.disk ?? -1]];
    if (task.mayBeCutOff && end >= textEnd && isHalfMove(statement, layout)) return;
    if (layout !== main.layout && hasCue(statement, 'prompt')) list.markHeading();
    if (statement.shape !== main.example.shape && isDoubtful(statement, disk?.number))
      list.doubtful.push(start);
    if (from && to) list.cover(start, end).add(from, to, disk?.number, start);
  }

  function apply(statement: Statement, treatment: Treatment): void {
    const { shape, start, end } = statement;
    if (list.problem) return;
    if (typeof treatment !== 'string') add(statement, treatment);
    else if (treatment === 'skip' || list.length >= (dueAt.get(shape) ?? NEVER)) skip(statement);
    else if (treatment === 'cut-short' && end < textEnd) list.stop(start, 'broken-move', end);
    else list.stop(start, treatment, end);
  }

  // How these are treated depends on whether another move follows.
  const waiting: [Statement, Treatments][] = [];
  function applyOrWait(statement: Statement, treatments: Treatments): void {
    const { between, after } = treatments;
    const isMove = typeof after !== 'string' && after === between;
    if (isMove && waiting.length === 0) apply(statement, between);
    else if (waiting.push([statement, treatments]) > MAX_WAITING || isMove) {
      for (const [waited, its] of waiting.splice(0)) apply(waited, its.between);
    }
  }

  for (const statement of sample.statements()) {
    const treatments = classify(statement);
    if (list.length === 0) apply(statement, treatments.before);
    else if (treatments.between === 'skip') skip(statement);
    else applyOrWait(statement, treatments);
    if (list.problem) break;
  }
  for (const [statement, { after }] of waiting) {
    apply(statement, after === 'heading-or-move' && sumsUp(statement, main, list) ? 'skip' : after);
  }
  return list.problem ? list : doubtingTitles(list);
}

/** A title without a disk's number could stand in for a missing move, so it is never replayed. */
function doubtingTitles(list: MoveList): MoveList {
  for (const { disk, offset } of titleLikeMoves(list)) {
    if (disk === undefined) return list.stop(offset, 'heading-or-move');
    list.doubtful.push(offset);
  }
  return list;
}
