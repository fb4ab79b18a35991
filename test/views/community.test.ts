import { describe, expect, it } from 'vitest';
import { MAX_MOVES_PER_GAME } from '../../src/game/game.js';
import { leaderboardId } from '../../src/protocol/ids/community.js';
import { RULES } from '../../src/solver/rules.js';
import { english } from '../../src/text/translator.js';
import { confirmResetView, removedView } from '../../src/views/community/admin.js';
import { exportView } from '../../src/views/community/export.js';
import { confirmForgetView } from '../../src/views/community/forget.js';
import { leaderboardView } from '../../src/views/community/leaderboard.js';
import { afterMenuChoice } from '../../src/views/community/leaderboard-controls.js';
import { statsView } from '../../src/views/community/stats.js';
import { sizes } from '../solver/samples.js';
import { range } from '../support/oracles.js';
import { EVERY_LANGUAGE, expectToFit, LONGEST_NAME } from './fit.js';

const SCORE = { moves: MAX_MOVES_PER_GAME, fewest: 1023, durationMs: 1e12, dragged: true };
const EVERY_SIZE = [
  ...sizes(range(3, 10), [3, 4]).map((size) => ({ ...size, rules: 'classic' })),
  ...RULES.slice(1).flatMap((rules) => range(3, 6).map((disks) => ({ disks, pegs: 3, rules }))),
];
const SIZE = { disks: 6, pegs: 3, rules: 'adjacent' };
const LEADERBOARDS = {
  'all-time': { kind: 'all-time', size: SIZE },
  week: { kind: 'week', size: SIZE, monday: 4 },
  today: { kind: 'daily', day: 22_000 },
  day: { kind: 'daily', day: 22_000 },
  month: { kind: 'month', month: 728 },
  'last-month': { kind: 'month', month: 728 },
  puzzles: { kind: 'puzzles' },
};
const OTHER_SCORES = {
  month: { points: 310, dailies: 31, durationMs: 1e12 },
  puzzles: { rating: 3000, puzzles: 1e6 },
};
const EMPTY = { page: 0, players: 0, rows: [], caller: undefined };

describe.each(EVERY_LANGUAGE)('in %s', (_, t) => {
  it('full and empty leaderboards fit', () => {
    for (const [span, leaderboard] of Object.entries(LEADERBOARDS)) {
      const score = OTHER_SCORES[leaderboard.kind] ?? SCORE;
      const rows = range(1, 10).map((rank) => ({
        ...score,
        rank: 1e6 + rank,
        playerId: '1',
        name: LONGEST_NAME,
      }));
      const full = { page: 1e5, players: 2e6, rows, caller: { ...rows[0], rank: 2e6 } };
      const choice = { ...SIZE, span, page: 1e5, day: span === 'day' ? 22_000 : undefined };
      for (const found of [full, EMPTY]) {
        expectToFit(leaderboardView(t, { choice, leaderboard, found, isPrivate: false }));
      }
    }
  });

  it('stats of every size fit', () => {
    const records = EVERY_SIZE.map((size) => ({ ...size, ...SCORE, wins: 1e6, isRanked: false }));
    const stats = {
      name: LONGEST_NAME,
      isOwn: true,
      today: 9999,
      canMend: true,
      sizes: records,
      otherWins: 1e6,
      racesWon: 1e6,
      rating: { rating: 3000, best: 3000, puzzles: 1e6, history: range(2801, 3000) },
      dailies: { streak: 999, longestStreak: 9999, solved: 30_000, perfect: 9999, near: 9999 },
    };
    for (const display of ['picture', 'words']) expectToFit(statsView(t, stats, display));
  });

  it('the questions and notices fit', () => {
    const notices = [
      confirmForgetView(t),
      confirmResetView(t, 1e6),
      removedView(t, LONGEST_NAME, false),
      exportView(t, [], 1e6, true),
    ];
    for (const notice of notices) expectToFit(notice);
  });
});

it('the menu leads to every size in two choices, and to the daily and the month', () => {
  function reachedFrom(choice) {
    const leaderboard = { kind: 'all-time', size: choice };
    const { rows } = leaderboardView(english, {
      choice,
      leaderboard,
      found: EMPTY,
      isPrivate: true,
    });
    const [{ custom_id, options }] = rows[0].components;
    return options.map(({ value }) => afterMenuChoice(leaderboardId.read(custom_id), value));
  }
  const first = reachedFrom({ disks: 3, pegs: 3, span: 'all-time', page: 0 });
  expect(new Set(first.map(({ span }) => span))).toEqual(
    new Set(['today', 'month', 'puzzles', 'all-time']),
  );
  const second = first.flatMap(reachedFrom).filter(({ span }) => span === 'all-time');
  const name = ({ disks, pegs, rules }) => `${disks} ${pegs} ${rules}`;
  expect(new Set(second.map(name))).toEqual(new Set(EVERY_SIZE.map(name)));
});
