import { describe, expect, test } from 'vitest';
import { isSolution } from '@shared/board/conflicts';
import { readModel } from '@shared/formulas/model';
import { Run } from '@shared/lab/run';
import { range } from '@shared/util/lists';
import { Explorer } from '@shared/formulas/explore';
import { solutionsByStepper } from '@shared/solvers/textbook/solutions';
import { traceText } from '@shared/solvers/textbook/trace-text';
import { solve } from '@shared/solvers/solve';
import { finish, neverExpires } from '@shared/solvers/work';
import { en } from '@shared/words/en';
import { board, clash, squaresIn, STATES } from '../../support/oracle';

function framesOf(of, method, count, seed = 0) {
  const run = new Run({ board: of, method, seed, findsAll: false });
  const frames = [];
  while (frames.length <= count && !run.isOver) {
    run.advance();
    frames.push(run.frame());
  }
  return frames.slice(1);
}

describe('min-conflicts', () => {
  test('reproduces the worked 5×5 table', () => {
    const takesTheTablesColumns = (seed) =>
      framesOf(board(5), 'sweep', 5, seed)
        .map((frame) => frame.column)
        .join('') === '04132';
    const frames = framesOf(board(5), 'sweep', 6, range(5_000).find(takesTheTablesColumns));
    expect(frames.map((frame) => frame.scores.join(' '))).toEqual([
      '0 0 0 0 0',
      '1 1 0 0 0',
      '1 0 1 1 1',
      '2 1 2 1 1',
      '1 2 1 2 3',
      '1 1 1 3 1',
    ]);
    expect(frames[5].ties).toEqual([0, 1, 2, 4]);
  });

  test('scores as the textbook loop does', () => {
    for (const { scores, row, queens, square } of framesOf(board(9), 'sweep', 60, 4).filter(
      (frame) => frame.scores,
    )) {
      const others = queens.filter((queen) => queen !== square);
      expect([...scores]).toEqual(
        range(9).map((column) => others.filter((queen) => clash(board(9), queen, 9 * row + column)).length),
      );
    }
  });

  test.each(['sweep', 'min-conflicts'])(
    '%s solves every size from 4 with every seed, and gives up on 2 and 3',
    (method) => {
      for (const size of [1, ...range(21).slice(4), 57, 300]) {
        for (const seed of range(size < 13 ? 150 : 10)) {
          expect(
            isSolution(board(size), finish(solve(board(size), method, seed, neverExpires)).columns ?? []),
          ).toBe(true);
        }
      }
      for (const size of [2, 3])
        expect(finish(solve(board(size), method, 1, neverExpires)).status).toBe('undecided');
    },
  );

  test.each(['sweep', 'min-conflicts'])('%s keeps givens, and never calls clashing ones solved', (method) => {
    const given = board(40, { givens: [5, 1234] });
    expect(isSolution(given, finish(solve(given, method, 1, neverExpires)).columns)).toBe(true);
    for (const givens of [
      [0, 9],
      [0, 5],
    ])
      expect(finish(solve(board(8, { givens }), method, 1, neverExpires)).status).toBe('undecided');
  });

  test('the tuned search follows its seed, in under six bytes a queen', () => {
    const [first, again, other] = [1, 1, 2].map((seed) =>
      finish(solve(board(200_000), 'min-conflicts', seed, neverExpires)),
    );
    expect(isSolution(board(200_000), first.columns)).toBe(true);
    expect(first.columns.join()).toBe(again.columns.join());
    expect(first.columns.slice(0, 9)).not.toEqual(other.columns.slice(0, 9));
    expect(first.memoryBytes / 200_000).toBeLessThan(6);
  });

  test('a restart clears the board, after 30 sweeps in vain', () => {
    const restart = framesOf(board(3), 'sweep', 200).find((frame) => frame.kind === 'restart');
    expect(restart).toMatchObject({ queens: [], idleSweeps: 30 });
  });
});

describe('square colouring', () => {
  test('picks 27, 21, 44 and 10 from these lists', () => {
    expect(
      framesOf(board(8), 'most-neighbours', 4).map(({ square, candidates }) => [
        square,
        candidates.length,
        candidates.slice(0, 10).join(' '),
      ]),
    ).toEqual([
      [27, 64, '27 28 35 36 18 19 20 21 26 29'],
      [21, 36, '21 37 42 44 10 12 14 17 22 33'],
      [44, 20, '44 10 33 38 46 50 52 1 2 4'],
      [10, 10, '10 33 38 50 1 2 15 32 55 57'],
    ]);
  });

  test('of 92 solutions eight hold square 27, and none of them 21', () => {
    const solutions = [...solutionsByStepper(board(8), 'most-neighbours')].filter(Boolean).map(squaresIn);
    const central = solutions.filter((squares) => squares.includes(27));
    expect([
      solutions.length,
      central.length,
      central.filter((squares) => squares.includes(21)).length,
    ]).toEqual([92, 8, 0]);
  });

  test.each([
    ['most-neighbours', 'No square is left uncoloured'],
    ['most-constrained', 'has no queen and no uncoloured square'],
  ])('%s says why it backs up', (method, why) => {
    const step = framesOf(board(8), method, 20).find((frame) => frame.kind === 'backtrack');
    expect(en.lab.sentence(step, { size: 8 })).toContain(why);
    expect(step.uncoloured).not.toContain(step.square);
  });
});

describe('the state space', () => {
  function explored(size, invariant = undefined) {
    const explorer = new Explorer(board(size), readModel({ invariant }, size));
    return { trace: finish(explorer.walk()), ...explorer.figures };
  }

  test('has the known numbers of states', () => {
    expect(STATES.map((_, index) => explored(index + 1).states)).toEqual(STATES);
    expect(explored(8)).toMatchObject({
      depth: 9,
      solutions: 92,
      levels: [1, 8, 42, 140, 344, 568, 550, 312, 92],
    });
  });

  test('lists solutions from the least to the greatest', () => {
    const solutions = [...solutionsByStepper(board(8), 'rows')]
      .filter(Boolean)
      .map((columns) => columns.join(''));
    expect([...solutions.slice(0, 3), ...solutions.slice(-2)]).toEqual([
      '04752613',
      '05726314',
      '06357142',
      '72051463',
      '73025164',
    ]);
  });

  test('n < N is violated by the first solution', () => {
    const lines = traceText(explored(8, 'n < N').trace).split('\n');
    expect([lines[0], lines[1], lines[8]]).toEqual([
      '0:[q:[8,8,8,8,8,8,8,8],n:0]->place(0)->',
      '1:[q:[0,8,8,8,8,8,8,8],n:1]->place(4)->',
      '8:[q:[0,4,7,5,2,6,1,3],n:8]',
    ]);
  });

  test.each([
    [8, 'n<3', [0, 2, 4, 8, 8, 8, 8, 8]],
    [8, 'n < 0', [8, 8, 8, 8, 8, 8, 8, 8]],
    [8, 'no queen on d2', [0, 3, 8, 8, 8, 8, 8, 8]],
    [4, 'no dead end', [0, 2, 4, 4]],
    [4, ' No  dead-ends ', [0, 2, 4, 4]],
    [8, 'NO QUEEN ON D2', [0, 3, 8, 8, 8, 8, 8, 8]],
    [3, 'n < 99999999999999999999', undefined],
    [3, 'n < N', undefined],
    [1, 'no dead end', undefined],
  ])('on size %i, "%s" stops at %j', (size, text, q) => {
    expect(explored(size, text).trace?.at(-1).q).toEqual(q);
  });
});
