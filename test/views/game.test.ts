import { describe, expect, it } from 'vitest';
import { AFTER_ACTION, DEFAULT_STYLE, DISPLAYS } from '../../src/buttons/ui.js';
import { MAX_MOVES_PER_GAME, newGame } from '../../src/game/game.js';
import { UTC_CALENDAR } from '../../src/game/time/days.js';
import { towardsTower, tower } from '../../src/solver/position.js';
import { gameView } from '../../src/views/game/game.js';
import { otherGamesView } from '../../src/views/game/resume.js';
import { reviewMapView, reviewView } from '../../src/views/game/review.js';
import { shareView } from '../../src/views/game/share.js';
import { replayView, replayWordsView } from '../../src/views/lessons/animation.js';
import { setupOf } from '../game/setups.js';
import { range } from '../support/oracles.js';
import { EVERY_LANGUAGE, expectToFit, LONGEST_NAME } from './fit.js';

const SHOWING = { canAttach: true, placeId: '1', isInServer: true, at: 0, isPrivate: true };
/** The widths of a phone's line and of its row of buttons, in Latin letters. */
const LINE = 34;
const ROW = 31;

function gameOf(sketch, moves: number) {
  return {
    ...newGame('x'.repeat(16), { id: '1', name: LONGEST_NAME }, setupOf(sketch), 0),
    version: Number.MAX_SAFE_INTEGER,
    moves: range(1, moves).map((number) => ({ from: 1 - (number % 2), to: number % 2 })),
    movers: range(1, moves),
    crew: range(1, moves).map((seat) => ({ seat, id: String(seat), name: LONGEST_NAME })),
    hinted: true,
    practice: true,
  };
}

function boardOf(game, ui = {}) {
  return { game, ui: { ...DEFAULT_STYLE, ...AFTER_ACTION, ...ui }, calendar: UTC_CALENDAR };
}

function widthOf(text: string) {
  const widths = [...text.replaceAll('**', '')].map((character) => {
    if (/\p{sc=Cyrillic}/u.test(character)) return 1.13;
    return /[\u2e80-\ud7ff\uff00-\uff60]/.test(character) ? 2 : 1;
  });
  return widths.reduce((sum, width) => sum + width, 0);
}

const start = tower({ disks: 10, pegs: 4 });
const longest = gameOf({ start, players: 'anyone' }, MAX_MOVES_PER_GAME);
const daily = {
  ...gameOf({ start, kind: 'daily' }, 0),
  practice: false,
  awards: { rank: 100_000, points: 10, streak: 1, offersYesterday: true },
};

describe.each(EVERY_LANGUAGE)('a game in %s', (_, t) => {
  it.each(['playing', 'won', 'abandoned'])('fits at its longest when %s', (status) => {
    for (const game of [longest, daily]) {
      for (const display of DISPLAYS)
        expectToFit(gameView(t, boardOf({ ...game, status }, { display }), SHOWING));
    }
  });

  it('fits in its review, replay, map, card and menu', () => {
    const mapped = gameOf({ start: tower({ disks: 6, pegs: 3, rules: 'adjacent' }) }, 1000);
    const others = range(1, 25).map((id) => ({ ...(id % 2 ? longest : mapped), id: String(id) }));
    for (const view of [
      reviewView(t, longest, 1e9, 'text'),
      ...DISPLAYS.flatMap((display) => [
        reviewView(t, mapped, 1e9, display),
        reviewMapView(t, mapped, display),
      ]),
      replayView(t, longest),
      replayWordsView(t, longest),
      shareView(t, { game: longest }, LONGEST_NAME),
      otherGamesView(t, others, { display: 'picture' }),
    ]) {
      expectToFit(view);
    }
  });

  it('keeps its controls in one row, and each status in one line, on a phone', () => {
    const fresh = { ...gameOf({ start }, 0), hinted: false };
    for (const display of ['picture', 'text']) {
      const labels = gameView(t, boardOf(fresh, { display }), SHOWING).rows.at(-1).components;
      const width = labels.reduce((sum, { label }) => sum + Math.max(5, widthOf(label)), 0);
      expect(width).toBeLessThanOrEqual(ROW);
    }

    const variants = ['cyclic', 'adjacent'].map((rules) => tower({ disks: 3, pegs: 3, rules }));
    const views = [
      {},
      { controls: 'pick-and-place' },
      { lifted: 0 },
      { hinted: true },
      { mode: daily.mode },
      { goal: { pegs: 4, pegOf: [1, 0, 0, 0] }, start: tower({ disks: 4, pegs: 4 }) },
      ...[{}, { moves: [{ from: 0, to: 1 }] }, { confirming: 'hint' }].map((state) => ({
        ...state,
        mode: { kind: 'puzzle' },
        goal: { pegs: 4, pegOf: [1, 0, 2, 3, 3, 1, 2] },
        start: tower({ disks: 7, pegs: 4 }),
      })),
      { mode: daily.mode, confirming: 'give-up' },
      { position: tower({ disks: 10, pegs: 4 }, 1) },
      ...variants.map((position) => ({ ...towardsTower(position), position })),
      ...['undo', 'hint', 'restart', 'give-up'].map((confirming) => ({ confirming })),
    ].map((state) => gameView(t, boardOf({ ...fresh, ...state }, state), SHOWING));
    const refusals = [
      { kind: 'empty-peg', peg: 1 },
      { kind: 'larger-on-smaller', disk: 10, onto: 9 },
      ...variants.map(({ rules }) => ({ kind: 'forbidden-step', rules })),
    ].map((rule) => gameView(t, boardOf(fresh), SHOWING, { kind: 'illegal', rule }));
    const statuses = [...views, ...refusals].flatMap(({ embed }) =>
      embed.description.split('\n').slice(0, 2),
    );
    expect(statuses.filter((line) => widthOf(line) > LINE)).toEqual([]);
  });
});
