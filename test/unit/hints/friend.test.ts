import fc from 'fast-check';
import { expect, test } from 'vitest';
import { colourNames } from '@shared/art/colour-names';
import { REGION_COLOURS } from '@shared/art/palette';
import { boardOf } from '@shared/board/puzzle';
import { findHint } from '@shared/hints/find-hint';
import { namedRegions } from '@shared/hints/hint';
import { walkThrough } from '@shared/hints/walkthrough';
import { generate } from '@shared/puzzles/generate/generate';
import { finish, neverExpires } from '@shared/solvers/work';
import { range, without } from '@shared/util/lists';
import { en } from '@shared/words/en';
import { names } from '@shared/words/en/names';
import { clash, regionsBoard } from '../../support/oracle';

const forever = () => neverExpires;

test('colours get the names that people give them', () => {
  const fills = '#ff7b60 #ffc992 #fbe991 #b3dfa0 #bde5f9 #7faee9 #bba3e2 #dfa0bf #dfdfdf #bf9667'.split(' ');
  expect(colourNames(fills).map(names.colour).join()).toBe(
    'red,orange,yellow,green,light blue,dark blue,purple,pink,grey,brown',
  );
  expect(colourNames(['#96beff', '#97bfff', '#ff7b60'])).toEqual([null, null, { hue: 'red' }]);
  for (const palette of Object.values(REGION_COLOURS))
    expect(colourNames(palette.slice(0, 16))).not.toContain(null);
});

test('no two regions ever go by one name', () => {
  const fill = fc.nat(0xffffff).map((value) => `#${value.toString(16).padStart(6, '0')}`);
  fc.assert(
    fc.property(
      fc.array(fc.oneof(fill, fc.constantFrom(...REGION_COLOURS.dark)), { maxLength: 26 }),
      (fills) => {
        const called = colourNames(fills).filter(Boolean).map(names.colour);
        expect(new Set(called).size).toBe(called.length);
      },
    ),
  );
});

test('regions are listed by colour, and by letter where they have none', () => {
  const colours = [{ hue: 'red' }, { hue: 'blue', shade: 'light' }, null];
  expect(
    [
      [6, 7],
      [6, 8],
      [0, 1],
    ].map((units) => names.units(units, { size: 3, colours })),
  ).toEqual(['the red and light blue regions', 'the red region and region C', 'rows 1 and 2']);
});

test('a region gives all its crosses in one hint, and is the only one to be labelled', () => {
  const puzzle = regionsBoard(['AAABB', 'CCBBB', 'CBBDD', 'EEEED', 'EEEEE']);
  const hint = finish(findHint(puzzle, forever));
  expect([hint.squares, namedRegions(hint, 5)]).toEqual([[3, 4, 6], [0]]);
  expect(en.hints.reason(hint.reason, { size: 5, colours: [{ hue: 'purple' }] })).toBe(
    'Every free square of the purple region lies in row 1. That region’s queen will take the row, so d1 and e1 are out. ' +
      'In every case, that queen also touches or shares a column with b2, so that square is out too.',
  );
});

test.each(['classic', 'regions'])(
  'a %s what-if crosses out only squares that are out, and that a link rests on',
  (rule) => {
    const chains = range(3).flatMap((seed) => {
      const puzzle = finish(generate({ rule, size: 7, level: 'expert' }, seed));
      const hints = [];
      finish(
        walkThrough(
          boardOf(puzzle),
          () => forever,
          (hint) => hints.push(hint),
        ),
      );
      return hints.flatMap(({ chain }) => (chain ? [{ puzzle, chain }] : []));
    });
    expect(chains.length).toBeGreaterThanOrEqual(3);
    for (const { puzzle, chain } of chains) {
      for (const [index, { ruledOut, crosses }] of chain.entries()) {
        const before = chain.slice(0, Math.max(1, index));
        const isOut = (square) =>
          before.some(
            (link) =>
              link.crosses.includes(square) || link.queens.some((queen) => clash(puzzle, queen, square)),
          );
        expect(ruledOut.every(isOut)).toBe(true);
        expect(
          without(
            crosses,
            chain.slice(index + 1).flatMap((link) => link.ruledOut),
          ),
        ).toEqual([]);
      }
      expect(chain.at(-1).ruledOut).toEqual(chain.at(-1).cause);
    }
  },
);
