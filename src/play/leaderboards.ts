import type { AnyStanding, Exclusion, Leaderboard, Page } from '../game/scores/ranking.js';
import type { PlayRequest, PlayServices } from './context.js';

type Services = Pick<PlayServices, 'store'>;
type InPlace = Pick<PlayRequest, 'caller'> & { readonly placeId: string };

export interface LeaderboardPage {
  readonly found: Page<AnyStanding>;
  /** What keeps a caller who is not on the leaderboard from getting on it, if anything. */
  readonly exclusion: Exclusion | undefined;
}

/** Asking also brings the caller's stored name up to date, so that every reader sees the same one. */
export async function readLeaderboard(
  services: Services,
  request: InPlace,
  leaderboard: Leaderboard,
  page: number,
): Promise<LeaderboardPage> {
  const { caller, placeId } = request;
  const found = await pageOf(services, request, leaderboard, page);
  if (!found.caller) return { found, exclusion: await exclusionOf(services, request, leaderboard) };

  if (found.caller.name !== caller.name) await services.store.rankings.rename(placeId, caller);
  const own = { ...found.caller, name: caller.name };
  const rows = found.rows.map((row) => (row.playerId === caller.id ? own : row));
  return { found: { ...found, rows, caller: own }, exclusion: undefined };
}

function pageOf(
  { store: { rankings } }: Services,
  { caller, placeId }: InPlace,
  leaderboard: Leaderboard,
  page: number,
): Promise<Page<AnyStanding>> {
  switch (leaderboard.kind) {
    case 'month':
      return rankings.monthPage(placeId, leaderboard.month, page, caller.id);
    case 'puzzles':
      return rankings.puzzlePage(placeId, page, caller.id);
    default:
      return rankings.page(placeId, leaderboard, page, caller.id);
  }
}

async function exclusionOf(
  { store }: Services,
  { caller, placeId }: InPlace,
  leaderboard: Leaderboard,
): Promise<Exclusion | undefined> {
  if (await store.moderation.isRemoved(placeId, caller.id)) return 'removed';
  if (leaderboard.kind !== 'daily') return undefined;
  const isUsed = await store.rankings.hasUsedAttempt(placeId, caller.id, leaderboard.day);
  return isUsed ? 'attempt-used' : undefined;
}
