/** Links to the live board, and the visits that they became. */
export const visits: readonly string[] = [
  `create table visits (
    code_hash text primary key,
    token_hash text unique,
    user_id text not null,
    game_id text not null,
    details text not null,
    message_token text,
    created_at bigint not null,
    expires_at bigint not null
  )`,
  'create index visits_by_user on visits (user_id, created_at)',
  'create index visits_by_expiry on visits (expires_at)',
];
