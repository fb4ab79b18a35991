import { number, trailing } from './fields.js';
import { idFormat } from './format.js';

/** With the server in which it is pressed, `madeAt` tells which daily post the button is on. */
export const postId = idFormat('post', ['start'], {
  madeAt: number(0, Date.UTC(9999, 0)),
  /** Without it, the post is about the UTC day of `madeAt`. */
  day: trailing(number(0, 1_000_000)),
});
