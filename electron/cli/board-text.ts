import { allQueens, type Board } from '@shared/board/puzzle';
import { writeBoard, type Format } from '@shared/formats/write';
import { Stop } from './exit';
import { warn } from './output';

/** A grid any larger no longer fits a terminal. */
const GRID_SIZE = 64;

export function formatted(board: Board, format: Format, base?: 0 | 1): string {
  const written = writeBoard(board, format, base);
  if (!written.ok) throw new Stop(written.message);
  for (const note of written.value.notes) warn(note);
  return written.value.text;
}

/** The most readable format that holds the board. */
export function readable(board: Board, base?: 0 | 1): string {
  const picture = board.regions ? 'letters' : board.size <= GRID_SIZE ? 'grid' : 'list';
  const written = writeBoard(board, picture, base);
  const isWhole = written.ok && !(board.regions && allQueens(board).length > 0) && board.crosses.length === 0;
  return isWhole ? written.value.text : formatted(board, 'json');
}
