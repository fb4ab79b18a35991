import { either, listSize, number, oneOf, rules, trailing } from './fields.js';
import { idFormat } from './format.js';

export const checkId = idFormat('check', ['paste'], {
  ...listSize,
  goal: either(oneOf(['any', 'unstated']), number(0, 7)),
  rules,
  typedAs: trailing(oneOf(['digits'])),
});

export const checkShareId = idFormat('checked', ['post'], {
  ...listSize,
  verdict: oneOf(['optimal', 'solved', 'wrong-peg', 'unfinished', 'illegal', 'crashed']),
  moves: number(),
  rules,
  /** Under a variant, it depends on the pegs between which the tower went. */
  fewest: trailing(number()),
});
