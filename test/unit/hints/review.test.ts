import { expect, test } from 'vitest';
import { boardOf, narrowed } from '@shared/board/puzzle';
import { moveOfHint } from '@shared/hints/hint';
import { reviewGame } from '@shared/hints/review/review';
import { walkThrough } from '@shared/hints/walkthrough';
import { generate } from '@shared/puzzles/generate/generate';
import { finish, neverExpires } from '@shared/solvers/work';
import { without } from '@shared/util/lists';
import { seededRandom, shuffled } from '@shared/util/random';
import { allSolutions, board, firstFit, squaresIn } from '../../support/oracle';
import { TWO_STARS } from '../../support/pictures';

const EIGHT = [0, 12, 23, 29, 34, 46, 49, 59];
const one = (square) => ({ place: [square] });
const reviewed = (puzzle, moves, expired = neverExpires) => finish(reviewGame(puzzle, moves, () => expired));
const findings = (...game) => reviewed(...game).judgedMoves.map(({ finding }) => finding);
const made = (level, seed = 1, rule = 'regions') => finish(generate({ rule, size: 7, level }, seed));

/** The moves of a player who does just what the hints would say. */
function byTheBook(puzzle) {
  const hints = [];
  finish(
    walkThrough(
      boardOf(puzzle),
      () => () => neverExpires,
      (hint) => hints.push(hint),
    ),
  );
  return hints.flatMap((hint) => {
    if (hint.kind === 'place') return hint.squares.map(one);
    return moveOfHint(hint) ?? [];
  });
}
const queensOnly = (moves) => moves.filter(({ place }) => place);

test.each([
  ['a hard regions puzzle', made('hard')],
  ['a medium classic puzzle', made('medium', 1, 'classic')],
  ['two queens to a unit', TWO_STARS],
])('queens placed in the order of logic are all deduced in %s', (_, puzzle) => {
  expect(new Set(findings(puzzle, byTheBook(puzzle)))).toEqual(new Set(['proved']));
});

test('a player who crosses nothing out gets the credit for all but what-ifs', () => {
  for (const seed of [1, 2, 3]) {
    const hard = made('hard', seed);
    const { judgedMoves } = reviewed(hard, queensOnly(byTheBook(hard)));
    expect(new Set(judgedMoves.map(({ finding }) => finding))).toEqual(new Set(['proved']));
    expect(judgedMoves.flatMap(({ steps }) => steps.map(({ hint }) => hint.technique))).toContain('counting');
  }
  const expert = made('expert');
  expect(new Set(findings(expert, byTheBook(expert)))).toEqual(new Set(['proved']));
  const guess = reviewed(expert, queensOnly(byTheBook(expert))).judgedMoves.find(
    ({ finding }) => finding !== 'proved',
  );
  expect([guess.finding, guess.steps.at(-1).hint.technique]).toEqual(['unproved', 'what-if']);
});

test('a right queen far ahead of the logic is a guess, and is shown the queen that was due', () => {
  const puzzle = made('medium');
  const moves = queensOnly(byTheBook(puzzle));
  const firsts = moves.map((move) => reviewed(puzzle, [move, ...without(moves, [move])]).judgedMoves[0]);
  const guess = firsts.find(({ finding }) => finding === 'early');
  expect(firsts[0].finding).toBe('proved');
  expect(guess.steps.at(-1).hint.kind).toBe('place');
  expect(guess.steps.at(-1).hint.squares).not.toEqual(guess.squares);
});

test('in careless games, mistakes are the wrong queens, and each step holds on the board that it is shown on', () => {
  const random = seededRandom(5);
  for (const puzzle of [made('medium', 2), made('hard', 4), made('hard', 2, 'classic')]) {
    const answer = without(squaresIn(allSolutions(boardOf(puzzle))[0]), puzzle.givens);
    const wrong = without([...Array(49).keys()], [...answer, ...puzzle.givens, ...puzzle.blocked]);
    const moves = shuffled(answer, random).flatMap((queen) => {
      const [slip] = shuffled(wrong, random);
      return [one(slip), { cross: [queen] }, one(queen), { lift: [slip] }];
    });
    for (const { squares, finding, steps } of reviewed(puzzle, moves).judgedMoves) {
      expect(['clash', 'ruled-out', 'dead-end'].includes(finding)).toBe(wrong.includes(squares[0]));
      if (finding === 'proved') expect(steps.at(-1).hint.squares).toEqual(squares);
      for (const { position, hint } of steps) {
        expect(allSolutions(boardOf(narrowed(puzzle, position.queens, position.crosses)))).toHaveLength(1);
        expect(hint.squares.every((square) => answer.includes(square) === (hint.kind === 'place'))).toBe(
          true,
        );
        if (hint.technique === 'last-square') expect(hint.cause).toEqual(hint.squares);
      }
    }
  }
});

test('hints, the solver, trials and a head start are neither praised nor blamed', () => {
  const puzzle = made('easy');
  const [a, b, c, d, ...rest] = queensOnly(byTheBook(puzzle)).map(({ place }) => place[0]);
  const [wrong] = without([0, 1, 2, 3], [a, b, c, d, ...rest]);
  const moves = [
    { place: [a, b] },
    { place: [wrong], origin: 'trial' },
    { lift: [wrong] },
    { place: [c], origin: 'trial' },
    { place: [d], origin: 'hint' },
    { place: rest, origin: 'solver' },
  ];
  expect(findings(puzzle, moves)).toEqual(['several', 'tried', 'proved', 'hinted', 'solver']);
});

test('with many solutions, a queen is a choice until it is forced, and a mistake if it leaves none', () => {
  // No solution has both a1 and c2.
  const moves = [one(0), one(10), { lift: [10], place: [9] }, { lift: [9] }, ...EIGHT.slice(1).map(one)];
  const found = findings(board(8), moves);
  expect(found.slice(0, 4)).toEqual(['choice', 'dead-end', 'clash', 'choice']);
  expect(found.at(-1)).toBe('proved');
});

test('a search that runs out of time blames nobody', () => {
  const solution = [...Array(40).keys()].map((row) => row * 40 + (row < 20 ? 2 * row + 1 : 2 * (row - 20)));
  const { queens } = firstFit(40, 14);
  const moves = [
    { place: queens.slice(1) },
    one(queens[0]),
    { lift: queens },
    { place: solution.slice(1) },
    one(solution[0]),
  ];
  expect(findings(board(40), moves, () => true)).toEqual(['several', 'out-of-time', 'several', 'proved']);
});

test('of a very long game, the last 300 queens are judged', () => {
  const dithering = Array.from({ length: 20_000 }, (_, at) => (at % 2 ? { lift: [0] } : one(0)));
  const { judgedMoves, skipped } = reviewed(board(8), [...dithering, ...EIGHT.map(one)]);
  expect([judgedMoves.length, skipped, judgedMoves.at(-1).cursor]).toEqual([300, 9_708, 20_008]);
});
