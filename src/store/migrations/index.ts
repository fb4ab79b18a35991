import { games } from './001-games.js';
import { community } from './002-community.js';
import { attempts } from './003-attempts.js';
import { rankings } from './004-rankings.js';
import { races } from './005-races.js';
import { dailyPost } from './006-daily-post.js';
import { redraws } from './007-redraws.js';
import { retention } from './008-retention.js';
import { puzzles } from './009-puzzles.js';
import { dailyGoals } from './010-daily-goals.js';
import { visits } from './011-visits.js';

/**
 * Statements that both SQLite and PostgreSQL accept, run in the order of their names. Never edit a
 * released migration: add the next one.
 */
export const MIGRATIONS: Readonly<Record<string, readonly string[]>> = {
  '001-games': games,
  '002-community': community,
  '003-attempts': attempts,
  '004-rankings': rankings,
  '005-races': races,
  '006-daily-post': dailyPost,
  '007-redraws': redraws,
  '008-retention': retention,
  '009-puzzles': puzzles,
  '010-daily-goals': dailyGoals,
  '011-visits': visits,
};
