/** Goals for dailies and races, and days that begin with a server's post. Older rows have UTC days. */
export const dailyGoals: readonly string[] = [
  'alter table daily_puzzles add column goal text',
  'alter table races add column goal text',

  'alter table posts add column day integer not null default 0',
  'update posts set day = made_at / 86400000',

  'alter table daily_entries add column late integer not null default 0',
  `update daily_entries set late = 1
    where day < (select created_at / 86400000 from games where games.id = daily_entries.game_id)`,
];
