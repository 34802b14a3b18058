import { crowdedGroups } from '@shared/board/conflicts';
import { allQueens, type Board } from '@shared/board/puzzle';
import type { Square } from '@shared/board/square';
import { regionLetter, unitSquares } from '@shared/board/units';
import { colourOfMark, squareOfMark } from '@shared/game/colour-mark';
import type { Marks } from '@shared/game/move';
import { squaresOfNote } from '@shared/game/note';
import type { RegionLabel } from '@shared/hints/hint';
import { without } from '@shared/util/lists';
import { words } from '../app/words';

/** What is on each square, in words: "queen, clashing", "cross, region B". */
export function squareDescriber(
  board: Board & Marks,
  ruledOut: readonly Square[] = [],
  tentative?: Marks,
  labels: readonly RegionLabel[] = [],
): (square: Square) => string {
  const { contents, separator } = words.board;
  const texts = new Array<string>(board.size ** 2).fill(contents.empty);
  const set = (squares: readonly Square[], text: string): void =>
    squares.forEach((square) => (texts[square] = text));
  const add = (squares: Iterable<Square>, text: string): void =>
    [...squares].forEach((square) => (texts[square] += separator + text));
  add(ruledOut, contents.attacked);
  set(board.crosses, contents.cross);
  set(board.blocked, contents.blocked);
  set(allQueens(board), contents.queen);
  add(board.givens, contents.given);
  add([...(tentative?.queens ?? []), ...(tentative?.crosses ?? [])], contents.trial);
  add(new Set(crowdedGroups(board, allQueens(board)).flat()), contents.clashing);
  for (const mark of board.colourMarks ?? []) add([squareOfMark(mark)], contents.colours[colourOfMark(mark)]);
  for (const note of board.notes ?? []) {
    const squares = squaresOfNote(board.size, note);
    const noteWith = tentative?.notes?.includes(note) ? contents.trialNote : contents.note;
    for (const square of squares) add([square], noteWith(without(squares, [square]), board.size));
  }
  const { regions } = board;
  for (const { region, text } of labels)
    if (text !== regionLetter(region)) add(unitSquares(board, 2 * board.size + region), text);
  return regions
    ? (square) => texts[square] + separator + contents.region(regions[square])
    : (square) => texts[square];
}
