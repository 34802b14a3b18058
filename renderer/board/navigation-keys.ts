import { columnOf, rowOf, squareAt, type Square } from '@shared/board/square';

/** Where a key moves the focus, or null if it is not one that does. Up is up on the screen. */
export function squareAfterKey(size: number, square: Square, key: string, isFlipped: boolean): Square | null {
  const down = isFlipped ? -1 : 1;
  const steps: Record<string, [rows: number, columns: number]> = {
    ArrowUp: [-down, 0],
    ArrowDown: [down, 0],
    ArrowLeft: [0, -1],
    ArrowRight: [0, 1],
    PageUp: [-down * size, 0],
    PageDown: [down * size, 0],
    Home: [0, -size],
    End: [0, size],
  };
  if (!Object.hasOwn(steps, key)) return null;
  const onBoard = (place: number): number => Math.max(0, Math.min(size - 1, place));
  return squareAt(
    size,
    onBoard(rowOf(size, square) + steps[key][0]),
    onBoard(columnOf(size, square) + steps[key][1]),
  );
}

/** The squares after `from` on the way to `to`, so that a fast drag skips none. */
export function squaresTowards(size: number, from: Square, to: Square): Square[] {
  const rows = rowOf(size, to) - rowOf(size, from);
  const columns = columnOf(size, to) - columnOf(size, from);
  const length = Math.max(Math.abs(rows), Math.abs(columns));
  return Array.from({ length }, (_, index) => {
    const share = (index + 1) / length;
    return from + squareAt(size, Math.round(rows * share), Math.round(columns * share));
  });
}
