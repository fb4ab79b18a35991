import { fail, ok, type Result } from '../game/result.js';
import { reachesAnyGoal } from '../solver/distance.js';
import { FOUR_PEG_DISKS } from '../solver/four-pegs.js';
import {
  type Peg,
  type Position,
  type Puzzle,
  sizeOf,
  tower,
  towerPeg,
} from '../solver/position.js';
import { type Rules, rulesOf, suitsPegs } from '../solver/rules.js';
import { pegNamed, pegNameIn } from './peg-name.js';
import {
  MAX_PEGS,
  type NotationProblem,
  numberLabelsIn,
  readStacks,
  type TypedStacks,
  withoutDecoration,
} from './stacks.js';

export const MAX_THREE_PEG_DISKS = 64;

const WITH_GOAL = /^(\D*\d.*?)\bgoal\s*:(.*)$/is;

type PositionProblem =
  | NotationProblem
  /** `text`, at most 20 digits, is no disk's number: it is 0, or above 64. */
  | { readonly kind: 'no-such-disk'; readonly text: string; readonly peg: Peg }
  /** `disk` is on `peg` and on `otherPeg`, which may be the same peg. */
  | {
      readonly kind: 'repeated-disk';
      readonly disk: number;
      readonly peg: Peg;
      readonly otherPeg: Peg;
    }
  /** `disk` is nowhere, although the larger disk `largest` is on `peg`. */
  | {
      readonly kind: 'missing-disk';
      readonly disk: number;
      readonly largest: number;
      readonly peg: Peg;
    }
  /** Read from bottom to top, `disk` lies on the smaller `onto`. */
  | {
      readonly kind: 'larger-on-smaller';
      readonly disk: number;
      readonly onto: number;
      readonly peg: Peg;
    };

type MismatchProblem =
  /** There are more than `most` disks, the limit for that many pegs. */
  | {
      readonly kind: 'too-many-disks';
      readonly disks: number;
      readonly pegs: number;
      readonly most: number;
    }
  /** The goal has `disk` on `peg`, and the position has no such disk. */
  | { readonly kind: 'extra-disk'; readonly disk: number; readonly peg: Peg }
  /** The position has `disk` on `peg`, and the goal has no such disk. */
  | { readonly kind: 'absent-disk'; readonly disk: number; readonly peg: Peg }
  /** The goal is a peg's `name` that fits none of the `pegs`, which count from `firstNumber`. */
  | {
      readonly kind: 'no-such-peg';
      readonly name: string;
      readonly pegs: number;
      readonly firstNumber: number;
    }
  /** A variant has no fourth peg. */
  | { readonly kind: 'needs-three-pegs'; readonly rules: Rules }
  /** With many disks on four pegs, and under a variant, the goal must have every disk on one peg. */
  | { readonly kind: 'goal-not-tower'; readonly rules: Rules };

/** `where` is the text that has to change. */
export type PuzzleProblem = (PositionProblem | MismatchProblem) & {
  readonly where: 'position' | 'goal';
};

/**
 * Reads a typed position and its goal: a peg, another position, or by default the last peg. The goal
 * may also follow the position, after `Goal:`, as it does on a board. `typedGoal` overrides that.
 */
export function readPuzzle(
  typedPosition: string,
  typedGoal = '',
  rules?: Rules,
): Result<Puzzle, PuzzleProblem> {
  const [, positionText = typedPosition, pastedGoal = ''] = WITH_GOAL.exec(typedPosition) ?? [];
  const goalText = typedGoal.trim() || pastedGoal;
  const firstNumber = firstPegNumber(positionText, goalText);
  const readStart = readPosition(positionText, firstNumber);
  if (!readStart.ok) return fail({ ...readStart.problem, where: 'position' });
  const readEnd = readGoal(goalText, readStart.value, firstNumber);
  if (!readEnd.ok) return fail({ ...readEnd.problem, where: 'goal' });

  const pegs = Math.max(readStart.value.pegs, readEnd.value.pegs);
  const start = { ...readStart.value, pegs, rules };
  const goal = { ...readEnd.value, pegs, rules };
  if (!suitsPegs(start)) {
    const where = readStart.value.pegs === pegs ? 'position' : 'goal';
    return fail({ kind: 'needs-three-pegs', rules: rulesOf(start), where });
  }
  const disks = start.pegOf.length;
  const most = pegs === 3 ? MAX_THREE_PEG_DISKS : FOUR_PEG_DISKS;
  if (disks > most) return fail({ kind: 'too-many-disks', disks, pegs, most, where: 'position' });

  const mismatch = mismatchOf(start, goal);
  return mismatch ? fail({ ...mismatch, where: 'goal' }) : ok({ start, goal });
}

/** Reads `C`, `peg c`, `3`, `right` or `any`. Undefined for anything else, or a peg too many. */
export function readGoalPeg(text: string, pegs: number): Peg | 'any' | undefined {
  if (/^any(?: peg)?$/i.test(withoutDecoration(text))) return 'any';
  const name = pegNameIn(text);
  return name === undefined ? undefined : pegNamed(name, { pegs, firstNumber: 1 });
}

/** A position and its goal number their pegs alike: from 0 if either has a peg 0. */
function firstPegNumber(positionText: string, goalText: string): number {
  const labels = [positionText, goalText].flatMap(numberLabelsIn);
  return labels.includes(0) || (labels.length > 0 && pegNameIn(goalText) === '0') ? 0 : 1;
}

function readGoal(
  text: string,
  start: Position,
  firstNumber: number,
): Result<Position, PositionProblem | MismatchProblem> {
  // A number alone shows no pegs, so it cannot be a position.
  const name = withoutDecoration(text) === '' ? 'right' : pegNameIn(text);
  if (name === undefined) return readPosition(text, firstNumber);

  // The letter D adds a fourth peg. A number too high is more likely a miscount.
  const pegs = name === 'd' ? MAX_PEGS : start.pegs;
  const peg = pegNamed(name, { pegs, firstNumber });
  if (peg !== undefined) return ok(tower({ disks: start.pegOf.length, pegs }, peg));
  return fail(
    /^[a-h]$/.test(name)
      ? { kind: 'too-many-pegs' }
      : { kind: 'no-such-peg', name, pegs, firstNumber },
  );
}

function mismatchOf(start: Position, goal: Position): MismatchProblem | undefined {
  const extra = goal.pegOf[start.pegOf.length];
  if (extra !== undefined) return { kind: 'extra-disk', disk: start.pegOf.length + 1, peg: extra };
  const absent = start.pegOf[goal.pegOf.length];
  if (absent !== undefined) {
    return { kind: 'absent-disk', disk: goal.pegOf.length + 1, peg: absent };
  }
  if (reachesAnyGoal(sizeOf(goal)) || towerPeg(goal) !== undefined) return undefined;
  return { kind: 'goal-not-tower', rules: rulesOf(goal) };
}

function readPosition(text: string, firstNumber: number): Result<Position, PositionProblem> {
  const stacks = readStacks(text, firstNumber);
  if (!stacks.ok) return stacks;
  if (stacks.value.flat().length === 0) return fail({ kind: 'no-disks' });
  const position = positionOf(stacks.value);
  if (position.ok || stacks.value.some((stack) => stack.length > 1)) return position;

  // `A: 321` is three disks. No position is valid both ways: only one of them can hold disk 1 once.
  const digits = positionOf(stacks.value.map((stack) => [...stack.join('')]));
  return digits.ok ? digits : position;
}

function positionOf(typed: TypedStacks): Result<Position, PositionProblem> {
  const pegOf: (Peg | undefined)[] = [];
  // Beyond the limit a full tower is told that it is too tall, so this bound is looser.
  const largest = Math.max(MAX_THREE_PEG_DISKS, typed.flat().length);
  for (const [peg, stack] of typed.entries()) {
    for (const digits of stack) {
      const disk = Number(digits);
      if (disk < 1 || disk > largest) {
        return fail({ kind: 'no-such-disk', text: digits.slice(0, 20), peg });
      }
      const earlier = pegOf[disk - 1];
      if (earlier !== undefined) {
        return fail({ kind: 'repeated-disk', disk, peg: earlier, otherPeg: peg });
      }
      pegOf[disk - 1] = peg;
    }
  }

  // Spreading turns the holes into values that `indexOf` can find.
  const disk = [...pegOf].indexOf(undefined) + 1;
  if (disk > 0) {
    return fail({ kind: 'missing-disk', disk, largest: pegOf.length, peg: pegOf.at(-1) ?? 0 });
  }
  const misplaced = firstMisplaced(typed.map((stack) => stack.map(Number)));
  if (misplaced) return fail(misplaced);
  return ok({ pegs: Math.max(3, typed.length), pegOf: pegOf.filter((peg) => peg !== undefined) });
}

/** Pegs are listed bottom to top, unless every one of them is listed top to bottom. */
function firstMisplaced(stacks: readonly (readonly number[])[]): PositionProblem | undefined {
  const pairs = stacks.flatMap((stack, peg) =>
    stack.slice(1).map((disk, below) => ({ disk, onto: stack[below] ?? disk, peg })),
  );
  const rising = pairs.filter(({ disk, onto }) => disk > onto);
  const [first] = rising;
  return first && rising.length < pairs.length
    ? { kind: 'larger-on-smaller', ...first }
    : undefined;
}
