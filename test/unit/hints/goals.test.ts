import { describe, expect, it } from 'vitest';
import { isSolved } from '@shared/board/conflicts';
import { familyOf, imagesOfSolution } from '@shared/board/family';
import { breachesOf } from '@shared/board/goals';
import { boardOf, emptyPuzzle, narrowed } from '@shared/board/puzzle';
import { compactForm, squaresOf } from '@shared/board/square';
import { labelOf, newGame } from '@shared/game/game';
import { gameSchema } from '@shared/game/schema';
import { autoSolve } from '@shared/hints/auto-solve';
import { constraintsOf } from '@shared/hints/constraints';
import { findHint } from '@shared/hints/find-hint';
import { reviewGame } from '@shared/hints/review/review';
import { walkThrough } from '@shared/hints/walkthrough';
import { challenges } from '@shared/jobs/handlers/album';
import { complete } from '@shared/solvers/complete/complete';
import { solutionsOf } from '@shared/solvers/complete/enumerate';
import { finish } from '@shared/solvers/work';
import { en } from '@shared/words/en';

const all = (puzzle) => [...solutionsOf(puzzle, 'ascending')].filter(Boolean);
const noLimit = () => () => false;

/** Each property, stated again from the columns alone. */
function goalsOn(size) {
  const [first] = all(emptyPuzzle(size));
  const last = size - 1;
  const inLine = (q) =>
    q.some((_, a) =>
      q.some((_, b) =>
        q.some((_, c) => a < b && b < c && (q[b] - q[a]) * (c - a) === (q[c] - q[a]) * (b - a)),
      ),
    );
  return [
    [{ kind: 'corner' }, (q) => [q[0], q[last]].some((column) => column === 0 || column === last)],
    [{ kind: 'off-diagonals' }, (q) => q.every((column, row) => column !== row && column !== last - row)],
    [{ kind: 'half-turn' }, (q) => q.every((column, row) => q[last - row] === last - column)],
    [{ kind: 'apart', squares: squaresOf(first) }, (q) => q.every((column, row) => column !== first[row])],
    [{ kind: 'no-three' }, (q) => !inLine(q)],
    [
      { kind: 'new-family', known: imagesOfSolution(first).map(String) },
      (q) => String(familyOf(q)) !== String(familyOf(first)),
    ],
  ];
}

describe.each([4, 5, 6, 7, 8])('goals at size %i', (size) => {
  const plain = emptyPuzzle(size);
  const solutions = all(plain);

  it('call a board solved, and list it, exactly when the property holds', () => {
    for (const [goal, holds] of goalsOn(size)) {
      const puzzle = { ...plain, goal };
      const won = solutions.filter((q) => isSolved(boardOf(puzzle, { queens: squaresOf(q) })));
      expect(won, goal.kind).toEqual(solutions.filter(holds));
      expect(all(puzzle), goal.kind).toEqual(won);
    }
  });

  it('are reached from any queen from which they can be, and proved out of reach from any other', () => {
    for (const [goal, holds] of goalsOn(size)) {
      const answers = solutions.filter(holds).map((q) => squaresOf(q));
      for (let queen = 0; queen < size * size; queen++) {
        const isOpen = answers.some((answer) => answer.includes(queen));
        const { status } = finish(complete(narrowed({ ...plain, goal }, [queen])));
        expect(status, `${goal.kind} ${queen}`).toBe(isOpen ? 'solved' : 'impossible');
        if (isOpen) expect(breachesOf({ ...plain, goal }, [queen])).toEqual([]);
      }
    }
  });

  it('are offered as challenges only where they have an answer', () => {
    const offered = finish(challenges({ rule: 'classic', size, solution: squaresOf(solutions[0]) }));
    const answerable = goalsOn(size).filter(
      ([{ kind }, holds]) => kind !== 'new-family' && solutions.some(holds),
    );
    expect(offered).toEqual(answerable.map(([goal]) => goal));
  });
});

it('leads hints and Solve to the goal from a full board that misses it', () => {
  for (const [goal, holds] of goalsOn(8)) {
    const missing = all(emptyPuzzle(8)).find((q) => !holds(q));
    const board = boardOf({ ...emptyPuzzle(8), goal }, { queens: squaresOf(missing) });
    const hints = [];
    expect(
      finish(
        walkThrough(
          board,
          () => noLimit,
          (hint) => hints.push(hint),
        ),
      ),
    ).toBe('solved');
    expect(hints[0]).toMatchObject({ kind: 'remove', proved: true });
    for (const { solution } of hints.slice(0, -1)) expect(holds(compactForm(8, solution))).toBe(true);
    expect(holds(compactForm(8, finish(autoSolve(board, 1, noLimit)).solution))).toBe(true);
  }
});

it('says whether the goal or the rule makes a dead end, and stops steering once every family is found', () => {
  const firstFact = (size, goal, queens) =>
    finish(findHint(boardOf({ ...emptyPuzzle(size), goal }, { queens }), noLimit)).reason[0].kind;
  expect(firstFact(8, { kind: 'off-diagonals' }, [0])).toBe('breach');
  expect(firstFact(8, { kind: 'half-turn' }, [1])).toBe('goal-missed');
  expect(firstFact(8, { kind: 'corner' }, [27, 21])).toBe('dead-end');
  expect(firstFact(4, { kind: 'new-family', known: ['1,3,0,2', '2,0,3,1'] }, [1])).toBe('last-square');
});

it('names what breaks a goal', () => {
  const broken = (goal, queens) =>
    breachesOf({ ...emptyPuzzle(8), goal }, queens).map(({ squares }) => squares);
  expect(broken({ kind: 'no-three' }, [20, 0, 47, 10, 30])).toEqual([[0, 10, 20, 30]]);
  expect(broken({ kind: 'off-diagonals' }, [1, 18])).toEqual([[18]]);
  expect(broken({ kind: 'half-turn' }, [1, 14])).toContainEqual([1, 62]);
  expect(broken({ kind: 'corner' }, [1])).toEqual([]);
  expect(broken({ kind: 'corner' }, [1, 61])).toEqual([[0, 7, 56, 63]]);
});

it('saves a challenge with its game', () => {
  const goal = { kind: 'apart', squares: [1, 7, 8, 14] };
  const game = newGame(boardOf({ ...emptyPuzzle(4), goal }), 0);
  expect(gameSchema.parse(JSON.parse(JSON.stringify(game))).puzzle.goal).toEqual(goal);
  expect(en.titles.game(labelOf(game))).toBe('Four queens · Fresh ground');
});

it('counts no barred square as free', () => {
  const board = boardOf({ ...emptyPuzzle(8), goal: { kind: 'off-diagonals' } });
  expect(finish(findHint(board, noLimit)).reason[0]).toEqual({ kind: 'all-alike', free: 6 });
  expect(constraintsOf(board).takes.size).toBe(48);
  expect(finish(autoSolve(board, 1, noLimit)).steps[0].free).toHaveLength(6);
});

it('does not blame the board for a challenge that has no answer', () => {
  const { reason } = finish(findHint(boardOf({ ...emptyPuzzle(4), goal: { kind: 'corner' } }), noLimit));
  expect(en.hints.reason(reason, { size: 4 })).toBe('This puzzle has no solution.');
});

describe('a review', () => {
  const findings = (goal, queens, before = []) => {
    const moves = [...before, ...queens.map((queen) => ({ place: [queen] }))];
    const { judgedMoves } = finish(reviewGame({ ...emptyPuzzle(8), goal }, moves, noLimit));
    return judgedMoves.map(({ finding }) => finding);
  };

  it('takes the partner that a half turn asks for as deduced', () => {
    expect(
      findings({ kind: 'half-turn' }, [2, 61, 12, 51, 17, 46, 31, 32]).filter((_, at) => at % 2),
    ).toEqual(Array(4).fill('proved'));
  });

  it('says that a queen on a barred square broke the challenge', () => {
    const goal = { kind: 'off-diagonals' };
    const answer = squaresOf(all({ ...emptyPuzzle(8), goal })[0]);
    expect(findings(goal, answer, [{ place: [0] }, { lift: [0] }])[0]).toBe('breach');
  });
});
