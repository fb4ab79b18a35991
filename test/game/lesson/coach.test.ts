// Each claim is turned into a rule for every move of a way. A search that shares no code with the
// coach must then find a shortest way that keeps the rule.
import { expect, test } from 'vitest';
import { reasonFor, whySlip } from '../../../src/game/lesson/coach.js';
import { randomPosition } from '../../../src/game/puzzles/starts.js';
import { bestMove } from '../../../src/solver/distance.js';
import { tower } from '../../../src/solver/position.js';
import { seededRandom, sizes } from '../../solver/samples.js';
import { distancesFrom, legalMoves, obeys, range, replay } from '../../support/oracles.js';

const isSame = (one, other) => ['disk', 'from', 'to'].every((key) => one[key] === other[key]);
const pegOf = (position, disk) => position.pegOf[disk - 1];

function someShortestWay(start, distanceOf, rule) {
  let reached = [start];
  for (const number of range(1, distanceOf(start))) {
    const next = reached.flatMap((position) =>
      legalMoves(position)
        .filter((move) => rule(move, number))
        .map((move) => replay(position, [move]))
        .filter((after) => distanceOf(after) < distanceOf(position)),
    );
    reached = [...new Map(next.map((position) => [position.pegOf.join(), position])).values()];
  }
  return reached.length > 0;
}

/** `planned` is made at its time, and `disk` rests until then. */
const restsUntil = (disk, planned) => (move, number) =>
  number === planned.inMoves
    ? isSame(move, planned)
    : number > planned.inMoves || move.disk !== disk;

const HINT_CLAIMS = {
  home: ({ disk, peg }, { best, goal }) => ({
    facts: [peg === best.to, peg === pegOf(goal, disk)],
    rule: (move) => move.disk !== disk,
  }),
  uncovers: ({ disk, larger }, { best, position }) => ({
    facts: [larger.disk > disk, pegOf(position, larger.disk) === best.from, larger.to !== best.to],
    planned: larger,
  }),
  clears: ({ disk, larger }, { best }) => ({
    facts: [larger.disk > disk, larger.to === best.from, larger.from !== best.to],
    planned: larger,
  }),
  'steps-aside': ({ disk, smaller }, { best }) => ({
    facts: [smaller.disk < disk, smaller.to === best.from],
    planned: smaller,
  }),
  'no-direct-step': ({ disk, onward }, { best, position }) => ({
    facts: [
      onward.disk === disk && onward.from === best.to && onward.to !== best.from,
      !obeys(position, { from: best.from, to: onward.to }),
    ],
    planned: onward,
  }),
};

const SLIP_CLAIMS = {
  'was-home': ({ disk, peg }, { slip, goal }) => ({
    facts: [peg === slip.from, peg === pegOf(goal, disk)],
    rule: (move) => move.disk !== disk,
  }),
  'missed-home': ({ disk, peg }, { goal }) => ({
    facts: [peg === pegOf(goal, disk)],
    rule: (move, number) => (number === 1) === (move.disk === disk),
  }),
  covers: ({ disk, larger }, { slip, position }) => ({
    facts: [larger.disk > disk, pegOf(position, larger.disk) === slip.to],
    planned: larger,
  }),
  blocks: ({ disk, larger }, { slip }) => ({
    facts: [larger.disk > disk, larger.to === slip.to],
    planned: larger,
  }),
  detour: ({ disk, instead }, { slip }) => ({
    facts: [instead.disk === disk, instead.from === slip.from, instead.to !== slip.to],
    planned: instead,
    rule: restsUntil(disk, instead),
  }),
};

function expectTrueHint(position, goal, distanceOf) {
  const reason = reasonFor(position, goal);
  expect(reason === undefined).toBe(distanceOf(position) === 0);
  if (!reason) return [];
  const best = bestMove(position, goal);
  const claim = HINT_CLAIMS[reason.kind](reason, { best, position, goal });
  const { facts, planned, rule = restsUntil(reason.disk, planned) } = claim;
  const holds = someShortestWay(position, distanceOf, (move, number) =>
    number === 1 ? isSame(move, best) : rule(move, number),
  );
  const inTime = (planned?.inMoves ?? 1) <= distanceOf(position);
  const all = [reason.disk === best.disk, holds, inTime, ...facts];
  expect(all, JSON.stringify({ position, goal, reason })).not.toContain(false);
  return [reason.kind];
}

function expectTrueCause(position, slip, goal, distanceOf) {
  const cause = whySlip(position, slip, goal);
  expect(cause === undefined).toBe(distanceOf(replay(position, [slip])) < distanceOf(position));
  if (!cause) return [];
  const claim = SLIP_CLAIMS[cause.kind](cause, { slip, position, goal });
  const { facts, planned, rule = restsUntil(0, planned) } = claim;
  const inTime = (planned?.inMoves ?? 0) <= distanceOf(position);
  const all = [
    cause.disk === slip.disk,
    someShortestWay(position, distanceOf, rule),
    inTime,
    ...facts,
  ];
  expect(all, JSON.stringify({ position, goal, slip, cause })).not.toContain(false);
  return [cause.kind];
}

test('every reason for a hint and every cause of a slip is true, and each kind occurs', () => {
  const random = seededRandom(1883);
  const variants = ['cyclic', 'adjacent'].map((rules) => ({ disks: 4, pegs: 3, rules }));
  const kinds = [...sizes(range(2, 6), [3, 4]), ...variants].flatMap((size) =>
    range(0, 2).flatMap((peg) => {
      const goal = size.rules || peg === 2 ? tower(size, peg) : randomPosition(size, random);
      const distanceOf = distancesFrom(goal);
      const positions = [goal, ...range(1, 40).map(() => randomPosition(size, random))];
      return positions.flatMap((position) => [
        ...expectTrueHint(position, goal, distanceOf),
        ...legalMoves(position).flatMap((move) =>
          expectTrueCause(position, move, goal, distanceOf),
        ),
      ]);
    }),
  );
  expect(new Set(kinds)).toEqual(new Set(Object.keys({ ...HINT_CLAIMS, ...SLIP_CLAIMS })));
}, 30_000);
