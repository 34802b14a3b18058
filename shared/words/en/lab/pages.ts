import { columnName, squareName, type Square } from '../../../board/square';
import type { SearchSettings } from '../../../solvers/search-options';
import type { ColouringMethod } from '../../../solvers/textbook/colouring';
import { counted, dimensions, grouped, percent } from '../grammar';
import { degrees } from './textbook-steps';

// Pseudocode is keyed by the step that carries a line out. Two leading spaces are one level of indent.

const RANDOM_START = 'put a queen in each row; h counts attacking pairs';

/** What each method's page shows besides its steps. */
export const pages = {
  sweep: {
    code: {
      start: 'repeat, for each row in turn:',
      move: '  score each column by the queens that attack it\n  move the row’s queen to a lowest score',
      solution: 'after a sweep that scored only 0: solved',
      restart: 'after many that gained nothing: restart, or give up',
    },
    example: 'Worked 5×5 example',
    forget: (picks: number) => `Forget ${counted(picks, 'pick')}`,
    pick: 'Pick among the ties',
    legend: 'The lowest scores stand on discs. At a tie, click one to pick it.',
    score: (score: number, isLowest: boolean) => `score ${score}${isLowest ? ', lowest' : ''}`,
  },
  colouring: {
    code: (method: ColouringMethod) => ({
      start: `repeat, with uncoloured squares sorted by ${method === 'most-neighbours' ? 'neighbours' : 'room'}:`,
      place: '  colour the first queen, and its neighbours blank',
      solution: '  with N queens: a solution',
      backtrack: `  with ${method === 'most-neighbours' ? 'none uncoloured' : 'no room left'}: make the last queen blank`,
      exhausted: 'until no queen is left to take back',
    }),
    order: 'Order',
    both: 'Both',
    boards: { 'most-neighbours': 'Most neighbours board', 'most-constrained': 'Most constrained board' },
    keepsCrosses: 'Crosses stay blank',
    square: (square: Square, colour: 'uncoloured' | 'queen' | 'blank', neighbours: number) =>
      `square ${square}, ${colour}, ${counted(neighbours, 'neighbour')}`,
    data: 'Data',
    sheet: 'The data in hand',
    panels: { list: 'Sorted list', neighbours: 'Neighbours', colouring: 'Colouring' },
    copy: { neighbours: 'Copy the neighbour lists', colouring: 'Copy the colouring' },
    export: { neighbours: 'Export the neighbour lists…', colouring: 'Export the colouring…' },
    file: (size: number, panel: 'neighbours' | 'colouring') =>
      `${dimensions(size)} ${panel === 'colouring' ? 'colouring' : 'neighbour lists'}`,
    import: 'Import a colouring…',
    pointed: (size: number, square: Square, neighbours: number) =>
      `${squareName(size, square)} is square ${square}, with ${counted(neighbours, 'neighbour')}:`,
    lists: 'Neighbour lists',
    listsCut: (shown: number, all: number) =>
      `The first ${shown} of ${grouped(all)} squares. An export has them all.`,
    chosenFrom: 'Chosen from:',
    legend:
      'A light square is uncoloured: its index is large, and its number of neighbours small. A dark square is blank, and violet if this step made it so. Point at a square for its neighbours.',
  },
  states: {
    code: (isRelation: boolean) => ({
      start: isRelation ? 'visit(s), for each new s with I(s):' : 'visit(s), from the state with n = 0:',
      check: '  if the invariant fails, stop',
      solution: '  if n = N, count a solution',
      place: isRelation
        ? '  for each new s′ with R(s, s′): visit(s′)'
        : '  for each admissible p: visit(place(p))',
      backtrack: '  go back to the state before',
    }),
    detail: 'Detail',
    panels: { tree: 'Tree', formulas: 'Formulas', levels: 'Levels' },
    endings: {
      violated: 'This state violates the invariant, so the run stops here.',
      unfinished: 'The walk has not gone beyond this state.',
      limit: 'The Lab draws no more of the run than this.',
    },
    searching: 'The walk is looking for an initial state.',
    noInitial: 'No state satisfies I, so nothing is reached.',
    noState: 'No state has been reached.',
  },
  backtracking: {
    code: ({ variables, values, inference }: SearchSettings) => ({
      choose: `search: take ${variables === 'mrv' ? 'the row with the fewest values' : 'the next row'}`,
      place: `for each value, ${values === 'lcv' ? 'least constraining first' : 'from the left'}: place a queen`,
      prune: inference !== 'none' && '  strike out the values that it attacks',
      revise: inference === 'arc-consistency' && '  strike out those that would empty another row',
      solution: `  if the board is full, solved; else search on${inference === 'none' ? '' : ' unless a row is empty'}`,
      backtrack: '  take the queen back',
    }),
    heuristics: {
      mrv: { label: 'MRV', title: 'Minimum remaining values' },
      lcv: { label: 'LCV', title: 'Least constraining value' },
    },
    inference: 'Inference',
    inferences: { none: 'No inference', 'forward-checking': 'Forward checking', 'arc-consistency': 'AC-3' },
    valuesLeft: 'Values left',
    domain: (columns: number[], hasQueen: boolean) =>
      hasQueen ? `queen on ${columnName(columns[0])}` : columns.map(columnName).join(' ') || 'none',
    valueLeft: 'value left',
    struckBy: (queen: string) => `struck out by ${queen}`,
    struckForRow: (row: number) => `struck out, as it would empty row ${row + 1}`,
    rowLabel: (row: number) => `r${row + 1}`,
    legend: (hasArcs: boolean) =>
      `A disc is a value left. A struck one names the queen that attacks it${hasArcs ? ', or the row (r) that it would empty' : ''}.`,
  },
  climbing: {
    code: {
      start: RANDOM_START,
      solution: 'until h = 0, find the move with the lowest h:',
      move: '  if it lowers h, make it',
      sideways: '  if it keeps h, make it while sideways moves last',
      stuck: '  otherwise stuck: restart, or give up',
    },
    fromBook: 'The book’s board',
    cost: (cost: number, isBest: boolean) => `h ${cost}${isBest ? ', best move' : ''}`,
    legend: 'A number is the h after its row’s queen moves there. The best moves stand on discs.',
  },
  annealing: {
    code: {
      start: RANDOM_START,
      solution: 'until h = 0, try a random move:',
      move: '  if it does not raise h, make it',
      worse: '  otherwise make it with chance e^(−Δh/T)',
      cool: '  cool T after N² tries; frozen, restart or give up',
    },
    thermometer: 'Temperature',
    temperature: (temperature: number) => `T = ${degrees(temperature)}`,
    chance: (share: number) => `Chance for Δh = 1: ${percent(share)}`,
  },
  genetic: {
    code: {
      start: 'make random boards; until one has no attack:',
      select: '  for each child, draw two parents by fitness',
      cross: '    cross them at a random row',
      mutate: '    by chance, move one of its queens',
      survive: '  keep the fittest; stuck, restart or give up',
    },
    population: 'Population',
    family: 'Parents and child',
    child: 'Child',
    legend:
      'A board is a column for each row, and then its fitness. The child has the filled part of one parent and the underlined part of the other. A ring marks a mutation.',
  },
};
