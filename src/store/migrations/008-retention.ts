/** A notice before a place's data goes, resets and undos that count once, and shared verdicts. */
export const retention: readonly string[] = [
  'alter table servers add column application_id text',
  'alter table servers add column notice_days integer',
  'alter table servers add column notice_counted_on integer',

  'alter table servers add column revision integer not null default 0',
  // Confirmations that are already posted carry the season.
  'update servers set revision = season',
  'alter table servers add column last_undo_id text',

  'create table shared_verdicts (message_id text primary key, shared_at bigint not null)',
];
