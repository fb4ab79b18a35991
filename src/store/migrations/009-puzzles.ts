/** Any position as a game's goal, rated puzzles, and results from the live board. */
export const puzzles: readonly string[] = [
  'alter table games add column goal text',
  `create unique index one_open_puzzle on games (owner_id)
    where kind = 'puzzle' and status = 'playing'`,

  `create table ratings (
    user_id text primary key,
    rating integer not null,
    best integer not null,
    puzzles integer not null,
    rated_at bigint not null
  )`,
  `create table puzzle_results (
    user_id text not null,
    number integer not null,
    server_id text,
    pegs integer not null,
    start text not null,
    goal text not null,
    fewest integer not null,
    puzzle_rating integer not null,
    solved integer not null,
    rating integer not null,
    finished_at bigint not null,
    primary key (user_id, number)
  )`,
  'create index puzzle_results_by_server on puzzle_results (server_id, finished_at)',
  `create table puzzle_players (
    server_id text not null,
    season integer not null,
    user_id text not null,
    user_hash text not null,
    primary key (server_id, season, user_id)
  )`,
  'create index puzzle_players_by_user on puzzle_players (user_id)',

  'alter table games add column dragged integer not null default 0',
  'alter table results add column dragged integer not null default 0',
  'alter table standings add column dragged integer not null default 0',
  'alter table racers add column dragged integer not null default 0',
];
