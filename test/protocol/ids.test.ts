import fc from 'fast-check';
import { expect, it } from 'vitest';
import * as check from '../../src/protocol/ids/check.js';
import * as community from '../../src/protocol/ids/community.js';
import * as games from '../../src/protocol/ids/games.js';
import * as lists from '../../src/protocol/ids/lists.js';
import * as post from '../../src/protocol/ids/post.js';
import * as race from '../../src/protocol/ids/race.js';
import { anyPosition } from '../solver/samples.js';

const ids = { ...lists, ...games, ...check, ...community, ...race, ...post };
const size = { disks: 10, pegs: 4 };
const game = { game: 'Ab-_9', version: 37 };
const start = { pegs: 3, pegOf: [2, 0, 0] };

// These ids are on posted messages. A row may be added here, but never changed.
const POSTED = [
  [
    'movesId',
    '1:moves:next:5k:3:1y2p0ij32e8e8',
    { role: 'next', disks: 200, pegs: 3, move: 2n ** 63n },
  ],
  [
    'solveId',
    '1:solve:last:319:31h:6',
    { role: 'last', start, goal: { pegs: 3, pegOf: [2, 2, 2] }, move: 6n },
  ],
  [
    'quizId',
    '1:quiz:answer:a:4:i:1:3',
    { role: 'answer', ...size, move: 18n, depth: 1, choice: 3 },
  ],
  ['explainId', '1:explain:skip:a:4:i', { role: 'skip', ...size, move: 18n }],
  [
    'playId',
    '1:play:again:a:4:scramble:pick-and-place:text:anyone',
    {
      role: 'again',
      ...size,
      start: 'scramble',
      controls: 'pick-and-place',
      display: 'text',
      players: 'anyone',
    },
  ],
  ['playFromId', '1:from:play:319', { role: 'play', start }],
  ['moveId', '1:move:go:Ab-_9:11:0:3', { role: 'go', ...game, from: 0, to: 3 }],
  ['pegId', '1:peg:go:Ab-_9:11:2', { role: 'go', ...game, peg: 2 }],
  ['controlId', '1:control:give-up:Ab-_9:11', { role: 'give-up', ...game }],
  ['reviewId', '1:review:next:Ab-_9:2', { role: 'next', game: 'Ab-_9', slip: 2 }],
  ['shareId', '1:share:post:Ab-_9', { role: 'post', game: 'Ab-_9' }],
  ['displayId', '1:display:words:Ab-_9:11', { role: 'words', ...game }],
  ['schemeId', '1:scheme:one-click:Ab-_9:11', { role: 'one-click', ...game }],
  ['puzzleId', '1:puzzle:next', { role: 'next' }],
  [
    'puzzlePracticeId',
    '1:unrated:try:3r:314',
    { role: 'try', start: { pegs: 3, pegOf: [0, 0, 0] }, goal: { pegs: 3, pegOf: [1, 1, 1] } },
  ],
  ['openBoardId', '1:live:link:Ab-_9', { role: 'link', game: 'Ab-_9' }],
  ['dailyId', '1:daily:open', { role: 'open' }],
  ['dailyPracticeId', '1:practice:play:ffk', { role: 'play', day: 20_000 }],
  ['leaderboardId', '1:board:span:a:4:week:0', { role: 'span', ...size, span: 'week', page: 0 }],
  ['checkId', '1:check:paste:a:4:3', { role: 'paste', ...size, goal: 3 }],
  ['checkId', '1:check:paste:a:4:any', { role: 'paste', ...size, goal: 'any' }],
  [
    'checkShareId',
    '1:checked:post:a:4:wrong-peg:1d',
    { role: 'post', ...size, verdict: 'wrong-peg', moves: 49 },
  ],
  ['forgetId', '1:forget:confirm', { role: 'confirm' }],
  ['resetId', '1:reset:confirm:2', { role: 'confirm', revision: 2 }],
  ['countId', '1:count:why:rs:3:cyclic', { role: 'why', disks: 1000, pegs: 3, rules: 'cyclic' }],
  ['helpId', '1:help:topic', { role: 'topic' }],
  [
    'movesId',
    '1:moves:open:3:3:1:adjacent',
    { role: 'open', disks: 3, pegs: 3, move: 1n, rules: 'adjacent' },
  ],
  [
    'explainId',
    '1:explain:switch-view:a:4:1::map',
    { role: 'switch-view', ...size, move: 1n, view: 'map' },
  ],
  [
    'playFromId',
    '1:from:scramble:319:cyclic:one-click:words',
    { role: 'scramble', start, rules: 'cyclic', controls: 'one-click', display: 'words' },
  ],
  ['dailyId', '1:daily:open:ffk', { role: 'open', day: 20_000 }],
  ['resumeId', '1:resume:private:text', { role: 'private', display: 'text' }],
  [
    'leaderboardId',
    '1:board:open:a:4:day:0::ffk',
    { role: 'open', ...size, span: 'day', page: 0, day: 20_000 },
  ],
  ['checkId', '1:check:paste:a:4:unstated', { role: 'paste', ...size, goal: 'unstated' }],
  ['raceResultsId', '1:race-results:next:Ab-_9:2', { role: 'next', race: 'Ab-_9', page: 2 }],
  ['raceId', '1:race:join:Ab-_9', { role: 'join', race: 'Ab-_9' }],
  ['postId', '1:post:start:ffk', { role: 'start', madeAt: 20_000 }],
];

it.each(POSTED)('%s reads and writes %s', (format, id, fields) => {
  expect(ids[format].read(id)).toEqual(fields);
  expect(ids[format].write(fields.role, fields)).toBe(id);
});

it('every format has a posted example and a handler name of its own', () => {
  const formats = Object.keys(ids).filter((name) => name.endsWith('Id'));
  expect(new Set(POSTED.map(([format]) => format))).toEqual(new Set(formats));
  expect(new Set(formats.map((name) => ids[name].handler)).size).toBe(formats.length);
});

it('carries any two positions of 64 disks', () => {
  const position = anyPosition({ disks: 64, pegs: 3 });
  fc.assert(
    fc.property(
      fc.record({ start: position, goal: position, move: fc.bigInt(1n, 2n ** 64n) }),
      (fields) => {
        expect(ids.solveId.read(ids.solveId.write('download', fields))).toEqual({
          ...fields,
          role: 'download',
        });
      },
    ),
  );
});

it.each([
  '',
  '2:moves:next:3:3:1',
  '1:moves:fly:3:3:1',
  '1:moves:next:3:3',
  '1:moves:next:3:3:1:1',
  '1:moves:next:5l:3:1',
  '1:moves:next:3:3:-1',
  '1:moves:next:3:3:1:',
  '1:moves:next:3:3:1:cyclic:1',
])('cannot read %j', (id) => {
  expect(ids.movesId.read(id)).toBeUndefined();
});
