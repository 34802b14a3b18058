import assert from 'node:assert/strict';
import { range, sum, without } from '@shared/util/lists';
import { canJoin, neededIn, touch, unitsAt, waysToAdd } from './stars';

// Follows a reason fact by fact, as a player would, and checks each against the board. It knows only the rules.

const KINDS = ['row', 'column', 'region'];

/** Throws unless every fact of a step is true, and its squares follow from them. */
export function checkClaims(of, queens, crosses, { reason, squares: targets, figure = {}, isWhole }) {
  const free = without(range(of.size ** 2), crosses).filter((square) => canJoin(of, queens, square));
  const isIn = (units) => (square) => unitsAt(of, square).some((unit) => units.includes(unit));
  const freeIn = (units) => free.filter(isIn(units));
  const needed = (units) => sum(units.map((unit) => neededIn(of, queens, unit)));
  const fits = (squares, count) => waysToAdd(of, queens, squares, count, 1).length > 0;
  const same = (a, b) => assert.deepEqual(new Set(a), new Set(b));
  const isBlock = (block) => block.every((a) => block.every((b) => a === b || touch(of.size, a, b)));

  // What the facts so far have established: `count` queens stand among `among`.
  let [subject, among, count] = [[], [], 0];
  let counted = [];
  let given = 0;
  const inside = (regions) => freeIn(regions).filter(isIn(subject));
  const outside = (regions) => without(freeIn(regions), inside(regions));
  const roomIn = (regions, side) =>
    sum(regions.map((region) => range(needed([region]) + 1).findLast((each) => fits(side([region]), each))));
  const ways = () => waysToAdd(of, queens, among, count);
  const onlyCounted = () => same(freeIn(subject), inside(counted));
  const areTargets = (squares) => (assert(targets.length > 0), same(squares, targets));

  function areOut(squares, all) {
    areTargets(squares);
    // Within a what-if, a step crosses out only the squares that matter later.
    if (isWhole) same(targets, all);
    else assert.deepEqual(without(targets, all), []);
  }
  function areRuledOut(squares) {
    areTargets(squares);
    const rulesOut = (way) => targets.every((square) => !canJoin(of, [...queens, ...way], square));
    assert(ways().every(rulesOut));
  }
  function need(fact) {
    [subject, among, count] = [fact.units, freeIn(fact.units), fact.queens];
    assert.deepEqual([count, fact.isBegun], [needed(subject), count < subject.length * of.stars]);
  }
  function share(fact, holds) {
    assert(holds);
    assert.deepEqual(fact.within, subject);
    counted = [...counted, ...fact.units];
    given += fact.queens;
  }
  function givesTheRest(fact) {
    share(fact, given + fact.queens === count);
    onlyCounted();
    [among, count] = [inside(fact.units), fact.queens];
  }
  function isArea({ units, side, within }) {
    same({ all: freeIn, inside, outside }[side](units), among);
    assert.deepEqual(within, side === 'all' ? [] : subject);
  }
  function blocksOver(covered, number) {
    const blocks = figure.blocks.filter((block) => block.some((square) => covered.includes(square)));
    assert(blocks.every(isBlock));
    same(blocks.flat(), covered);
    assert.equal(blocks.length, number);
  }
  function narrowTo(squares, left) {
    [among, count] = [squares, left];
    same(among, figure.core);
  }

  const checks = {
    needs: need,
    'last-squares'(fact) {
      need(fact);
      assert.equal(among.length, count);
      same(fact.squares, among);
      areTargets(among);
    },
    starved({ units, free: left, queens: wanted }) {
      assert.deepEqual([left, wanted], [freeIn(units).length, needed(units)]);
      assert(wanted > left);
    },
    ways(fact) {
      need(fact);
      assert.deepEqual([fact.ways, figure.fillings], [ways(), ways()]);
    },
    'ways-rule-out'(fact) {
      assert.equal(fact.ways, ways().length);
      areRuledOut(fact.squares);
    },
    'ways-use'(fact) {
      assert.equal(fact.ways, ways().length);
      areTargets(fact.squares);
      assert(ways().every((way) => without(targets, way).length === 0));
    },

    'give-at-most': (fact) => share(fact, needed(fact.units) === fact.queens),
    'have-room-for': (fact) => share(fact, roomIn(fact.units, inside) <= fact.queens),
    'give-all': (fact) => share(fact, outside(fact.units).length === 0 && needed(fact.units) === fact.queens),
    'give-at-least': (fact) => share(fact, needed(fact.units) - roomIn(fact.units, outside) >= fact.queens),
    'none-for-others'({ squares }) {
      assert.equal(given, count);
      areOut(squares, without(among, inside(counted)));
    },
    'none-to-spare'({ units, squares }) {
      onlyCounted();
      assert.equal(given, count);
      areOut(squares, outside(units));
    },
    'too-many': () => assert(given > count),
    'too-few': () => (onlyCounted(), assert(given < count)),
    'gives-the-rest': (fact) => (assert(counted.length > 0), givesTheRest(fact)),
    'gives-alone': (fact) => (assert(counted.length === 0), givesTheRest(fact)),
    'puts-outside'(fact) {
      assert.deepEqual([fact.queens, fact.outside], [count - given, needed(fact.units) - fact.queens]);
      [among, count] = [outside(fact.units), fact.outside];
    },

    'stand-among': (fact) => (same(fact.squares, among), assert.equal(fact.queens, count)),
    'only-square': ({ squares }) => assert.deepEqual([among, targets, count], [squares, squares, 1]),
    'no-square': () => assert.deepEqual(among, []),
    'too-few-blocks'(fact) {
      isArea(fact);
      blocksOver(among, fact.blocks);
      assert(fact.blocks < count);
    },
    'one-to-a-block'(fact) {
      isArea(fact);
      assert(isBlock(figure.core) && fact.blocks === count);
      blocksOver(without(among, figure.core), count - 1);
    },
    'alone-in-block': ({ squares }) => (
      narrowTo(squares, 1),
      assert.deepEqual([targets, squares.length], [squares, 1])
    ),
    'one-is-on': ({ squares }) => narrowTo(squares, 1),
    'same-count'({ squares }) {
      blocksOver(without(among, figure.core), count - 1);
      narrowTo(squares, 1);
    },
    'apart-from'(fact) {
      isArea(fact);
      blocksOver(without(among, figure.core), fact.blocks);
      narrowTo(fact.squares, count - fact.blocks);
      assert.equal(fact.queens, count);
    },
    'would-crowd': ({ squares }) => areRuledOut(squares),
    threat({ squares, touched, units, mixed }) {
      assert.equal(count, 1);
      areRuledOut(squares);
      const always = (holds) => (square) => among.every((queen) => holds(queen, square));
      const touches = (queen, square) => touch(of.size, queen, square);
      const fills = (queen, square) =>
        unitsAt(of, queen).some(
          (unit, kind) => mixed.kinds.includes(KINDS[kind]) && isIn([unit])(square) && needed([unit]) === 1,
        );
      assert(touched.every(always(touches)));
      assert(units.every((unit) => needed([unit]) === 1 && among.every(isIn([unit]))));
      assert(
        (mixed?.squares ?? []).every(
          always((...pair) => fills(...pair) || (mixed.mayTouch && touches(...pair))),
        ),
      );
      same([...touched, ...squares.filter(isIn(units)), ...(mixed?.squares ?? [])], squares);
    },
  };
  for (const fact of reason) checks[fact.kind](fact);
}
