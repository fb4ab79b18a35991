import type { Request } from '../../protocol/command.js';

/** Where and when a game is shown. */
export type Showing = Pick<
  Request,
  'canAttach' | 'placeId' | 'isInServer' | 'isForcedPrivate' | 'at'
> & {
  readonly isPrivate: boolean;
  /** Whether this host serves the live board. */
  readonly hasLiveBoard?: boolean;
};
