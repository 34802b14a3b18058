import type { Square } from '../../board/square';
import type { Headline } from '../../hints/review/summary';
import type { Finding, QueenVerdict } from '../../hints/review/verdicts';
import type { Technique } from '../../puzzles/levels';
import { LIMITS } from '../../util/limits';
import { counted, dimensions, grouped, spelled } from './grammar';
import { wording } from '../sentences';
import { names } from './names';

const verdicts: Record<QueenVerdict, string> = {
  deduced: 'Deduced',
  guess: 'Lucky guess',
  mistake: 'Mistake',
  choice: 'Free choice',
  tried: 'Tried',
  helped: 'Helped',
  unjudged: 'Not judged',
};

/** They speak of the board, as nobody can see what a player thought. */
const findings: Record<Finding, string> = {
  proved: 'It followed from what was on the board.',
  early: 'It is right, but other queens had to be found before it could be proved.',
  unproved:
    'It is right, but no plain deduction gave it. If you worked out a what-if in your head, the credit is yours.',
  clash: 'A queen on the board had already ruled this square out.',
  breach: 'A queen here broke the challenge.',
  'ruled-out': 'This square could have been ruled out.',
  'dead-end': 'With a queen here, the board could not be finished.',
  choice: 'The board could be finished with this queen, and also without it.',
  tried: 'It led nowhere, which is what a trial is there to find out.',
  hinted: 'A hint or the solver had shown this square.',
  solver: 'The solver placed these, or they came with the board.',
  several: 'These came in one move: with the board, or back from a trial.',
  'out-of-time': 'The time ran out before the search could tell.',
  'too-large': `It had to stand here, but deductions are followed only up to ${dimensions(LIMITS.deductionSize)}.`,
};

export const review = {
  title: 'Review',
  back: 'Back to the game',
  summary: 'Summary',
  working: 'Looking at each queen…',
  stopped: 'The queens were not judged, but the replay works.',
  judge: 'Judge them',
  verdicts,
  findings,
  headline: wording<Headline>({
    errors: ({ count }) => `${counted(count, 'move')} to learn from`,
    mixed: 'How the queens got there',
    sound: 'Not one wrong turn',
    deduced: 'Logic from start to finish',
  }),
  hintsUsed: (count: number): string => `You took ${counted(count, 'hint')}.`,
  skipped: (count: number): string =>
    `This was a long game, so its first ${grouped(count)} queens are not judged.`,
  seeErrors: (count: number): string => (count > 1 ? 'See the first' : 'See it'),
  watch: 'Watch the replay',
  board: (size: number, queens: Square[]): string =>
    queens.length > 0
      ? `${dimensions(size)} board with queens on ${names.squares(queens, { size })}`
      : `${dimensions(size)} board with no queens`,
  list: 'Queens in the order placed',
  queens: (count: number): string => counted(count, 'queen'),
  start: 'The start',
  startText: 'The board as it began.',
  moveOf: (move: number, total: number): string => `Move ${grouped(move)} of ${grouped(total)}`,
  keys: { moves: 'By moves', queens: 'By queens' },
  steps: {
    missed: (technique: Technique, steps: number): string =>
      `There to be found: ${names.techniques[technique]}, in ${spelled(steps, 'step')}.`,
    proof: (technique: Technique, steps: number): string =>
      `The reasoning: ${names.techniques[technique]}, in ${spelled(steps, 'step')}.`,
    show: 'Show me',
    next: 'Next step',
    done: 'My move',
    back: 'Step back',
    on: 'Step on',
    place: (step: number, total: number): string => `${step} of ${total}`,
    drill: (technique: Technique): string => `Drill ${names.techniques[technique].toLowerCase()}`,
  },
  timeline: {
    title: 'Replay',
    play: 'Replay',
    playKey: 'Replay or pause (K)',
    step: 'Move',
    back: 'Previous queen',
    forward: 'Next queen',
  },
};
