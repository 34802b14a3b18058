import type { Problem } from '../../jobs/problem';
import { grouped } from '../../util/words';
import { wording } from '../sentences';
import { modelProblems } from './formulas';
import { methodProblems, recipeProblems } from './refusals';

const sentenceFor = wording<Exclude<Problem, string>>({
  ...methodProblems,
  ...modelProblems,
  ...recipeProblems,
  'huge-matrix-too-large': ({ limit }) => `A matrix goes up to size ${grouped(limit)}.`,
  'nothing-to-export': 'No solution was found, so there is nothing to export.',
  'worker-crashed': 'The solver stopped unexpectedly. Please try again.',
  'unexpected-error': ({ detail }) => detail,
});

/** Why a job was refused or failed. */
export const problems = (problem: Problem): string =>
  typeof problem === 'string' ? problem : sentenceFor(problem);
