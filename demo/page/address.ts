// Who is looking at which channel. It is kept in the page's address, so that a reload keeps it.

/** Indexes into the lists of members and channels. */
export interface Seat {
  member: number;
  channel: number;
}

export const FIRST_SEAT: Seat = { member: 0, channel: 0 };

export function seatInAddress(): Seat {
  const query = new URLSearchParams(location.search);
  const read = (name: string): number => Number(/^[1-9]$/.exec(query.get(name) ?? '') ?? 1) - 1;
  return { member: read('member'), channel: read('channel') };
}

export function putInAddress({ member, channel }: Seat): void {
  history.replaceState(null, '', `?member=${member + 1}&channel=${channel + 1}`);
}
