import type { WalkCounts } from '../../formulas/explore';
import { counted, grouped } from './grammar';

const states = (count: number): string => counted(count, 'state');
const RULES = { puzzle: 'In all:', guard: 'With your guard:', relation: 'With your I and R:' };

function totals({ depth, solutions, verified }: WalkCounts): string {
  const doubt = verified < solutions ? ` (${grouped(verified)} under the puzzle’s own rule)` : '';
  return `depth ${grouped(depth)}, ${counted(solutions, 'solution')}${doubt}`;
}

/** The State space tab: the verdict of a walk, its tree, its levels and its output. */
export const exploring = {
  running: 'Exploring…',
  countAll: 'Count all the states',
  checkAll: 'Check all the states',
  soFar: (count: number): string => `${states(count)} so far.`,
  unsettled: (count: number): string => `${states(count)} so far, which settles nothing.`,
  failed: (count: number): string => `The walk failed after ${states(count)}.`,
  counted: (rule: keyof typeof RULES, figures: WalkCounts): string =>
    `${RULES[rule]} ${states(figures.states)}, ${totals(figures)}.`,
  holds: (figures: WalkCounts): string => `It holds in all ${states(figures.states)}: ${totals(figures)}.`,
  violated: (count: number): string => `It is violated after ${states(count)}.`,
  replay: 'Replay',
  backToRun: 'Back to the run',
  clear: 'Clear',

  /** Under a picture's title. */
  showsAll: (count: number): string => `All ${states(count)}.`,
  showsFirst: (shown: number, all: number): string => `The first ${grouped(shown)} of ${states(all)}.`,
  showsUnfinished: (shown: number): string => `Unfinished: the first ${states(shown)} of the walk.`,
  showsViolated: (shown: number, all: number): string =>
    `The first ${states(shown)}. The walk stopped at a violation after ${grouped(all)}.`,
  formula: (label: string, text: string): string => `${label}: ${text}`,

  tree: 'Search tree',
  treeLabel: (count: number): string => `Search tree of ${states(count)}. The arrow keys move through it.`,
  zoom: 'Zoom',
  whole: 'Whole',
  closeUp: 'Close up',
  marks: {
    deadEnd: 'dead end',
    solution: 'solution',
    falseSolution: 'breaks the puzzle’s rule',
    violation: 'violation',
  },
  scroll: 'Part of the tree in view',
  inView: (shown: number, all: number): string => `${grouped(shown)} of ${grouped(all)} in view`,
  levels: 'States for each level',
  reached: (count: number, all: number): string => `${grouped(count)} of ${grouped(all)}`,

  output: 'Output',
  outputTitle: (lines: number): string => `Output, ${counted(lines, 'line')}`,
  copyOutput: 'Copy output',
  outputCut: (lines: number): string => `These are the first ${counted(lines, 'line')}; copy them for all.`,
  outputFull: (prints: number): string =>
    `The output is full, and ${counted(prints, 'later print')} had no room.`,
  trace: 'Trace',
  copyTrace: 'Copy trace',
  traceCut: 'This is its end; copy it for all.',
};
