import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { boardOf } from '@shared/board/puzzle';
import { bookletPages } from '@shared/formats/booklet';
import { collectionFile } from '@shared/formats/collection-file';
import {
  byDifficulty,
  entryOf,
  finishedCount,
  finishedPuzzles,
  indexIn,
  nextIndex,
  withAdded,
} from '@shared/game/collection';
import { withFinish } from '@shared/game/statistics';
import { puzzleOfCode } from '@shared/formats/share-code';
import { identityOf } from '@shared/board/identity';
import { range } from '@shared/util/lists';
import { wonFinish as finish } from '../../support/finishes';
import { board } from '../../support/oracle';

const TEXT = readFileSync('test/fixtures/collection-v1.queenset', 'utf8');
const STORED = collectionFile.read(TEXT).value;
const relabelled = (puzzle) => ({
  ...puzzle,
  regions: puzzle.regions.map((region) => (region + 1) % puzzle.size),
});

test('collections of versions 1 and 2 open whole', () => {
  expect(STORED.entries).toHaveLength(8);
  expect(STORED.entries).toMatchObject(JSON.parse(TEXT).entries);
  const second = readFileSync('test/fixtures/collection-v2.queenset', 'utf8');
  expect([collectionFile.read(second).value, collectionFile.write(STORED)]).toEqual([STORED, second]);
});

test.each([
  [{ version: 99 }, { kind: 'newer' }],
  [
    { entries: [{ ...STORED.entries[0], puzzle: board(4, { givens: [99] }) }] },
    { path: ['entries', 0, 'puzzle'] },
  ],
  [{ entries: range(1_001) }, { kind: 'too-many', limit: 1_000 }],
  [{ format: 'queenside' }, { kind: 'foreign' }],
])('an unsound file is refused with its cause', (change, cause) => {
  expect(collectionFile.load({ ...JSON.parse(TEXT), ...change }).problem).toMatchObject(cause);
});

test('marks are dropped, unless the queens are all that the board has', () => {
  expect(entryOf(board(5, { blocked: [0], queens: [7], crosses: [1] })).puzzle).toEqual({
    rule: 'classic',
    size: 5,
    givens: [],
    blocked: [0],
    regions: null,
  });
  expect(entryOf(board(5, { queens: [7] })).puzzle.givens).toEqual([7]);
});

test('a puzzle goes in once, under any names for its regions, until the collection is full', () => {
  const twin = entryOf(boardOf(relabelled(STORED.entries[1].puzzle)));
  expect(indexIn(STORED, twin.puzzle)).toBe(1);
  const many = range(1_000).map((square) => entryOf(board(40, { blocked: [square] })));
  const { entries, ...leftOut } = withAdded(STORED.entries, [twin, many[0], ...many]);
  expect([entries.length, entries[8], leftOut]).toEqual([
    1_000,
    many[0],
    { added: 992, repeats: 2, surplus: 8 },
  ]);
});

test('the next puzzle passes over finished ones, and comes round to those that were skipped', () => {
  const done = (...places) =>
    finishedPuzzles(places.map((at) => finish(`g${at}`, STORED.entries[at].puzzle)));
  expect([
    nextIndex(STORED, done()),
    nextIndex(STORED, done(0, 3, 4), 2),
    nextIndex(STORED, done(0, 7), 6),
  ]).toEqual([0, 5, 1]);
  expect([nextIndex(STORED, done(...range(7)), 7), nextIndex(STORED, done(...range(8)))]).toEqual([
    null,
    null,
  ]);
  expect(nextIndex({ name: 'Empty', entries: [] }, done())).toBeNull();
});

test('the solver finishes no puzzle, but leaves it to be won by hand', () => {
  const { puzzle } = STORED.entries[0];
  const bySolver = [finish('a', puzzle, { help: 'solver' })];
  const won = withFinish(bySolver, finish('b', relabelled(puzzle)));
  expect([bySolver, won].map((each) => finishedCount(STORED, finishedPuzzles(each)))).toEqual([0, 1]);
  expect(won[1].isFamiliar).toBe(true);
  expect(withFinish(won, finish('c', puzzle))).toBe(won);
});

test('an empty board can be finished too, and a whole solution needs no finishing', () => {
  const entries = [board(5), board(6), board(4, { queens: [1, 7, 8, 14] })].map((each) => entryOf(each));
  expect(nextIndex({ entries }, finishedPuzzles([finish('a', board(5))]))).toBe(1);
  expect(finishedCount({ entries }, finishedPuzzles([finish('a', board(5))]))).toBe(2);
});

test('difficulty goes by level, then by size, with no level last', () => {
  const entries = [
    [4, null],
    [5, 'hard'],
    [9, 'easy'],
    [6, 'easy'],
  ].map(([size, level]) => entryOf(board(size), { level }));
  expect(byDifficulty(entries).map(({ puzzle }) => puzzle.size)).toEqual([6, 9, 5, 4]);
});

const forBooklet = (entries) =>
  entries.map((entry) => ({ ...entry, board: boardOf(entry.puzzle), answer: boardOf(entry.puzzle) }));
const figuresIn = (pages, kind) => pages.flatMap((page) => (page.kind === kind ? page.figures : []));

test.each([
  [false, STORED.entries, 'puzzles 2, answers 6'],
  [true, byDifficulty(STORED.entries), 'easy 2, medium 3, hard 4, expert 5, answers 6'],
])(
  'a booklet’s contents, codes and answers follow its order (easiest first: %s)',
  (isEasiestFirst, order, contents) => {
    const options = { perPage: 2, isEasiestFirst, hasCover: true, hasCodes: true, hasAnswers: true };
    const pages = bookletPages(forBooklet(STORED.entries), options);
    const wanted = order.map(({ puzzle }, index) => [index + 1, identityOf(puzzle)]);
    expect(
      figuresIn(pages, 'puzzles').map(({ number, code }) => [number, identityOf(puzzleOfCode(code.text))]),
    ).toEqual(wanted);
    expect(figuresIn(pages, 'answers').map(({ number, answer }) => [number, identityOf(answer)])).toEqual(
      wanted,
    );
    expect(pages[0].contents.map((line) => line.join(' ')).join(', ')).toBe(contents);
  },
);

test('a plain booklet has only its puzzles', () => {
  const pages = bookletPages(forBooklet(STORED.entries), { perPage: 6 });
  expect(pages.map((page) => page.figures.map(({ code }) => code ?? '-').join(''))).toEqual(['------', '--']);
});

test('a code that is too long for its column goes to the foot of the page, or is left out', () => {
  const entries = [5, 70, 200].map((clues) => entryOf(board(20, { blocked: range(clues) })));
  const places = (perPage) =>
    figuresIn(bookletPages(forBooklet(entries), { perPage, hasCodes: true }), 'puzzles').map(
      ({ code }) => code.place,
    );
  expect([places(6), places(1)]).toEqual([
    ['below', 'foot', 'nowhere'],
    ['below', 'below', 'nowhere'],
  ]);
});
