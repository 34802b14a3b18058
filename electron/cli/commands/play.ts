import { clashOf } from '@shared/board/clash';
import { allQueens, boardOf, emptyBoard, type Board } from '@shared/board/puzzle';
import { fatalDivisor, queenTotal } from '@shared/board/rules';
import { squareAt, squaresOf } from '@shared/board/square';
import { WRITERS } from '@shared/formats/write';
import { noSolutionFacts } from '@shared/hints/no-solution';
import { without } from '@shared/util/lists';
import { messages, output } from '@shared/words/en/command-line';
import { names } from '@shared/words/en/names';
import { WRITE_OPTIONS } from '../../library/input';
import { operation, type Pair } from '../../library/operation';
import { checking, hinting, solving, walking } from '../../library/play';
import type { CheckResult, Hint, SolveResult } from '../../library/play';
import { words } from '../../library/words';
import { commandFor, eachBoard, json, reply } from '../answer';
import { formatted } from '../board-text';
import type { BoardFlags } from '../input';
import { isLong, printLongSolution } from '../long-solution';

function formatProblem({ size }: Board, { format, json }: BoardFlags): string | null {
  if (!format || json) return null;
  const { holds, maxSize = Infinity } = WRITERS[format];
  if (!holds.includes('queens')) return messages.formatHoldsNoQueens(format);
  return size > maxSize ? messages.formatTooSmall(format, maxSize) : null;
}

function solveText(
  board: Board,
  { status, gaveUp, columns, queens }: SolveResult,
  flags: BoardFlags,
): string {
  if (status === 'undecided') return gaveUp ? output.gaveUp : output.unsolved;
  if (status === 'impossible')
    return board.queens.length > 0 && !fatalDivisor(board)
      ? output.noSolutionKeeps
      : words.hints.reason(noSolutionFacts(board), board);
  const solution = queens?.map((pair) => squareAt(board.size, ...pair)) ?? squaresOf(columns!);
  const showsPuzzle = flags.format && WRITERS[flags.format].rules.includes('regions');
  if (showsPuzzle) return formatted(boardOf(board, { queens: without(solution, board.givens) }), flags);
  return formatted({ ...emptyBoard(board.size), queens: solution }, flags);
}

const SOLVE_FLAGS = { ...solving.options, format: WRITE_OPTIONS.format, json };

const solvingInFormat = operation(SOLVE_FLAGS, {
  problem: (board, flags) => formatProblem(board, flags) ?? solving.problem!(board, flags),
  run: solving.run,
});

const solve = eachBoard('solve', solvingInFormat, async (entry, flags) => {
  const { board, id } = entry;
  const result = await (isLong(board, flags)
    ? printLongSolution(board, flags, id)
    : solving.run(board, flags));
  if (result) await reply(entry, flags, result, () => solveText(board, result, flags));
});

function hintText({ reason, chain, parts, why }: Hint): string {
  return [reason, ...(chain ?? parts ?? why ?? [])].join('\n  ');
}

function checkText({ solved, conflicts, onBlocked }: CheckResult, { board }: { board: Board }): string {
  const { size } = board;
  const square = (pair: Pair): number => squareAt(size, ...pair);
  const queens = allQueens(board);
  const clashText = ([a, b]: [Pair, Pair]): string =>
    words.hints.sentence(clashOf(board, queens, [square(a), square(b)]), board);
  return [
    solved ? output.solved : output.notSolved(queens.length, queenTotal(board), conflicts.length),
    ...new Set(conflicts.map(clashText)),
    ...(onBlocked ? [output.onBlocked(names.squares(onBlocked.map(square), board))] : []),
  ].join('\n  ');
}

export const PLAY_COMMANDS = [
  solve,
  commandFor('hint', hinting, hintText),
  commandFor('walk', walking, hintText),
  commandFor('check', checking, checkText),
];
