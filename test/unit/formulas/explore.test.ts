import { describe, expect, test } from 'vitest';
import { QUEENS_GUARD, QUEENS_RELATION } from '@shared/formulas/examples';
import { formOf } from '@shared/formulas/model';
import { exploreStates } from '@shared/jobs/handlers/explore';
import { rowsFrame } from '@shared/lab/states/frames';
import { StateTree } from '@shared/lab/states/state-tree';
import { treeFrame } from '@shared/lab/states/tree-frames';
import { layOut } from '@shared/lab/states/tree-layout';
import { rows } from '@shared/solvers/textbook/rows';
import { finish } from '@shared/solvers/work';
import { LIMITS } from '@shared/util/limits';
import { range } from '@shared/util/lists';
import { board } from '../../support/oracle';

const ROOKS = 'n < N ∧ p < N ∧ ∀i:Num with i < n. q[i] ≠ p';

/** Its clock moves one millisecond each time that it is read. */
function explored(on, model = {}, { budgetMs = null, emit = undefined } = {}) {
  let time = 0;
  const request = { board: typeof on === 'number' ? board(on) : on, model, budgetMs, isWatched: !!emit };
  return finish(exploreStates(request, { now: () => time++, emit }));
}

function treeOf(on, model = {}) {
  const tree = new StateTree(formOf(model), on.size);
  explored(on, model, { emit: ({ nodes }) => tree.grow(nodes) });
  return tree;
}

const statesOf = (tree) => range(tree.count).map((node) => tree.stateOf(node));

describe('guards and relations', () => {
  test.each([1, 2, 3, 4, 5])(
    'the rule, the guard and the relation reach the same states on size %i',
    (size) => {
      const [own, ...others] = [{}, { admissible: QUEENS_GUARD }, QUEENS_RELATION].map((model) =>
        treeOf(board(size), model),
      );
      for (const tree of others) expect([statesOf(tree), tree.kinds]).toEqual([statesOf(own), own.kinds]);
    },
  );

  test('five rooks have 120 solutions, of which ten are the queens’', () => {
    expect(explored(5, { admissible: ROOKS })).toMatchObject({ states: 326, solutions: 120, verified: 10 });
  });

  test('givens and blocked squares stay', () => {
    const puzzle = board(5, { givens: [12], blocked: [0] });
    expect(explored(puzzle, { admissible: ROOKS }).solutions).toBe(18);
    expect(explored(puzzle, QUEENS_RELATION).solutions).toBe(explored(puzzle).solutions);
  });

  test('a guard that never ends is a mistake that names the state', () => {
    expect(explored(3, { admissible: 'true' }).mistake).toMatchObject({
      kind: 'no-row-left',
      state: { q: [0, 0, 0], n: 3 },
    });
  });

  test('a relation with cycles reaches each state once', () => {
    const found = explored(2, { initial: 'true', transition: 'true', invariant: 'no dead end' });
    expect(found).toMatchObject({ states: 27, depth: 27, levels: [9, 9, 9], trace: null });
    expect(explored(2, { initial: 'false', transition: 'true' })).toMatchObject({ states: 0, levels: [] });
  });

  test('the relational form is refused when it is half given, or too large', () => {
    expect(() => explored(4, { initial: 'true' })).toThrow('relation-incomplete');
    expect(() => explored(4, { ...QUEENS_RELATION, admissible: ROOKS })).toThrow('guard-and-relation');
    expect(() => explored(7, QUEENS_RELATION)).toThrow('relation-too-large');
  });

  test.each(['invariant', 'admissible', 'initial', 'transition'])(
    'an endless %s stops with its budget',
    (role) => {
      const base = role in QUEENS_RELATION ? QUEENS_RELATION : {};
      const endless = `∀${range(30).map((at) => `i${at}`)}. ⊤`;
      expect(explored(4, { ...base, [role]: endless }, { budgetMs: 20 }).isFinished).toBe(false);
    },
  );
});

describe('output', () => {
  test('printall decides between the first solution and all', () => {
    const invariant = 'n = N ⇒ print q in printall';
    expect(explored(4, { invariant })).toMatchObject({ printed: [[1, 3, 0, 2]], trace: { length: 5 } });
    expect(explored(8, { invariant, printall: true })).toMatchObject({
      printed: { length: 92 },
      trace: null,
    });
  });

  test('printtrace prints the way to the state', () => {
    const { printed, trace } = explored(4, { invariant: 'n = N ⇒ printtrace in ⊥' });
    expect(printed).toEqual([trace]);
  });

  test('what does not fit is counted', () => {
    const { printed, unprinted } = explored(8, { invariant: '∀i, j. print q in ⊤' });
    expect([printed.length, printed.length + unprinted]).toEqual([LIMITS.printedNumbers / 8, 2057 * 81]);
  });
});

describe('the recorded tree', () => {
  test.each([
    board(1),
    board(3),
    board(6),
    board(5, { givens: [7], blocked: [24] }),
    board(1, { blocked: [0] }),
  ])('gives the frames of the stepper: %#', (puzzle) => {
    const tree = treeOf(puzzle);
    const expected = Array.from(rows(puzzle), rowsFrame);
    expect(range(tree.exhaustedStep + 1).map((index) => treeFrame(tree, tree.positionAt(index)))).toEqual(
      expected,
    );
  });

  test('goes from one initial state to the next', () => {
    const tree = treeOf(board(1), { initial: 'n = 0', transition: "q' = q ∧ n' = 1" });
    expect(
      range(tree.exhaustedStep + 1)
        .map((index) => tree.positionAt(index).step)
        .join(' '),
    ).toBe('start place solution backtrack start place solution backtrack exhausted');
  });

  test.each([
    [0, 1000],
    [0, 20],
    [300, 20],
  ])('from lane %i, %i lanes hold each state’s parent, and keep each level in order', (firstLane, lanes) => {
    const tree = treeOf(board(8));
    const places = [...layOut(tree, tree.count - 1, firstLane, lanes)].sort(([a], [b]) => a - b);
    const nodes = new Set([-1, ...places.map(([node]) => node)]);
    const lastAtDepth = [];
    expect(places.length).toBeGreaterThan(lanes);
    for (const [node, x] of places) {
      expect(nodes.has(tree.parents[node]) && x < lanes).toBe(true);
      expect(x).toBeGreaterThanOrEqual((lastAtDepth[tree.depths[node]] ?? -1) + 1);
      lastAtDepth[tree.depths[node]] = x;
    }
  });
});
