import { gameSize, key, number, oneOf, position, rules, trailing } from './fields.js';
import { idFormat } from './format.js';

const peg = number(0, 3);
const day = number(0, 1_000_000);
const controls = oneOf(['one-click', 'pick-and-place']);
const display = oneOf(['picture', 'text', 'words']);
/** What Play again repeats. */
const style = { controls: trailing(controls), display: trailing(display) };
const gameVersion = { game: key, version: number() };

/** For `new`, the presser's own style replaces `controls` and `display`. */
export const playId = idFormat('play', ['new', 'again', 'more'], {
  ...gameSize,
  start: oneOf(['tower', 'scramble']),
  controls,
  display,
  players: oneOf(['me', 'anyone']),
  rules,
});

export const playFromId = idFormat('from', ['play', 'scramble'], {
  start: position,
  rules,
  ...style,
  /** Without one, the tower on the last peg. */
  goal: trailing(position),
});

export const moveId = idFormat('move', ['go'], { ...gameVersion, from: peg, to: peg });

export const pegId = idFormat('peg', ['go'], { ...gameVersion, peg });

export const controlId = idFormat(
  'control',
  ['undo', 'hint', 'restart', 'give-up', 'switch-board'],
  gameVersion,
);

export const displayId = idFormat('display', ['text', 'words'], gameVersion);

export const schemeId = idFormat('scheme', ['one-click', 'pick-and-place'], gameVersion);

export const openBoardId = idFormat('live', ['link'], { game: key });

export const reviewId = idFormat('review', ['open', 'previous', 'next', 'replay', 'map'], {
  game: key,
  slip: number(),
});

export const shareId = idFormat('share', ['post'], { game: key });

/** Without a day, it opens the puzzle of the day on which it is pressed. */
export const dailyId = idFormat('daily', ['open'], { day: trailing(day) });

export const dailyPracticeId = idFormat('practice', ['play'], { day, ...style });

/** `next` and `again` replace the pressed result. `open` and `try` post a new message. */
export const puzzleId = idFormat('puzzle', ['open', 'next'], {});

export const puzzlePracticeId = idFormat('unrated', ['try', 'again'], {
  start: position,
  goal: position,
});

/** A menu, whose values are games' ids. */
export const resumeId = idFormat('resume', ['as-begun', 'private', 'public'], {
  display: style.display,
});
