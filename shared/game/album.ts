import { solves } from '../board/conflicts';
import { familyOf, imagesOfSolution } from '../board/family';
import { emptyPuzzle, type Goal, type Puzzle } from '../board/puzzle';
import { compactForm, type Square } from '../board/square';
import type { Symmetry } from '../board/symmetry';
import { groupBy } from '../util/lists';
import { isOwn, type Finish } from './statistics';

/** The album has a page for each rule and size. */
export type Page = Pick<Puzzle, 'rule' | 'size'>;

/** A finish that puts a solution in the album. */
export type Find = Finish & { solution: Square[] };

export interface Member {
  columns: number[];
  /** What takes the family's first find to this solution. */
  symmetry: Symmetry;
  /** The first finish with this solution, if it has been found. */
  find?: Find;
}

/** The different solutions of one family, with the one that was found first in front. */
export type Family = Member[];

export function puzzleOfPage({ rule, size }: Page, goal?: Goal): Puzzle {
  return { ...emptyPuzzle(size, rule), ...(goal && { goal }) };
}

/**
 * The player's own solutions of an empty board, oldest first. The file may have been edited, so each is checked.
 * One that the solver had shown in an earlier game was found with help.
 */
export function findsOn(page: Page, finishes: readonly Finish[]): Find[] {
  const onPage = finishes.filter((finish): finish is Find => {
    const { rule = 'classic', size, solution } = finish;
    const isOnPage = rule === page.rule && size === page.size;
    return isOnPage && !!solution && solves(puzzleOfPage(page), solution);
  });
  const shown = new Set<string>();
  return onPage.flatMap((find): Find[] => {
    if (isOwn(find)) return [shown.has(find.solution.join()) ? { ...find, help: 'hints' } : find];
    shown.add(find.solution.join());
    return [];
  });
}

/** Turns come before reflections, so a solution that is both is called a turn. */
const MEMBER_ORDER: readonly Symmetry[] = [0, 5, 3, 6, 2, 1, 4, 7];

function membersOf(first: number[]): Family {
  const images = imagesOfSolution(first);
  const members = MEMBER_ORDER.map((symmetry) => ({ symmetry, columns: images[symmetry] }));
  return [...groupBy(members, ({ columns }) => columns.join()).values()].map(([member]) => member);
}

/** The families of a page's finds, in the order in which they were met. */
export function familiesOf(finds: readonly Find[]): Family[] {
  const families = new Map<string, Family>();
  for (const find of finds) {
    const columns = compactForm(find.size, find.solution);
    const key = familyOf(columns).join();
    const family = families.get(key) ?? membersOf(columns);
    families.set(key, family);
    for (const member of family) if (member.columns.join() === columns.join()) member.find ??= find;
  }
  return [...families.values()];
}

export function foundCount(members: readonly Member[]): number {
  return members.filter(({ find }) => find).length;
}

/** What a win adds to the album. */
export interface Discovery {
  kind: 'new-family' | 'turn' | 'repeat';
  family: Family;
  member: Member;
}

/** What this game's solution was when it was found; null if it is not in the album. */
export function discoveryOf(
  families: readonly Family[],
  gameId: string,
  solution: Square[],
): Discovery | null {
  for (const family of families) {
    const member = family.find(({ find }) => find?.solution.join() === solution.join());
    if (!member) continue;
    const kind = member.find?.gameId !== gameId ? 'repeat' : member === family[0] ? 'new-family' : 'turn';
    return { kind, family, member };
  }
  return null;
}

/** The goal of a solution that belongs to none of these families. */
export function newFamilyGoal(families: readonly Family[]): Goal {
  return { kind: 'new-family', known: families.flat().map(({ columns }) => columns.join()) };
}
