import { key, number } from './fields.js';
import { idFormat } from './format.js';

/** `resume` is `join` on any other message than the race's card. */
export const raceId = idFormat('race', ['join', 'resume', 'solution', 'practice', 'rematch'], {
  race: key,
});

/** `open` is on the race's card, and shows the presser's own page whatever `page` is. */
export const raceResultsId = idFormat('race-results', ['open', 'previous', 'next'], {
  race: key,
  page: number(),
});
