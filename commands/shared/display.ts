import { DEFAULT_STYLE, type Display } from '../../src/buttons/ui.js';
import { unlessUnavailable } from '../../src/play/outages.js';
import type { Request } from '../../src/protocol/command.js';
import { possibleDisplay } from '../../src/views/board.js';
import type { Services } from './services.js';

/** A lesson needs no database, so it does not wait long for one. */
const DISPLAY_TIMEOUT_MS = 800;

/** How to show the caller a board outside a game, as in a lesson. It never waits long, nor fails. */
export async function displayFor(services: Services, request: Request): Promise<Display> {
  const display = await preferredDisplay(services, request);
  return possibleDisplay(display ?? DEFAULT_STYLE.display, request);
}

/** Nothing if the caller never chose one, or if the database is slow or down. */
export async function preferredDisplay(
  { store }: Services,
  { caller }: Request,
): Promise<Display | undefined> {
  let timer: NodeJS.Timeout | undefined;
  const late = new Promise<undefined>((resolve) => {
    timer = setTimeout(resolve, DISPLAY_TIMEOUT_MS, undefined);
  });
  const reading = unlessUnavailable(store.games.preferences.of(caller.id));
  const style = await Promise.race([reading, late]).finally(() => clearTimeout(timer));
  return style?.display;
}

/** A map has no text form, so a member who chose the text board gets the map's picture. */
export function displayForMap(display: Display, { canAttach }: Request): Display {
  return display === 'text' && canAttach ? 'picture' : display;
}
