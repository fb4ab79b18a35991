/** Any position as a game's goal, rated puzzles, and results from the live board. */
export const puzzles: readonly string[] = [
  'alter table games add column goal text',
  'alter table games add column dragged integer not null default 0',
  'alter table results add column dragged integer not null default 0',
  'alter table standings add column dragged integer not null default 0',
  'alter table racers add column dragged integer not null default 0',
];
