import fc from 'fast-check';
import { expect, test } from 'vitest';
import { brokeYesterday, longestStreak, streakOn } from '../../../src/game/scores/streaks.js';

test('streaks are the runs of solved days, in whatever order they were solved', () => {
  fc.assert(
    fc.property(fc.uniqueArray(fc.nat(20), { size: 'medium' }), (days) => {
      const calendar = Array.from({ length: 21 }, (_, day) =>
        days.includes(day) ? 'x' : '.',
      ).join('');
      expect(longestStreak(days)).toBe(Math.max(...calendar.split('.').map((run) => run.length)));
      expect(streakOn(20, days)).toBe(/(x*)\.?$/.exec(calendar)[1].length);
      expect(brokeYesterday(20, days)).toBe(/x\..$/.test(calendar));
    }),
  );
});
