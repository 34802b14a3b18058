import { identityOf } from '../board/identity';
import { challengeOf, isBare, type Challenge, type RuleName } from '../board/puzzle';
import type { Square } from '../board/square';
import { LEVELS, type Level, type Technique, type TechniqueCounts } from '../puzzles/levels';
import { ascending } from '../util/lists';
import { kindOf, type Game, type GameKind, type HelpKind } from './game';
import { winningQueens } from './result';

/** A game's result as the statistics keep it, which outlasts the game. */
export interface Finish {
  /** The same for a game and its copies. */
  gameId: string;
  /** Null for an empty board, which counts anew in each game. */
  identity: string | null;
  kind: GameKind;
  size: number;
  /** The queens to a unit, if more than one. */
  stars?: number;
  level: Level | null;
  daily: string | null;
  ms: number;
  help: HelpKind;
  hintedTechniques?: TechniqueCounts;
  isFamiliar: boolean;
  /** The day of the finish on the player's calendar, as YYYY-MM-DD. Version 1 did not keep it. */
  date?: string;
  /** On an empty board, which of its solutions was found, in ascending order. */
  solution?: Square[];
  /** The rule of an empty board, unless it is the classic one. */
  rule?: RuleName;
  /** The challenge that the solution answered. */
  challenge?: Challenge['kind'];
}

/** Null for a game that was never won. */
export function finishOf(id: string, game: Game): Finish | null {
  const { puzzle, level, daily, result } = game;
  if (!result) return null;
  const { ms, help, hintedTechniques, isFamiliar, date } = result;
  const challenge = challengeOf(puzzle);
  return {
    gameId: game.originalId ?? id,
    identity: isBare(puzzle) ? null : identityOf(puzzle),
    kind: kindOf(puzzle),
    size: puzzle.size,
    ...(puzzle.stars && { stars: puzzle.stars }),
    level,
    daily,
    ms,
    help,
    hintedTechniques,
    isFamiliar,
    ...(date && { date }),
    ...(isBare(puzzle) && { solution: winningQueens(game).sort(ascending) }),
    ...(isBare(puzzle) && puzzle.rule !== 'classic' && { rule: puzzle.rule }),
    ...(challenge && { challenge }),
  };
}

function isRepeat({ gameId, identity }: Finish, earlier: readonly Finish[]): boolean {
  return earlier.some((each) => each.gameId === gameId || (identity !== null && each.identity === identity));
}

export function isOwn({ help }: Finish): boolean {
  return help !== 'solver';
}

function hasKnownSolution({ solution, rule }: Finish, others: readonly Finish[]): boolean {
  const text = solution?.join();
  return !!text && others.some((each) => each.rule === rule && each.solution?.join() === text);
}

/** A solution of an empty board that was seen before may be placed from memory, so it sets no time. */
export function familiarIfSeen(finish: Finish, others: readonly Finish[]): Finish {
  return hasKnownSolution(finish, others) ? { ...finish, isFamiliar: true } : finish;
}

/**
 * A game counts once, however often it is undone and finished again. So does a puzzle, as a replay from memory
 * should set no time. A replay can still win a day for the streak, win back a puzzle from the solver, or add a
 * solution to the album. Gives the same list if nothing counts.
 */
export function withFinish(finishes: Finish[], finish: Finish): Finish[] {
  if (!isRepeat(finish, finishes)) return [...finishes, familiarIfSeen(finish, finishes)];
  const winsDay = solvedDailies([...finishes, finish]).size > solvedDailies(finishes).size;
  const own = finishes.filter(isOwn);
  const isNew = !isRepeat(finish, own) || (!!finish.solution?.length && !hasKnownSolution(finish, own));
  return winsDay || (isOwn(finish) && isNew) ? [...finishes, { ...finish, isFamiliar: true }] : finishes;
}

/** Only a new puzzle that was finished without help sets a time. */
export function setsTime({ help, isFamiliar }: Pick<Finish, 'help' | 'isFamiliar'>): boolean {
  return help === 'none' && !isFamiliar;
}

/** Times are compared among games of one kind, rule, size, number of queens and level. */
function classOf({ kind, rule, size, stars, level }: Finish): string {
  return `${kind} ${rule} ${size} ${stars} ${level}`;
}

/** A game's recorded time beside the best of its class before it, if there was one. Null if it set no time. */
export function standingOf(
  finishes: readonly Finish[],
  gameId: string,
): { ms: number; bestBefore: number | null } | null {
  const timed = finishes.filter(setsTime);
  const at = timed.findIndex((finish) => finish.gameId === gameId);
  if (at < 0) return null;
  const rivals = timed.slice(0, at).filter((finish) => classOf(finish) === classOf(timed[at]));
  return { ms: timed[at].ms, bestBefore: rivals.length > 0 ? Math.min(...rivals.map(({ ms }) => ms)) : null };
}

/** How many hints showed each technique, the most often shown first. */
export function hintsByTechnique(finishes: readonly Finish[]): [Technique, number][] {
  const totals = new Map<Technique, number>();
  for (const { hintedTechniques = {} } of finishes) {
    for (const [technique, count] of Object.entries(hintedTechniques) as [Technique, number][])
      totals.set(technique, (totals.get(technique) ?? 0) + count);
  }
  return [...totals].sort(([, a], [, b]) => b - a);
}

/** How many games the player finished on each day. The solver's work does not count. */
export function finishesByDate(finishes: readonly Finish[]): Map<string, number> {
  const counts = new Map<string, number>();
  for (const { date, help } of finishes)
    if (date && help !== 'solver') counts.set(date, (counts.get(date) ?? 0) + 1);
  return counts;
}

export interface StatisticsRow {
  kind: GameKind;
  rule?: RuleName;
  size: number;
  stars?: number;
  level: Level | null;
  counts: Record<HelpKind, number>;
  /** Over the new puzzles finished without help; null if there are none. */
  times: { first: number; best: number; last: number } | null;
}

/** One row for each kind, size, number of queens and level. The finishes are in the order in which they happened. */
export function tabulate(finishes: readonly Finish[]): StatisticsRow[] {
  const rows = new Map<string, StatisticsRow>();
  for (const finish of finishes) {
    const { kind, rule, size, stars, level, help, ms } = finish;
    const key = classOf(finish);
    const row = rows.get(key) ?? {
      kind,
      rule,
      size,
      stars,
      level,
      counts: { none: 0, hints: 0, solver: 0 },
      times: null,
    };
    rows.set(key, row);
    row.counts[help]++;
    if (setsTime(finish))
      row.times = { first: row.times?.first ?? ms, best: Math.min(row.times?.best ?? ms, ms), last: ms };
  }
  const rung = (level: Level | null): number => (level ? LEVELS.indexOf(level) : -1);
  return [...rows.values()].sort(
    (a, b) =>
      a.kind.localeCompare(b.kind) ||
      (a.rule ?? '').localeCompare(b.rule ?? '') ||
      (a.stars ?? 1) - (b.stars ?? 1) ||
      a.size - b.size ||
      rung(a.level) - rung(b.level),
  );
}

/** The dates whose daily puzzle the player has solved. The solver's work does not count. */
export function solvedDailies(finishes: readonly Finish[]): Set<string> {
  return new Set(finishes.flatMap(({ daily, help }) => (daily && help !== 'solver' ? [daily] : [])));
}
