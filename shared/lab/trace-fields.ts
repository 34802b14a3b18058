import { columnsOf, type Square } from '../board/square';
import { pairOf } from '../formats/writing';
import type { Frame } from './run';

/** Those of the named fields that this kind of frame has. */
function fields(frame: Frame, ...names: string[]): Record<string, unknown> {
  return Object.fromEntries(Object.entries(frame).filter(([name]) => names.includes(name)));
}

/** A frame as `trace` documents it, less its sentence. Programs rely on these names. */
export function traceFields(
  size: number,
  frame: Frame,
): { step: string; square?: [row: number, column: number] } {
  const pair = (square?: Square): [number, number] | undefined =>
    square === undefined ? undefined : pairOf(size, square);
  const step = { step: frame.kind, square: pair(frame.square) };
  const drawn = (details: object, counters: object = frame.counters): typeof step => ({
    ...step,
    ...details,
    ...counters,
  });
  switch (frame.family) {
    case 'sweep':
      return drawn(
        frame.kind === 'move' ? { ...fields(frame, 'row', 'ties', 'column'), scores: [...frame.scores] } : {},
      );
    case 'colouring':
      return drawn(fields(frame, 'candidates'));
    case 'states':
      return drawn(frame.state);
    case 'backtracking':
      return drawn({
        ...fields(frame, 'row', 'domains'),
        struck: 'struck' in frame ? frame.struck.map(pair) : undefined,
      });
    default: {
      const details = fields(frame, 'costs', 'temperature', 'probability', 'population', 'parents', 'cut');
      const board = { columns: columnsOf(size, frame.queens), from: pair(frame.from) };
      return drawn({ ...board, ...details }, frame.canStart ? frame.counters : {});
    }
  }
}
