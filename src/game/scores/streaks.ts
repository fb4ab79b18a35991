/** Consecutive solved days up to `today`. A streak lives on while today is still to be solved. */
export function streakOn(today: number, solvedDays: readonly number[]): number {
  const solved = new Set(solvedDays);
  const latest = solved.has(today) ? today : today - 1;
  let streak = 0;
  while (solved.has(latest - streak)) streak++;
  return streak;
}

export function longestStreak(solvedDays: readonly number[]): number {
  const solved = new Set(solvedDays);
  let longest = 0;
  for (const day of solved) {
    if (solved.has(day - 1)) continue;
    let streak = 1;
    while (solved.has(day + streak)) streak++;
    longest = Math.max(longest, streak);
  }
  return longest;
}

/** Whether a streak reached the day before yesterday, and no further. */
export function brokeYesterday(today: number, solvedDays: readonly number[]): boolean {
  return solvedDays.includes(today - 2) && !solvedDays.includes(today - 1);
}
