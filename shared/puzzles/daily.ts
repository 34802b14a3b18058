import type { Recipe } from './generate/recipe';

// A date is the text YYYY-MM-DD on the player's own calendar. All arithmetic is on whole UTC days,
// so neither a time zone nor daylight saving can add, drop or repeat one.
const DAY_MS = 86_400_000;

export function dayNumber(date: string): number {
  return Date.parse(`${date}T00:00:00Z`) / DAY_MS;
}

export function dateOfDay(day: number): string {
  return new Date(day * DAY_MS).toISOString().slice(0, 10);
}

/** 0 for Monday. */
export function weekdayOf(date: string): number {
  return (((dayNumber(date) + 3) % 7) + 7) % 7;
}

/** From Monday on. A week gets harder as it goes. */
const WEEK: readonly Recipe[] = [
  { rule: 'regions', size: 7, level: 'easy' },
  { rule: 'regions', size: 7, level: 'medium' },
  { rule: 'classic', size: 8, level: 'medium' },
  { rule: 'regions', size: 8, level: 'medium' },
  { rule: 'regions', size: 9, level: 'hard' },
  { rule: 'regions', size: 10, level: 'medium', stars: 2 },
  { rule: 'regions', size: 9, level: 'expert' },
];

export function dailyPuzzle(date: string): { recipe: Recipe; seed: number } {
  return { recipe: WEEK[weekdayOf(date)], seed: Number(date.replaceAll('-', '')) };
}

/** The run of solved days that reaches today or yesterday, and the longest run. */
export function streaks(solved: ReadonlySet<string>, today: string): { current: number; longest: number } {
  const days = new Set([...solved].map(dayNumber));
  const runEndingOn = (last: number): number => {
    let length = 0;
    while (days.has(last - length)) length++;
    return length;
  };
  const ends = [...days].filter((day) => !days.has(day + 1));
  // After a flight west, the last day solved can lie ahead of today.
  const liveEnds = ends.filter((day) => Math.abs(day - dayNumber(today)) <= 1);
  return {
    current: Math.max(0, ...liveEnds.map(runEndingOn)),
    longest: Math.max(0, ...ends.map(runEndingOn)),
  };
}
