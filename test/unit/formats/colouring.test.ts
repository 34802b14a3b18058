import { expect, test } from 'vitest';
import { emptyBoard } from '@shared/board/puzzle';
import { colouringText, neighbourListsText, readColouring } from '@shared/formats/colouring';

const BOARD = { ...emptyBoard(2), queens: [2], crosses: [0, 3] };

test.each([
  colouringText(2, [2], [0, 3]),
  "{0: '-1', 2: 'Q', 1: [], 3: '-1'}",
  '{"0": "-1", "1": [], "2": "Q", "3": -1,\r\n}\r\n',
  "colours = {3:'-1',2:'q',1:[ ],0:'-1'};",
])('reads %j', (text) => expect(readColouring(text)).toEqual({ ok: true, value: BOARD }));

test.each([
  ["{0: '-1', 27: 'Q', 1: []}", { kind: 'square-missing', square: 2 }],
  ["{0: '-1', 27: 'Q', 1: [], …}", { kind: 'bad-colouring', text: '…}' }],
  ["{0: 'Q', 1: [], 1: [], 3: []}", { kind: 'square-twice', square: 1 }],
  ["{0: 'Q', 1: 'K', 2: [], 3: []}", { kind: 'bad-colouring', text: "1: 'K', 2: [], 3: []}" }],
  ["{0: 'Q', 1: [],", { kind: 'cut-short' }],
  ["{0: 'Q', 999999999: []}", { kind: 'bad-size', limit: 128 }],
])('refuses %j with its cause', (text, cause) => expect(readColouring(text).problem).toMatchObject(cause));

test.each(['{0: 1, 1: 3, 2: 0, 3: 2}', '{0: -1, 1: 3, 2: 0, 3: -1}', '{"size": 4, "givens": []}'])(
  'leaves %j to other readers',
  (text) => expect(readColouring(text)).toBeNull(),
);

test('writes a row of squares, or a square and its neighbours, to a line', () => {
  expect(colouringText(2, [2], [0, 3])).toBe("{0: '-1', 1: [],\n 2: 'Q', 3: '-1'}");
  const lists = JSON.parse(neighbourListsText(emptyBoard(8)).replace(/(\d+):/g, '"$1":'));
  expect([0, 10, 27].map((square) => lists[square].length)).toEqual([21, 23, 27]);
});

test('lists neighbours by diagonal, antidiagonal, row and column', () => {
  expect(neighbourListsText(emptyBoard(4)).split('\n')[5]).toBe(' 5: [0, 10, 15, 2, 8, 4, 6, 7, 1, 9, 13],');
});
