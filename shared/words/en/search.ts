import type { SearchStep } from '../../hints/search-steps';
import { capitalised, spelled } from './grammar';
import type { Naming } from '../naming';
import { wording } from '../sentences';
import { names } from './names';

/** Watching Solve. */
export const search = {
  title: 'The solver at work',
  method: 'It puts a queen where there is least room, and takes one back at each dead end.',
  step: wording<SearchStep, Naming>({
    place({ square, unit, free }, naming) {
      const [where, queen] = [capitalised(names.units([unit], naming)), names.squares([square], naming)];
      return free.length === 1
        ? `${where} has one free square left, so a queen goes on ${queen}.`
        : `${where} has ${spelled(free.length, 'free square')}, and nowhere has fewer. Try a queen on ${queen}.`;
    },
    'place-for-goal': ({ square }, naming) =>
      `For the challenge, try a queen on ${names.squares([square], naming)}.`,
    'dead-end': ({ unit }, naming) => `A dead end: ${names.units([unit], naming)} has no free square left.`,
    'goal-missed': 'A dead end: the challenge cannot be met from here.',
    'take-back': ({ square }, naming) =>
      `The queen on ${names.squares([square], naming)} led nowhere. Take it back, and rule its square out.`,
  }),
  count: (step: number, steps: number, hasSkipped: boolean): string =>
    hasSkipped ? `Step ${step} of ${steps}, too fast to draw all` : `Step ${step} of ${steps}`,
  skip: 'Skip to the solution',
  cutShort: (steps: number): string =>
    `This search is a long one. After ${steps} steps, a faster search finishes the board.`,
  finishedFaster: (steps: number): string => `After ${steps} steps, a faster search finished the board.`,
};
