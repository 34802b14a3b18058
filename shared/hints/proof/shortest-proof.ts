import { crowdedGroups } from '../../board/conflicts';
import type { Puzzle } from '../../board/puzzle';
import { hasRegions } from '../../board/rules';
import type { Square } from '../../board/square';
import type { Unit } from '../../board/units';
import { Candidates, type Candidate } from '../../solvers/complete/candidates';
import type { Expired, Work } from '../../solvers/work';
import { ascending, range, sum, without } from '../../util/lists';

/** That a position has no solution: an open line, and how a queen fails on each of its free squares, if it has any. */
export interface Proof {
  unit: Unit;
  cases: ProofCase[];
}

export interface ProofCase extends Proof {
  square: Square;
}

/** A proof's length is the number of queens that it tries. Nobody would follow a longer one than this. */
export const LONGEST_PROOF = 100;
/** A first proof may be this long, as a better choice of lines often shortens it several times over. */
const LONGEST_DRAFT = 10 * LONGEST_PROOF;
/** A long wait for a hint is no reason to wait as long for a slightly shorter proof. */
const MOST_POSITIONS = 50_000;
const POSITIONS_BETWEEN_PAUSES = 16;

/** What is known of one position. */
interface Entry {
  /** The shortest proof so far. Without one, the length is infinite. */
  proof: Proof | null;
  length: number;
  /** No proof is shorter than this, among those that choose from the `width` tightest lines at each step. */
  atLeast: number;
  width: number;
}

/** A line to argue from, with a lower bound on the length that each of its squares needs after it. */
interface Line {
  unit: Unit;
  squares: { candidate: Candidate; atLeast: number }[];
  atLeast: number;
}

/** Branch and bound over the choice of line. Different orders of the same queens share an entry in the table. */
class ProofSearch {
  width = 1;
  private visits = 0;
  private readonly table = new Map<string, Entry>();

  constructor(
    private readonly candidates: Candidates,
    private readonly expired: Expired,
  ) {}

  get isSpent(): boolean {
    return this.visits > MOST_POSITIONS || this.expired();
  }

  /** The shortest proof of the position in hand, if its length is below the bound. */
  *prove(bound: number): Work<Entry | null> {
    if (++this.visits % POSITIONS_BETWEEN_PAUSES === 0) yield;
    const entry = this.entry();
    const limit = (): number => Math.min(bound, entry.length);
    for (const line of entry.atLeast < limit() ? this.linesBelow(limit()) : []) {
      const found = yield* this.proveBy(line, limit());
      if (found) Object.assign(entry, found);
    }
    entry.atLeast = Math.max(entry.atLeast, limit());
    return entry.length < bound ? entry : null;
  }

  private *proveBy(line: Line, bound: number): Work<{ proof: Proof; length: number } | null> {
    const { candidates } = this;
    const cases: ProofCase[] = [];
    let length = line.atLeast;
    if (length >= bound) return null;
    for (const { candidate, atLeast } of line.squares) {
      candidates.place(candidate);
      const rest = yield* this.prove(bound - length + atLeast);
      candidates.takeBack();
      if (!rest?.proof) return null;
      length += rest.length - atLeast;
      cases.push({ square: candidates.squares[candidate], ...rest.proof });
    }
    return { proof: { unit: line.unit, cases }, length };
  }

  private entry(): Entry {
    const { candidates, table, width } = this;
    const key = candidates.placed.toSorted(ascending).join();
    const entry = table.get(key) ?? { proof: null, length: Infinity, atLeast: 0, width };
    table.set(key, entry);
    // A wider search may find what a narrower one ruled out.
    return entry.width === width ? entry : Object.assign(entry, { atLeast: 0, width });
  }

  /** The tightest lines that might give a proof below the bound, the most promising first. */
  private linesBelow(bound: number): Line[] {
    const { freeCount, hasQueen } = this.candidates;
    const isStuck = freeCount[this.candidates.tightestUnit()] === 0;
    return range(freeCount.length)
      .filter((unit) => !hasQueen[unit] && freeCount[unit] < bound)
      .sort((a, b) => freeCount[a] - freeCount[b])
      .slice(0, isStuck ? 1 : this.width)
      .flatMap((unit) => (this.isSpent ? [] : this.line(unit)))
      .sort((a, b) => a.atLeast - b.atLeast);
  }

  /** Whatever follows a queen must try at least the squares of the line that is then the tightest. */
  private line(unit: Unit): Line {
    const { candidates } = this;
    const { members, firstMember, isFree, freeCount } = candidates;
    const free = [...members.subarray(firstMember[unit], firstMember[unit + 1])].filter(
      (each) => isFree[each],
    );
    const squares = free.map((candidate) => {
      candidates.place(candidate);
      const atLeast = freeCount[candidates.tightestUnit()];
      candidates.takeBack();
      return { candidate, atLeast };
    });
    return { unit, squares, atLeast: sum(squares.map(({ atLeast }) => 1 + atLeast)) };
  }
}

/**
 * The shortest proof that a puzzle has no solution, or the best that is found in time. Null if none is short enough
 * to show, as when there is a solution. The first pass always takes the tightest line; each later one chooses among
 * twice as many, and the last among all.
 */
export function* shortestProof(puzzle: Puzzle, expired: Expired): Work<Proof | null> {
  const { givens, blocked } = puzzle;
  const isVisiblyWrong =
    crowdedGroups(puzzle, givens).length > 0 || without(givens, blocked).length < givens.length;
  if (hasRegions(puzzle) || isVisiblyWrong || expired()) return null;
  const candidates = new Candidates(puzzle);
  const search = new ProofSearch(candidates, expired);
  let best = yield* search.prove(LONGEST_DRAFT);
  while (best && search.width < 2 * candidates.queensLeft && !search.isSpent) {
    search.width *= 2;
    best = yield* search.prove(LONGEST_DRAFT);
  }
  return best && best.length <= LONGEST_PROOF ? best.proof : null;
}
