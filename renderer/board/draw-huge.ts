import { QUEEN_PATH } from '@shared/art/shapes';
import { scramble } from '@shared/util/random';
import type { Extent, Viewport } from './viewport';

export interface HugeColours {
  light: string;
  dark: string;
  piece: string;
  accent: string;
}

/** From this many pixels a square on, squares and queens are drawn as such. */
const SQUARES_SCALE = 8;
/** Far out, the rows are sampled: more dots than this would only fill the picture. */
const MAX_DOTS = 5_000;
const MAX_ROWS_READ = 150_000;

let queenShape: Path2D | undefined;

interface VisiblePart {
  context: CanvasRenderingContext2D;
  columns: Int32Array;
  scale: number;
  /** The pixel at which the board's top left corner lies. */
  left: number;
  top: number;
  /** The rows and columns in view, each up to but not including its end. */
  rowSpan: [number, number];
  columnSpan: [number, number];
}

function drawSquares(
  { context, columns, scale, left, top, rowSpan, columnSpan }: VisiblePart,
  colours: HugeColours,
): void {
  context.fillStyle = colours.dark;
  for (let row = rowSpan[0]; row < rowSpan[1]; row++) {
    const y = Math.round(top + row * scale);
    const height = Math.round(top + (row + 1) * scale) - y;
    for (let column = columnSpan[0] + ((columnSpan[0] + row) % 2); column < columnSpan[1]; column += 2) {
      const x = Math.round(left + column * scale);
      context.fillRect(x, y, Math.round(left + (column + 1) * scale) - x, height);
    }
  }
  context.fillStyle = colours.piece;
  for (let row = rowSpan[0]; row < rowSpan[1]; row++) {
    if (columns[row] < columnSpan[0] || columns[row] >= columnSpan[1]) continue;
    context.save();
    context.translate(left + (columns[row] + 0.08) * scale, top + (row + 0.1) * scale);
    context.scale(0.0084 * scale, 0.0084 * scale);
    context.fill((queenShape ??= new Path2D(QUEEN_PATH)));
    context.restore();
  }
}

/** Returns how many rows each dot stands for. */
function drawDots(
  { context, columns, scale, left, top, rowSpan, columnSpan }: VisiblePart,
  colours: HugeColours,
): number {
  const rowsInView = rowSpan[1] - rowSpan[0];
  const expected = (rowsInView * (columnSpan[1] - columnSpan[0])) / columns.length;
  const stride = Math.max(1, Math.ceil(expected / MAX_DOTS), Math.ceil(rowsInView / MAX_ROWS_READ));
  const dot = Math.max(scale, expected < 300 ? 5 : expected < 2_000 ? 3 : 2);
  const [first, end] = columnSpan;
  context.fillStyle = colours.piece;
  // The same rows are sampled wherever the view is, so that panning does not flicker. Even steps would show a moiré.
  for (let start = Math.floor(rowSpan[0] / stride) * stride; start < rowSpan[1]; start += stride) {
    const row = start + (scramble(start) % stride);
    const column = columns[row] ?? -1;
    if (column < first || column >= end) continue;
    context.fillRect(
      Math.round(left + (column + 0.5) * scale - dot / 2),
      Math.round(top + (row + 0.5) * scale - dot / 2),
      dot,
      dot,
    );
  }
  return stride;
}

/** Draws the part of a solution that is in view, in time that does not grow with the board. Returns the sampling stride. */
export function drawHuge(
  context: CanvasRenderingContext2D,
  columns: Int32Array,
  { x, y, scale }: Viewport,
  { size, width, height }: Extent,
  colours: HugeColours,
  markedRow: number | null,
): number {
  const [left, top] = [width / 2 - x * scale, height / 2 - y * scale];
  const inView = (start: number, length: number): [number, number] => [
    Math.max(0, Math.floor(-start / scale)),
    Math.min(size, Math.ceil((length - start) / scale)),
  ];
  const part: VisiblePart = {
    context,
    columns,
    scale,
    left,
    top,
    rowSpan: inView(top, height),
    columnSpan: inView(left, width),
  };
  const [boardLeft, boardWidth] = [
    left + part.columnSpan[0] * scale,
    (part.columnSpan[1] - part.columnSpan[0]) * scale,
  ];

  context.clearRect(0, 0, width, height);
  context.fillStyle = colours.light;
  context.fillRect(
    boardLeft,
    top + part.rowSpan[0] * scale,
    boardWidth,
    (part.rowSpan[1] - part.rowSpan[0]) * scale,
  );
  let stride = 1;
  if (scale >= SQUARES_SCALE) drawSquares(part, colours);
  else stride = drawDots(part, colours);
  if (markedRow !== null) {
    context.strokeStyle = colours.accent;
    context.lineWidth = 2;
    context.strokeRect(boardLeft, top + markedRow * scale, boardWidth, scale);
  }
  return stride;
}
