import { bestSplits, fewestMoves, fewestMovesBetween } from './count.js';
import {
  type DiskMove,
  lastPeg,
  type Peg,
  type Position,
  type Size,
  type Solution,
} from './position.js';
import { allowsStep, isVariant, type Ruled } from './rules.js';

/**
 * Under a variant, the descent to a move skips straight to a call of this many disks. Such a call
 * holds more moves than a page, so the next moves are usually found within it.
 */
const SHORTCUT_DISKS = 7;

/** A call of the recursion: carry the disks `smallest` to `largest` from one peg to another. */
export interface Call extends Ruled {
  readonly smallest: number;
  readonly largest: number;
  readonly from: Peg;
  readonly to: Peg;
  /** The other pegs that this call may use, left to right. */
  readonly spares: readonly Peg[];
  /** The numbers of its first and last move within the whole solution. */
  readonly first: bigint;
  readonly last: bigint;
}

export function rootCall(size: Size, from: Peg = 0, to: Peg = lastPeg(size)): Call {
  const spares: Peg[] = [];
  for (let peg = 0; peg < size.pegs; peg++) if (peg !== from && peg !== to) spares.push(peg);
  const last = fewestMovesBetween(size, from, to);
  return { rules: size.rules, smallest: 1, largest: size.disks, from, to, spares, first: 1n, last };
}

/** The calls that a call makes, in order. One that is a single move makes none. */
export function phasesOf(call: Call): readonly Call[] {
  return call.spares.length > 1 ? frameStewartPhases(call) : threePegPhases(call);
}

/** On three pegs, a phase carries either the largest disk, or all the smaller ones. */
interface Leg {
  readonly what: 'largest' | 'smaller';
  readonly from: Peg;
  readonly to: Peg;
  readonly spare: Peg;
}

/**
 * Before each step of the largest disk, the smaller ones gather on the peg that the step does not
 * touch. At the end they go back on top. It takes two steps where the rules forbid the direct one.
 */
function legsOf(ruled: Ruled, { from, to, spare }: Leg): readonly Leg[] {
  if (allowsStep(ruled, from, to)) {
    return [
      { what: 'smaller', from, to: spare, spare: to },
      { what: 'largest', from, to, spare },
      { what: 'smaller', from: spare, to, spare: from },
    ];
  }
  return [
    { what: 'smaller', from, to, spare },
    { what: 'largest', from, to: spare, spare: to },
    { what: 'smaller', from: to, to: from, spare },
    { what: 'largest', from: spare, to, spare: from },
    { what: 'smaller', from, to, spare },
  ];
}

function threePegPhases(call: Call): Call[] {
  if (call.first === call.last) return [];
  const phases = [threePegCallAt(call, call.first)];
  for (const { last } of phases) {
    if (last < call.last) phases.push(threePegCallAt(call, last + 1n));
  }
  return phases;
}

/** The phase of `call` that holds a move. It descends further until at most `mostDisks` are carried. */
function threePegCallAt(call: Call, number: bigint, mostDisks = Number.POSITIVE_INFINITY): Call {
  const { rules, smallest } = call;
  let leg: Leg = {
    what: 'smaller',
    from: call.from,
    to: call.to,
    spare: call.spares[0] ?? call.to,
  };
  let movesBefore = number - call.first;
  for (let { largest } = call; ; largest--) {
    const smaller = { disks: largest - smallest, pegs: 3, rules };
    let moves = 0n;
    for (leg of legsOf(call, leg)) {
      moves = leg.what === 'largest' ? 1n : fewestMovesBetween(smaller, leg.from, leg.to);
      if (movesBefore < moves) break;
      movesBefore -= moves;
    }
    if (leg.what === 'smaller' && smaller.disks > mostDisks) continue;

    const { from, to, spare } = leg;
    const first = number - movesBefore;
    const last = first + moves - 1n;
    return leg.what === 'largest'
      ? { rules, smallest: largest, largest, from, to, spares: [], first, last }
      : { rules, smallest, largest: largest - 1, from, to, spares: [spare], first, last };
  }
}

/**
 * Park the small disks, carry the large ones across, bring the small ones back on top. Posted lists
 * must never change, so the choices are fixed: the largest best split, on the leftmost spare peg.
 */
function frameStewartPhases(call: Call): Call[] {
  const { rules, smallest, largest, from, to, first, last } = call;
  const pegs = call.spares.length + 2;
  const parked = bestSplits({ disks: largest - smallest + 1, pegs })?.most;
  const parking = call.spares[0];
  const spares = call.spares.slice(1);
  if (parked === undefined || parking === undefined) return [];

  const cost = fewestMoves({ disks: parked, pegs });
  const park = (source: Peg, target: Peg, free: Peg, start: bigint): Call => ({
    rules,
    smallest,
    largest: smallest + parked - 1,
    from: source,
    to: target,
    spares: withPeg(spares, free),
    first: start,
    last: start + cost - 1n,
  });
  return [
    park(from, parking, to, first),
    {
      rules,
      smallest: smallest + parked,
      largest,
      from,
      to,
      spares,
      first: first + cost,
      last: last - cost,
    },
    park(parking, to, from, last - cost + 1n),
  ];
}

/** The calls in progress at a move, outermost first. The last is that move alone. */
export function callStack(size: Size, number: bigint): Call[] {
  const stack: Call[] = [];
  for (let call: Call | undefined = rootCall(size); call; call = phaseAt(call, number)) {
    stack.push(call);
  }
  return stack;
}

/** The position once `number` moves have been made. */
export function positionAfter(size: Size, number: bigint): Position {
  const pegOf = new Array<Peg>(size.disks).fill(0);
  for (const call of callStack(size, number)) {
    for (const done of [...phasesOf(call), call]) {
      if (done.last <= number) pegOf.fill(done.to, done.smallest - 1, done.largest);
    }
  }
  return { pegs: size.pegs, rules: size.rules, pegOf };
}

export function towerSolution(size: Size, from: Peg = 0, to: Peg = lastPeg(size)): Solution {
  const root = rootCall(size, from, to);
  // Neighbouring moves share most of their descent, so it resumes where the last one ended.
  const descent: (readonly Call[])[] = [[root]];
  return {
    length: root.last,
    moveAt(number) {
      if (!holds(root, number)) throw new RangeError(`There is no move ${number}`);
      for (;;) {
        const call = descent.at(-1)?.find((phase) => holds(phase, number));
        if (!call) descent.pop();
        else if (call.first === call.last) return soleMove(call);
        else if (call.spares.length === 1 && !isVariant(call)) return moveFromBits(call, number);
        else descent.push(callsWithin(call, number));
      }
    },
  };
}

/** The next level of the descent to a move. One of these calls holds the move. */
function callsWithin(call: Call, number: bigint): readonly Call[] {
  if (call.spares.length > 1) return frameStewartPhases(call);
  return [threePegCallAt(call, number, SHORTCUT_DISKS)];
}

/** Keeps the pegs in order. */
function withPeg(pegs: readonly Peg[], added: Peg): Peg[] {
  return pegs.toSpliced(pegs.findLastIndex((peg) => peg < added) + 1, 0, added);
}

function holds(call: Call, number: bigint): boolean {
  return call.first <= number && number <= call.last;
}

function phaseAt(call: Call, number: bigint): Call | undefined {
  return phasesOf(call).find((phase) => holds(phase, number));
}

function soleMove({ largest, from, to }: Call): DiskMove {
  return { disk: largest, from, to };
}

/** With one spare peg and the classic rules, the bits of a move's number save the descent. */
function moveFromBits(call: Call, number: bigint): DiskMove {
  const { from, to, smallest, largest } = call;
  const spare = call.spares[0] ?? to;
  const [second, third] = (largest - smallest) % 2 === 0 ? [spare, to] : [to, spare];
  const peg = (bits: bigint): Peg => {
    const remainder = bits % 3n;
    if (remainder === 0n) return from;
    return remainder === 1n ? second : third;
  };

  const m = number - call.first + 1n;
  const trailingZeros = (m & -m).toString(2).length - 1;
  return { disk: smallest + trailingZeros, from: peg(m & (m - 1n)), to: peg((m | (m - 1n)) + 1n) };
}
