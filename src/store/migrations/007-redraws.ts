/** Redraws that are owed, what Discord said to a card's edits, and a schedule's refused posts. */
export const redraws: readonly string[] = [
  `create table redraws (
    card_id text not null,
    change_id text not null,
    primary key (card_id, change_id)
  )`,

  'alter table cards add column channel_id text',
  'alter table cards add column channel_message_id text',
  'alter table cards add column channel_works integer',
  'alter table cards add column refused text',
  'alter table cards add column tries integer not null default 0',
  // An edit while a card's token lasts tells us its channel.
  `insert into redraws (card_id, change_id) select id, 'upgrade' from cards`,

  'alter table schedules add column refusals integer not null default 0',
];
