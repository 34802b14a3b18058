import { expect, test } from 'vitest';
import { squaresOfNote } from '@shared/game/note';
import { moveOfGesture } from '../../../renderer/board/gestures';
import { squareAfterKey, squaresTowards } from '../../../renderer/board/navigation-keys';
import { cornerNote, edgeNote, noteAt } from '../../../renderer/board/note-input';
import { wholeBoard, zoomed } from '../../../renderer/board/viewport';
import { board } from '../../support/oracle';

const BOARD = board(4, { queens: [0, 7], crosses: [8], blocked: [3] });

test.each([
  ['a click places', [5], 'queen', { place: [5] }],
  ['a click on a queen lifts it', [0], 'queen', { lift: [0] }],
  ['a right-click crosses', [5], 'cross', { cross: [5] }],
  ['a drag from a queen moves it', [0, 1, 2], 'queen', { lift: [0], place: [2] }],
  ['a queen dropped on a blocked square stays', [0, 1, 2, 3], 'queen', {}],
  ['a drag from an empty square paints', [9, 8], 'queen', { cross: [9, 8] }],
  ['a drag from a cross erases', [8, 9], 'cross', { uncross: [8, 9] }],
  ['the cycle crosses an empty square', [5], 'cycle', { cross: [5] }],
  ['then crowns it', [8], 'cycle', { place: [8] }],
  ['then clears it', [0], 'cycle', { lift: [0] }],
  ['and goes on from an automatic cross', [15], 'cycle', { place: [15] }],
])('%s', (_, path, tool, move) => {
  expect(moveOfGesture(BOARD, { path, tool }, [15])).toEqual(move);
});

test('a stroke colours any square, and one that begins on its own colour erases that colour', () => {
  const stroke = (colour) =>
    moveOfGesture({ ...BOARD, colourMarks: [1] }, { path: [0, 1], tool: { colour } });
  expect([stroke('blue'), stroke('orange')]).toEqual([{ colour: [0, 3] }, { uncolour: [1, 4] }]);
});

test('off the board, a dragged queen goes home and a click is called off, but painted crosses stay', () => {
  const ended = (path) => moveOfGesture(BOARD, { path, tool: 'queen', isOffBoard: true });
  expect([ended([0, 1, 2]), ended([5]), ended([9, 10])]).toEqual([{}, {}, { cross: [9, 10] }]);
});

test('arrows follow the screen and stop at the edge', () => {
  expect([
    squareAfterKey(4, 5, 'ArrowUp', false),
    squareAfterKey(4, 5, 'ArrowUp', true),
    squareAfterKey(4, 4, 'ArrowLeft', false),
  ]).toEqual([1, 9, 4]);
  expect(squaresTowards(4, 15, 0)).toEqual([10, 5, 0]);
});

test('zooming keeps the square under the pointer in place', () => {
  const extent = { size: 1e7, width: 800, height: 600 };
  const before = wholeBoard(extent);
  const after = zoomed(before, 1_000, extent, 100, -50);
  expect(after.x + 100 / after.scale).toBeCloseTo(before.x + 100 / before.scale);
  expect(zoomed(after, 1e-9, extent)).toEqual(before);
});

test('a note lies on the edge or corner pointed at, and never on the rim or in the middle', () => {
  const squares = (note) => (note === null ? null : squaresOfNote(4, note));
  const at = (x, y) => squares(noteAt(4, { x, y }));
  expect([at(1.1, 0.5), at(0.5, 1.9), at(2.9, 3.1), at(0.05, 0.9)]).toEqual([
    [0, 1],
    [4, 8],
    [10, 11, 14, 15],
    [0, 4],
  ]);
  expect([at(1.5, 1.5), at(3.95, 0.5), at(-0.1, 1)]).toEqual([null, null, null]);
  expect(
    [edgeNote(4, 5, 1), edgeNote(4, 5, 5), cornerNote(4, 5, true), cornerNote(4, 15, false)].map(squares),
  ).toEqual([[1, 5], null, [1, 2, 5, 6], [10, 11, 14, 15]]);
});
