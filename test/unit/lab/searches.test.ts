import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Run } from '@shared/lab/run';
import { INFERENCES, VALUE_ORDERS, VARIABLE_ORDERS } from '@shared/solvers/search-options';
import { solve } from '@shared/solvers/solve';
import { solutionsByStepper } from '@shared/solvers/textbook/solutions';
import { finish, neverExpires } from '@shared/solvers/work';
import { en } from '@shared/words/en';
import { allSolutions, anyBoard, board, clash, squaresIn } from '../../support/oracle';

const LOCAL_SEARCHES = ['hill-climbing', 'annealing', 'genetic'];
const SIX = board(6);

function framesOf(of, method, options = {}, seed = 1) {
  const run = new Run({ board: of, method, seed, findsAll: true, options });
  const frames = [];
  while (!run.isOver) {
    run.advance();
    const frame = run.frame();
    frames.push({ ...frame, sentence: en.lab.sentence(frame, of) });
  }
  return frames;
}

/** Each frame of these steps, with the frame before it. */
function stepsOf(frames, ...names) {
  const found = frames.flatMap((frame, at) => (names.includes(frame.kind) ? [[frame, frames[at - 1]]] : []));
  expect(found.length).toBeGreaterThan(0);
  return found;
}

const h = (of, queens) => queens.flatMap((a) => queens.filter((b) => a < b && clash(of, a, b))).length;

describe('backtracking', () => {
  const valuesOf = (frame, row) => frame.domains[row].map((column) => 6 * row + column);
  const openRows = (frame) =>
    [...frame.domains.keys()].filter((row) => frame.queens.every((queen) => Math.floor(queen / 6) !== row));

  test.each([
    ['none', 'in-order', 2_056],
    ['forward-checking', 'in-order', 1_724],
    ['forward-checking', 'mrv', 1_360],
    ['arc-consistency', 'mrv', 738],
  ])('with inference %s and variables %s meets all 92 in %i assignments', (inference, variables, made) => {
    const effort = {};
    const found = [...solutionsByStepper(board(8), 'backtracking', { inference, variables }, effort)];
    expect([found.filter(Boolean).length, effort.assignments]).toEqual([92, made]);
  });

  test('meets every solution once, on any board and with any switches', () => {
    const switches = fc.record({
      variables: fc.constantFrom(...VARIABLE_ORDERS),
      values: fc.constantFrom(...VALUE_ORDERS),
      inference: fc.constantFrom(...INFERENCES),
    });
    fc.assert(
      fc.property(anyBoard({ max: 6, givens: 2, queens: 0, blocked: 4 }), switches, (of, options) => {
        const found = [...solutionsByStepper(of, 'backtracking', options)].filter(Boolean);
        expect(found.sort()).toEqual(allSolutions(of));
      }),
    );
  });

  test('strikes out a value only for the cause that it names, and AC-3 leaves none without support', () => {
    const frames = framesOf(SIX, 'backtracking', { inference: 'arc-consistency' });
    for (const [{ struck, square, causes }] of stepsOf(frames, 'prune')) {
      for (const value of struck)
        expect([clash(SIX, square, value), causes[value].row]).toEqual([true, Math.floor(square / 6)]);
    }
    for (const [frame] of stepsOf(frames, 'revise'))
      for (const value of frame.struck) {
        const { row } = frame.causes[value];
        expect(frame.other).toBe(row);
        expect(valuesOf(frame, row).filter((other) => !clash(SIX, value, other))).toEqual([]);
      }
    for (const [frame] of stepsOf(frames, 'choose'))
      for (const row of openRows(frame))
        for (const value of openRows(frame).flatMap((other) => (other === row ? [] : valuesOf(frame, other))))
          expect(valuesOf(frame, row).some((support) => !clash(SIX, value, support))).toBe(true);
  });

  test('MRV takes the first of the shortest rows, and LCV the value that removes fewest', () => {
    const frames = framesOf(SIX, 'backtracking', { variables: 'mrv', values: 'lcv' });
    for (const [frame] of stepsOf(frames, 'choose')) {
      const rows = openRows(frame).sort((a, b) => frame.domains[a].length - frame.domains[b].length);
      expect(frame.row).toBe(rows[0]);
      const others = rows.slice(1).flatMap((row) => valuesOf(frame, row));
      const removes = (value) => others.filter((other) => clash(SIX, value, other)).length;
      const [first] = valuesOf(frame, frame.row).sort((a, b) => removes(a) - removes(b));
      if (first !== undefined) expect(frames[frame.index + 1].square).toBe(first);
    }
  });
});

describe('hill climbing', () => {
  test('the book’s board has h = 17, and eight best moves of 12', () => {
    const [{ counters, costs }, next] = framesOf(board(8), 'hill-climbing', { fromBook: true, restarts: 0 });
    expect([counters.conflicts, costs.filter((cost) => cost === 12).length]).toEqual([17, 8]);
    expect(next.sentence).toMatch(/^Of 8 best moves, .* h falls from 17 to 12\.$/);
  });

  test('shows the h of every move, makes a best one, and keeps to its sideways moves', () => {
    const frames = framesOf(SIX, 'hill-climbing', { sideways: 2 }, 2);
    const lowest = ({ costs }) => Math.min(...costs.filter((cost) => cost !== null));
    for (const { queens, costs } of frames) {
      const after = (square) => h(SIX, queens.with(Math.floor(square / 6), square));
      expect(costs).toEqual(costs.map((_, square) => (queens.includes(square) ? null : after(square))));
    }
    for (const [frame, before] of stepsOf(frames, 'move')) {
      expect(h(SIX, frame.queens)).toBe(lowest(before));
      expect(frame.sideways).toBe(lowest(before) < h(SIX, before.queens) ? 0 : before.sideways + 1);
    }
    for (const [frame] of stepsOf(frames, 'stuck'))
      expect(frame.sentence).toMatch(lowest(frame) > h(SIX, frame.queens) ? /local minimum/ : /limit of 2/);
    const lines = frames
      .map(({ kind, sideways }) => (kind === 'move' && sideways > 0 ? 'sideways' : kind))
      .join();
    expect(lines).toContain('sideways,sideways,stuck,restart');
    expect(lines).not.toContain('sideways,sideways,sideways');
  });
});

test('annealing makes a worse move about as often as it says, and cools after N² tries', () => {
  const frames = [1, 2, 3].flatMap((seed) => framesOf(SIX, 'annealing', { restarts: 0 }, seed));
  let [expected, made] = [0, 0];
  for (const [frame, before] of stepsOf(frames, 'move', 'reject')) {
    const tried = before.queens.with(Math.floor(frame.square / 6), frame.square);
    const rise = h(SIX, tried) - h(SIX, before.queens);
    expect(frame.queens).toEqual(frame.kind === 'move' ? tried : before.queens);
    expect(frame.probability).toBeCloseTo(Math.min(1, Math.exp(-rise / frame.temperature)));
    expect(frame.rise).toBe(rise);
    if (rise > 0) [expected, made] = [expected + frame.probability, made + Number(frame.kind === 'move')];
  }
  expect(Math.abs(made / expected - 1)).toBeLessThan(0.15);
  for (const [frame, before] of stepsOf(frames, 'cool'))
    expect([frame.counters.tries % 36, frame.temperature]).toEqual([0, 0.9 * before.temperature]);
});

test('a child is its parents crossed at the cut, and a mutation moves one of its queens', () => {
  const frames = framesOf(SIX, 'genetic', { restarts: 0 }, 2).slice(0, 300);
  for (const [{ population, parents, cut, child }] of stepsOf(frames, 'cross')) {
    const [first, second] = parents.map((place) => population[place].columns);
    expect(child.columns).toEqual([...first.slice(0, cut), ...second.slice(cut)]);
    expect(child.fitness).toBe(15 - h(SIX, squaresIn(child.columns)));
  }
  for (const [{ queens, square }, before] of stepsOf(frames, 'mutate'))
    expect(queens.filter((queen) => !before.queens.includes(queen))).toEqual([square]);
  for (const [{ population }, before] of stepsOf(frames, 'survive')) {
    expect(population).toHaveLength(8);
    expect(population[0].fitness).toBeGreaterThanOrEqual(before.population[0].fitness);
  }
});

describe.each(LOCAL_SEARCHES)('%s', (method) => {
  test('solves 8×8 with its defaults', () => {
    for (let seed = 0; seed < 20; seed++) {
      const { columns } = finish(solve(board(8), method, seed, neverExpires));
      expect([columns.length, h(board(8), squaresIn(columns))]).toEqual([8, 0]);
    }
  });

  test('keeps queens and blocked squares, and never claims that there is no solution', () => {
    fc.assert(
      fc.property(anyBoard({ max: 5, queens: 1, blocked: 5, hasRegions: false }), (of) => {
        const { status, columns } = finish(solve(of, method, 1, neverExpires, { restarts: 1 }));
        if (status === 'solved') expect(allSolutions(of)).toContainEqual(columns);
        else expect(status).toBe('undecided');
      }),
    );
  });

  test('says why it cannot start', () => {
    const frames = framesOf(board(4, { givens: [0, 1] }), method);
    expect(frames.map(({ kind }) => kind)).toEqual(['start', 'give-up']);
    expect(frames[0].sentence).toContain('cannot start');
  });
});
