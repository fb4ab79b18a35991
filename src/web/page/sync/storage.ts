// A browser may refuse storage, or have none left. The page then works until it is reloaded.
type Area = 'localStorage' | 'sessionStorage';

export function load<Value>(area: Area, key: string): Value | undefined {
  try {
    return JSON.parse(globalThis[area].getItem(`hanoi:${key}`) ?? 'null') ?? undefined;
  } catch {
    return undefined;
  }
}

/** `undefined` removes the entry. */
export function save(area: Area, key: string, value: unknown): void {
  try {
    if (value === undefined) globalThis[area].removeItem(`hanoi:${key}`);
    else globalThis[area].setItem(`hanoi:${key}`, JSON.stringify(value));
  } catch {}
}
