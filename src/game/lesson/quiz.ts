// The quiz `Your turn`: the student is the function, and chooses each statement of a call.
import type { Move, Peg, Position, Size } from '../../solver/position.js';
import { allowsStep } from '../../solver/rules.js';
import { type Call, positionAfter } from '../../solver/tower.js';
import { afterCall, callsAt, diskCount, statementsOf } from './calls.js';

/** With fewer disks, a wrong recurrence can give the right count. */
export const MIN_QUIZ_DISKS = 3;

/** Identifies a question, so that it can be rebuilt without any stored state. */
export interface QuestionKey extends Size {
  /** The number of the next move. */
  readonly move: bigint;
  /** Which of the calls in progress the student is in. 0 is the outermost. */
  readonly depth: number;
}

export interface Question {
  readonly key: QuestionKey;
  /** The calls that wait for this one, outermost first. */
  readonly callers: readonly Call[];
  readonly call: Call;
  /** The statements of the call that have run. */
  readonly done: readonly Call[];
  /** The right answer. */
  readonly next: Call;
  readonly position: Position;
}

/** Takes the disks `smallest` to `largest` from one peg to another. */
export interface Answer extends Move {
  readonly smallest: number;
  readonly largest: number;
}

export interface Mistake {
  readonly kind: 'covered' | 'forbidden' | 'onto-smaller' | 'buries' | 'blocks' | 'wrong-peg';
  /** After the answer or, if that cannot be played, before it. */
  readonly position: Position;
  /** The disks that are in trouble, where they are, and where they were to go. */
  readonly stuck: Answer;
}

/** Nothing if no statement of that call begins at that move. */
export function questionAt(key: QuestionKey): Question | undefined {
  const calls = callsAt(key, key.move);
  const call = calls[key.depth];
  const statements = call ? statementsOf(call) : [];
  const next = statements.find(({ first }) => first === key.move);
  if (!call || !next) return undefined;
  const done = statements.filter(({ last }) => last < key.move);
  const callers = calls.slice(0, key.depth);
  return { key, callers, call, done, next, position: positionAfter(key, key.move - 1n) };
}

/** The first question of the call that was just chosen. */
export function questionInside({ key }: Question): Question | undefined {
  return questionAt({ ...key, depth: key.depth + 1 });
}

/** Once the chosen statement has run: how many calls return, and the next question if any. */
export function afterStatement({ key, callers, call, next }: Question): {
  returned: number;
  question: Question | undefined;
} {
  const returned = [...callers, call].filter(({ last }) => last === next.last).length;
  const depth = key.depth - returned;
  return { returned, question: questionAt({ ...key, move: next.last + 1n, depth }) };
}

/**
 * The smaller disks and then the larger, each to two pegs. With four pegs, the second spare peg is
 * not offered: parking there is as good, and only one answer may be right.
 */
export function answersTo({ call, position }: Question): Answer[] {
  const pegs = [call.from, call.to, ...call.spares.slice(0, 1)].sort();
  const groups = statementsOf(call).slice(0, diskCount(call) > 1 ? 2 : 1);
  return groups.flatMap(({ smallest, largest }) => {
    const from = pegOfDisk(position, largest);
    return pegs.filter((to) => to !== from).map((to) => ({ smallest, largest, from, to }));
  });
}

/** Nothing if the answer is right. */
export function mistakeIn(question: Question, answer: Answer): Mistake | undefined {
  const { call, next, position } = question;
  if (answer.largest === next.largest && answer.to === next.to) return undefined;

  const after = afterCall(position, answer);
  const isLarger = answer.largest === call.largest;
  const kind = isLarger ? brokenRule(position, answer) : undefined;
  if (kind) return { kind, position, stuck: answer };

  const stuck = statementsOf(call).find(
    ({ largest, first }) => largest === call.largest && first >= next.first,
  );
  if (isLarger || !stuck) {
    return {
      kind: 'wrong-peg',
      position: after,
      stuck: { ...answer, from: answer.to, to: call.to },
    };
  }
  return { kind: answer.to === stuck.from ? 'buries' : 'blocks', position: after, stuck };
}

function brokenRule(position: Position, answer: Answer): Mistake['kind'] | undefined {
  const pegsOfSmaller = position.pegOf.slice(0, answer.smallest - 1);
  if (pegsOfSmaller.includes(answer.from)) return 'covered';
  if (!allowsStep(position, answer.from, answer.to)) return 'forbidden';
  return pegsOfSmaller.includes(answer.to) ? 'onto-smaller' : undefined;
}

function pegOfDisk({ pegOf }: Position, disk: number): Peg {
  return pegOf[disk - 1] ?? 0;
}
