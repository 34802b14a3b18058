import assert from 'node:assert/strict';
import { isSolution } from '@shared/board/conflicts';
import { range, without } from '@shared/util/lists';
import { isOnPath } from '../../build/processes';
import { ask } from '../support/cli';
import { board, clash } from '../support/oracle';
import { asPuzzle, blockedBoards, boardsInFile, structuredBoards } from './boards';
import { cost } from './growth';
import { baseline, cadical } from './peers';
import { figure, median, repeat, report } from './report';

/** The best time of each, taking turns. Other work on the machine only ever adds time, so the best holds still. */
function race(rounds, ...runners) {
  const times = repeat(rounds, (round) => runners.map((runner) => runner(round)));
  return runners.map((_, index) => Math.min(...times.map((round) => round[index])));
}

const COUNTS = { 15: 2_279_184, 16: 14_772_512, 17: 95_815_104, 18: 666_090_624 };

function countMs(size, jobs, ...flags) {
  const [{ solutions, ms }] = ask(['count', size, '--jobs', jobs, ...flags]);
  assert.equal(solutions, COUNTS[size]);
  return ms;
}

export function count({ scratch }) {
  const inC = baseline('count', scratch);
  const [theirs, ours, distinct] = race(
    4,
    () => inC(16, COUNTS[16]),
    // The short run is repeated, so that both sides sample about as many moments of the machine.
    () => Math.min(...repeat(5, () => countMs(16, 1))),
    () => countMs(16, 1, '--distinct'),
  );
  report(
    'Count N = 16, one worker',
    `${figure(ours)} ms, ${figure(theirs / ours)}× the C baseline`,
    '15×',
    theirs / ours >= 15,
  );
  report('The same, with the count up to symmetry', `${figure(distinct)} ms`);
  const [one, two] = race(
    21,
    () => countMs(17, 1),
    () => countMs(17, 2),
  );
  report(
    'Count N = 17, two workers',
    `${figure(two)} ms, ${figure(one / two)}× one worker`,
    '1.6×',
    one / two >= 1.6,
  );
  report('Count N = 18, two workers', `${figure(countMs(18, 2) / 1000)} s`);
}

export function anyBoard({ scratch }) {
  const inC = baseline('count', scratch);
  const square = [[3, 5]];
  const [through] = ask(['count', '-'], { size: 15, givens: square });
  const blockedMs = () => {
    const [{ solutions, ms }] = ask(['count', '-', '--jobs', 1], { size: 15, blocked: square });
    assert.equal(solutions + through.solutions, COUNTS[15]);
    return ms;
  };
  const [theirs, counting, listing] = race(
    7,
    () => inC(15, COUNTS[15]),
    blockedMs,
    () => cost(['list', 15]).ms,
  );
  report(
    'Count 15×15 with a blocked square, one worker',
    `${figure(counting)} ms, ${figure(theirs / counting)}× the C count of the empty board`,
    '1.5×',
    theirs / counting >= 1.5,
  );
  report(
    '`list 15`, whole process',
    `${figure(listing)} ms, ${figure(listing / theirs)}× the time of that count`,
    '6×',
    listing / theirs <= 6,
  );
  for (const size of [64, 100]) {
    const [solving, stopping] = race(
      15,
      () => cost(['solve', size]).ms,
      () => cost(['count', size, '--limit', 1]).ms,
    );
    report(
      `\`count ${size} --limit 1\`, whole process`,
      `${figure(stopping)} ms, ${figure(stopping / solving)}× the time of \`solve\``,
      '1.2×',
      stopping / solving <= 1.2,
    );
  }
}

export function large({ scratch }) {
  const inC = baseline('large', scratch);
  for (const size of [1e6, 1e7]) {
    let bytes;
    const solveMs = (seed) => {
      const [found] = ask(['solve', size, '--method', 'min-conflicts', '--seed', seed]);
      assert(isSolution(board(size), found.columns));
      bytes = found.memoryBytes / size;
      return found.ms;
    };
    const [theirs, ours] = race(size < 1e7 ? 15 : 2, () => inC(size, 0), solveMs);
    const measured = `${figure(ours)} ms, ${figure(theirs / ours)}× the C baseline; ${figure(bytes)} bytes a queen`;
    report(
      `One solution, N = ${figure(size)}`,
      measured,
      '1.5×; 6 bytes',
      theirs / ours >= 1.5 && bytes <= 6,
    );
  }
  const { mebibytes } = cost(['solve', 1e7, '--json']);
  report('`solve 10000000 --json`, peak memory', `${figure(mebibytes)} MiB`, '200 MiB', mebibytes < 200);
  report(
    '`sweep`, N = 2,000, median of 9 seeds',
    `${figure(median(repeat(9, (seed) => ask(['solve', 2_000, '--method', 'sweep', '--seed', seed])[0].ms)))} ms`,
  );
}

function raceCadical(boards, sizes, target) {
  const results = ask(['solve', '-', '--seed', 1], ...boards);
  const what = `Complete ${boards.length} blocked boards of ${sizes}, median`;
  const ours = `${figure(median(results.map(({ ms }) => ms)))} ms`;
  results.forEach(({ columns }, index) => assert(!columns || isSolution(asPuzzle(boards[index]), columns)));
  if (!isOnPath('cadical')) return report(what, `${ours}; CaDiCaL is not installed`);
  const ratios = results.map(({ status, ms }, index) => {
    const theirs = cadical(asPuzzle(boards[index]));
    assert.equal(status, theirs.isSolvable ? 'solved' : 'impossible');
    return theirs.ms / ms;
  });
  report(what, `${ours}, ${figure(median(ratios))}× CaDiCaL`, `${target}×`, median(ratios) >= target);
}

export function blocked({ blockedFile }) {
  const boards = blockedFile
    ? boardsInFile(blockedFile)
    : [...blockedBoards(28, 189, 50), ...blockedBoards(48, 342, 4), ...blockedBoards(52, 372, 3)];
  const [small, big] = [boards.filter(({ size }) => size === 28), boards.filter(({ size }) => size >= 48)];
  if (small.length > 0) raceCadical(small, 'size 28', 5);
  if (big.length > 0) raceCadical(big, 'sizes 48 and up', 6);
}

export function proofs() {
  const squares = range(64).map((square) => [Math.floor(square / 8), square % 8]);
  const pairs = range(64).flatMap((a) => range(a).flatMap((b) => (clash(board(8), a, b) ? [] : [[a, b]])));
  const boards = pairs.map((pair) => ({ size: 8, queens: pair.map((square) => squares[square]) }));
  const deadEnds = ask(['hint', '-'], ...boards).filter(({ kind }) => kind === 'remove');
  assert(deadEnds.length > 0 && deadEnds.every(({ proof }) => proof));
  const times = deadEnds.map(({ ms }) => ms);
  report(
    `Hint with its proof, at all ${times.length} dead ends of two queens on 8×8`,
    `median ${figure(median(times))} ms, slowest ${figure(Math.max(...times))} ms`,
    '50 ms',
    Math.max(...times) < 50,
  );
}

export function structured({ structuredFile }) {
  const boards = structuredFile ? boardsInFile(structuredFile) : structuredBoards(2, 200);
  const hints = ask(['hint', '-'], ...boards);
  hints.forEach(({ kind, squares, witness }, index) => {
    const puzzle = asPuzzle(boards[index]);
    const named = asPuzzle({ size: puzzle.size, queens: squares }).givens;
    assert(
      isSolution(
        {
          ...puzzle,
          givens: kind === 'place' ? [...puzzle.givens, ...named] : without(puzzle.givens, named),
        },
        witness,
      ),
    );
  });
  const slowest = Math.max(...hints.map(({ ms }) => ms));
  const proved = hints.filter((hint) => hint.proved !== false).length;
  report(
    `Hint on ${boards.length} structured boards`,
    `all verified, ${proved} settled; slowest ${figure(slowest)} ms`,
    'a way on within 1,000 ms; 90% settled',
    slowest <= 1_000 && proved >= 0.9 * boards.length,
  );
}
