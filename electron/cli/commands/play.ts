import type { Command } from 'commander';
import type { Problem } from '@shared/jobs/problem';
import { linkBetween } from '@shared/board/attacks';
import { describeClash } from '@shared/board/clash-text';
import { allQueens, boardOf, emptyBoard, type Board } from '@shared/board/puzzle';
import { queenTotal, starsOf } from '@shared/board/rules';
import { squareAt, squareNames, squaresOf } from '@shared/board/square';
import { WRITERS, type Format } from '@shared/formats/write';
import { noSolutionText } from '@shared/hints/hint';
import { METHODS } from '@shared/solvers/methods';
import { without } from '@shared/util/lists';
import { counted, grouped } from '@shared/util/words';
import { checking, hinting, solving, walking } from '../../library/play';
import type { CheckResult, Hint, SolveOptions, Square } from '../../library/types';
import { eachBoard, type Reply } from '../answer';
import { formatted } from '../board-text';
import { markUndecided } from '../exit';
import { isLong, printLongSolution } from '../long-solution';
import { addMethodChoice } from '../method-flags';
import { addBoardCommand, formatOption, type BoardFlags } from '../options';

type SolveFlags = BoardFlags & SolveOptions & { format?: Format };

function solveProblem(board: Board, flags: SolveFlags): Problem | null {
  const { format, json } = flags;
  const writer = format && !json ? WRITERS[format] : undefined;
  if (writer && !writer.holds.includes('queens'))
    return `The ${format} format holds no queens, so it cannot show a solution.`;
  if (board.size > (writer?.maxSize ?? Infinity))
    return `The ${format} format goes up to size ${grouped(writer?.maxSize ?? 0)}. Use --format list.`;
  return solving.problem(board, flags);
}

function solutionText(board: Board, queens: number[], flags: SolveFlags): string {
  const showsPuzzle = flags.format && WRITERS[flags.format].holds.includes('regions');
  return formatted(
    showsPuzzle
      ? boardOf(board, { queens: without(queens, board.givens) })
      : { ...emptyBoard(board.size), queens },
    flags,
  );
}

const solve = eachBoard<SolveFlags>(solveProblem, async (board, flags, reply, id) => {
  const result = await (isLong(board, flags)
    ? printLongSolution(board, flags, id)
    : solving.run(board, flags));
  if (!result) return;
  if (result.status === 'undecided') markUndecided();
  await reply(result, () => {
    if (result.columns) return solutionText(board, squaresOf(result.columns), flags);
    if (result.queens)
      return solutionText(
        board,
        result.queens.map((pair) => squareAt(board.size, ...pair)),
        flags,
      );
    if (result.gaveUp)
      return 'Undecided: local search gave up, and cannot tell whether there is a solution. Try another --method or --seed.';
    if (result.status === 'undecided')
      return 'Undecided: the search spent its budget without an answer. Try another --method or a longer --timeout.';
    return board.queens.length > 0 ? 'No solution keeps these queens.' : noSolutionText(board);
  });
});

function replyWithHint(found: Hint, reply: Reply): Promise<void> {
  if (found.kind === 'undecided') markUndecided();
  return reply(found, () => [found.reason, ...(found.chain ?? found.parts ?? [])].join('\n  '));
}

const hint = eachBoard<BoardFlags>(hinting.problem, async (board, flags, reply) =>
  replyWithHint(await hinting.run(board, flags), reply),
);

const walk = eachBoard<BoardFlags>(walking.problem, async (board, flags, reply) => {
  for await (const found of walking.run(board, flags)) await replyWithHint(found, reply);
});

function checkText(board: Board, { solved, conflicts, onBlocked }: CheckResult): string {
  const { size } = board;
  const square = (pair: Square): number => squareAt(size, ...pair);
  const names = (pairs: Square[]): string => squareNames(size, pairs.map(square));
  const queens = allQueens(board);
  const clashText = ([a, b]: [Square, Square]): string =>
    starsOf(board) > 1
      ? describeClash(board, queens, [square(a), square(b)])
      : `${names([a, b])} share a ${linkBetween(board, square(a), square(b))}`;
  return [
    solved
      ? 'Solved.'
      : `Not solved: ${grouped(queens.length)} of ${counted(queenTotal(board), 'queen')}, ${counted(conflicts.length, 'conflict')}.`,
    ...new Set(conflicts.map(clashText)),
    ...(onBlocked ? [`On a blocked square: ${names(onBlocked)}`] : []),
  ].join('\n  ');
}

const check = eachBoard<BoardFlags>(checking.problem, (board, flags, reply) => {
  const result = checking.run(board, flags);
  return reply(result, () => checkText(board, result));
});

export function addPlayCommands(program: Command): void {
  const solver = addBoardCommand(program, 'solve', 'find a solution that keeps the queens on the board', [
    '8',
    '1000000 --method min-conflicts --seed 7 --json',
    'board.txt --format fen',
  ]);
  addMethodChoice(solver, METHODS, 'auto').addOption(formatOption()).action(solve);
  addBoardCommand(program, 'hint', 'give a next move and the reason for it', [
    '8',
    'board.json --timeout 5 --json',
  ]).action(hint);
  addBoardCommand(program, 'walk', 'give hint after hint, until the board is solved', ['puzzle.json']).action(
    walk,
  );
  addBoardCommand(program, 'check', 'say whether a board is solved, and which queens clash', [
    'board.txt',
  ]).action(check);
}
