import { describe, expect, it } from 'vitest';
import { dayOf } from '../../src/game/time/calendar.js';
import { UTC_CALENDAR } from '../../src/game/time/days.js';
import { postId } from '../../src/protocol/ids/post.js';
import { SOLVERS_NAMED } from '../../src/store/posts/news.js';
import { oldPostNote, postView } from '../../src/views/post/post.js';
import {
  notScheduledView,
  schedulingView,
  withPostWarning,
} from '../../src/views/post/schedule.js';
import { EVERY_LANGUAGE, expectToFit, LONGEST_NAME } from './fit.js';

const ID = '9'.repeat(19);
const AT = Date.UTC(2031, 8, 2, 9);
const audience = { serverId: ID, channelId: ID, roleId: ID, locale: 'en-US' };

describe.each(EVERY_LANGUAGE)('the daily post in %s', (_, t) => {
  it('fits at its largest, and in a server where nobody has played', () => {
    const name = LONGEST_NAME;
    const row = { rank: 3, name, durationMs: 5e9 };
    const largest = {
      calendar: UTC_CALENDAR,
      hasOwnGoal: true,
      solverNames: new Array(SOLVERS_NAMED).fill(name),
      solvers: 1e6,
      yesterday: {
        podium: new Array(3).fill({ ...row, moves: 9999, fewest: 25 }),
        players: 1e6,
        solvers: 1e6,
      },
      leaders: new Array(3).fill({ ...row, points: 310, dailies: 31 }),
      champion: { ...row, points: 310 },
    };
    const yesterday = { podium: [], players: 0, solvers: 0 };
    const empty = { calendar: UTC_CALENDAR, solverNames: [], solvers: 0, yesterday, leaders: [] };
    const post = { ...audience, madeAt: AT, day: dayOf(AT) };
    for (const news of [largest, empty]) {
      for (const now of [AT, 2 * AT]) expectToFit(postView(t, post, news, now));
    }
    expectToFit(oldPostNote(t, post.day));
  });

  it('has answers to moderators that fit under a warning', () => {
    const settings = { ...audience, hour: 9, zone: 'America/North_Dakota/New_Salem' };
    const kinds = 'posted posted-earlier unsure failed forbidden channel-gone bot-absent'.split(
      ' ',
    );
    const answers = [
      ...kinds.map((kind, index) =>
        schedulingView(t, settings, {
          kind,
          inviteLink: 'x'.repeat(150),
          ...(index < 4 && { postedIn: ID, nextAt: AT }),
        }),
      ),
      notScheduledView(t, [
        {
          kind: 'missing-permissions',
          channelId: ID,
          permissions: ['view', 'send-in-threads', 'embed'],
        },
        { kind: 'role-unmentionable', name: '*'.repeat(100) },
        { kind: 'unknown-zone', typed: '*'.repeat(64), likely: [] },
      ]),
    ];
    for (const answer of answers) {
      expectToFit(withPostWarning(t, answer, { ...settings, problem: 'forbidden', dueAt: null }));
    }
  });
});

it('keeps the format of the button, which posted messages carry', () => {
  expect(postId.read('1:post:start:ow0000a0')).toEqual({
    role: 'start',
    madeAt: Number.parseInt('ow0000a0', 36),
  });
});
