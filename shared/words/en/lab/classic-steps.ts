import { columnName, squareName, type Square } from '../../../board/square';
import type { ColouringFrame } from '../../../lab/colouring/frames';
import type { RowsFrame } from '../../../lab/states/frames';
import type { WalkFact } from '../../../lab/states/tree-frames';
import type { SweepFrame } from '../../../lab/sweep/frames';
import { capitalised, counted, grouped, listed } from '../grammar';
import type { Naming } from '../../naming';
import { wording } from '../../sentences';
import { names } from '../names';

export const sweepStep = wording<SweepFrame, Naming>({
  start({ removed }, naming) {
    const plan = 'Each row in turn will move its queen to a column that the fewest other queens attack.';
    if (removed.length === 0) return plan;
    return `${plan} A row holds one queen here, so ${names.squares(removed, naming)} ${removed.length === 1 ? 'is' : 'are'} taken off.`;
  },
  move({ row, from, column, scores, ties, isPicked, hasBlocked }) {
    const letter = columnName(column);
    const lowest = `the lowest score${hasBlocked ? ' of the open squares' : ''}, ${scores[column]}`;
    const choice =
      ties.length === 1
        ? `column ${letter} alone has ${lowest}`
        : `${ties.length} columns tie for ${lowest}, and ${isPicked ? 'you pick' : 'chance picks'} ${letter}`;
    const action = from === column ? 'stays on' : from < 0 ? 'goes on' : 'moves to';
    return `In row ${row + 1}, ${choice}, so the queen ${action} ${letter}${row + 1}.`;
  },
  restart: ({ idleSweeps }) =>
    `${counted(idleSweeps, 'sweep')} brought no fewer conflicts, so the search counts as trapped and starts again.`,
  solution: ({ counters }) =>
    `Every move of sweep ${counters.sweeps} scored 0, so no queen attacks another: this is a solution.`,
  'give-up': 'The search gives up without a solution. Local search cannot tell whether there is one.',
});

const numbered = (square: Square, { size }: Naming): string =>
  `square ${square} (${squareName(size, square)})`;

export const colouringStep = wording<ColouringFrame, Naming>({
  start: ({ method }) =>
    method === 'most-neighbours'
      ? 'The uncoloured squares are sorted by their number of neighbours, most first, and then by index.'
      : 'The uncoloured squares are sorted by the room in their tightest unit, least first, and then by neighbours.',
  place({ method, square, neighbours, unit, room }, naming) {
    const why =
      method === 'most-neighbours'
        ? `with ${counted(neighbours, 'neighbour')}`
        : `as ${names.units([unit], naming)} has the least room (${counted(room, 'square')}) and it has ${counted(neighbours, 'neighbour')}`;
    return `${capitalised(numbered(square, naming))} heads the list, ${why}, so it is coloured queen and its neighbours blank.`;
  },
  backtrack({ failure, queens, square }, naming) {
    const outcome = `the last queen, on ${numbered(square, naming)}, is taken back and that square is coloured blank.`;
    if (failure === 'solution') return `To find the next solution, ${outcome}`;
    return failure === 'all-coloured'
      ? `No square is left uncoloured, with only ${counted(queens.length + 1, 'queen')} of ${naming.size}, so ${outcome}`
      : `${capitalised(names.units([failure], naming))} has no queen and no uncoloured square, so ${outcome}`;
  },
  solution: ({ counters }, { size }) =>
    `${counted(size, 'square is', 'squares are')} coloured queen, and no two are neighbours: this is solution ${counters.solutions}.`,
  exhausted: ({ counters }) =>
    `There is no queen left to take back, so the search is complete, with ${counted(counters.solutions, 'solution')}.`,
});

const totals = ({ counters }: RowsFrame): string =>
  `${counted(counters.states, 'state')} and ${counted(counters.solutions, 'solution')}`;

export const rowsStep = wording<RowsFrame, Naming>({
  start: (_, { size }) =>
    `The initial state has n = 0, and every q[i] = ${size}, which means "no queen yet".`,
  place: ({ column, state }) =>
    `place(${column}) is the least admissible action not yet tried, so a queen goes on ${columnName(column)}${state.n} and n becomes ${state.n}.`,
  solution: ({ state, counters }) =>
    `n = ${state.n}, so every row holds a queen: this is solution ${counters.solutions}.`,
  backtrack: ({ column, state, wasDeadEnd }) =>
    `${wasDeadEnd ? 'No action is admissible' : 'Every admissible action has been tried'} with n = ${state.n + 1}, so the search goes back to the state before place(${column}), and ${columnName(column)}${state.n + 1} is empty again.`,
  exhausted: (frame) => `Every action from the initial state has been tried, which gave ${totals(frame)}.`,
});

export const walkStep = wording<WalkFact, RowsFrame>({
  initial: ({ candidates, isFirst }) =>
    `Trying the ${grouped(candidates)} possible states in turn, this is the ${isFirst ? 'first' : 'next new one'} for which I holds.`,
  successor: ({ candidates }, { state }) =>
    `Trying the ${grouped(candidates)} possible states in turn, this is the next new one that R allows. It has n = ${state.n}.`,
  'no-successor': 'R allows no successor, so the search goes back one state.',
  'no-new-successor': 'R allows no new successor, so the search goes back one state.',
  'all-successors-tried': (_, frame) => `Every successor has been tried, which gave ${totals(frame)}.`,
  'false-solution': (_, { state, counters }) =>
    `n = ${state.n}, so the formulas make this solution ${counters.solutions}. It breaks the puzzle’s own rule.`,
  'place-no-column': (_, { state }) =>
    `The guard admits place(${state.q.length}), which is no column: the row stays empty, and n becomes ${state.n}.`,
  'backtrack-no-column': (_, { state }) =>
    `Nothing is left to try with n = ${state.n + 1}, so the search goes back to the state before place(${state.q.length}).`,
  picked({ fate, choices, namesActions }, { state }) {
    const taken = namesActions
      ? listed(choices.map((p) => `place(${p})`))
      : counted(choices.length, 'successor');
    const verdict = {
      onward: choices.length > 0 ? `Taken from here: ${taken}.` : 'The run has not gone on from it.',
      deadEnd: 'It is a dead end.',
      solution: 'It is a solution.',
      falseSolution: 'It breaks the puzzle’s own rule.',
    }[fate];
    return `You picked a state with n = ${state.n}. ${verdict} Any step returns to the run.`;
  },
  traced: ({ index, isLast }) =>
    `State ${index} of the trace. ${isLast ? 'This one violates the invariant.' : 'The invariant still holds here.'}`,
});
