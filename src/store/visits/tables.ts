import type { PrimaryKeys } from '../columns.js';

export interface VisitRow {
  code_hash: string;
  /** None until the link has been used. */
  token_hash: string | null;
  user_id: string;
  game_id: string;
  /** JSON: the visit. */
  details: string;
  /** The token of the press, which can edit the board's message for 15 minutes. */
  message_token: string | null;
  created_at: number;
  /** When the link lapses or, once it has been used, the visit. */
  expires_at: number;
}

export interface VisitTables {
  visits: VisitRow;
}

export const VISIT_KEYS: PrimaryKeys<VisitTables> = { visits: ['code_hash'] };
