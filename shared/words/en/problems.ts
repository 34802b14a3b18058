import type { Problem } from '../../jobs/problem';
import { grouped } from './grammar';
import { wording } from '../sentences';
import { modelProblems } from './formulas';
import { methodProblems, recipeProblems } from './refusals';

/** Why a job was refused or failed. */
export const problems = wording<Problem>({
  ...methodProblems,
  ...modelProblems,
  ...recipeProblems,
  'not-a-solution': 'The board that was given as a solution is not one.',
  'game-unfinished': 'Only a finished game can be reviewed.',
  'huge-matrix-too-large': ({ limit }) => `A matrix goes up to size ${grouped(limit)}.`,
  'nothing-to-export': 'No solution was found, so there is nothing to export.',
  'worker-crashed': 'The solver stopped unexpectedly. Please try again.',
  'unexpected-error': ({ detail }) => detail,
});
