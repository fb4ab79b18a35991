const MAX_REMEMBERED = 4096;

/** More than three quarters. It is not all, because a prompt or a bug may make a few lines differ. */
export function isMost(part: number, whole: number): boolean {
  return 4 * part > 3 * whole;
}

/** Applies preferences in order. One that no candidate meets is passed over. */
export function narrowed<Item>(
  candidates: readonly Item[],
  ...preferences: ((item: Item, index: number, left: readonly Item[]) => boolean)[]
): readonly Item[] {
  return preferences.reduce((left, prefers) => {
    const preferred = left.filter(prefers);
    return preferred.length > 0 ? preferred : left;
  }, candidates);
}

/** The largest group comes first. */
export function groupsOf<Item>(items: Iterable<Item>, keyOf: (item: Item) => unknown): Item[][] {
  const groups = new Map<unknown, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.get(key)?.push(item)) groups.set(key, [item]);
  }
  return [...groups.values()].sort((a, b) => b.length - a.length);
}

export function firstOf<Item>(
  items: Iterable<Item>,
  count: number,
  isWanted = (_: Item): boolean => true,
): Item[] {
  const found: Item[] = [];
  for (const item of items) if (isWanted(item) && found.push(item) === count) break;
  return found;
}

/** Caches the first answers only: a move list repeats a few strings, and other text must not fill memory. */
export function memoised<Answer>(compute: (key: string) => Answer): (key: string) => Answer {
  const answers = new Map<string, Answer>();
  return (key) => {
    const known = answers.get(key);
    if (known !== undefined) return known;
    const answer = compute(key);
    if (answers.size < MAX_REMEMBERED) answers.set(key, answer);
    return answer;
  };
}
