import type { SolutionCount } from '../../solvers/count/parts';
import type { Work } from '../../solvers/work';
import type { JobContext } from '../context';
import { another, countLeft, hint, proof, solveKeepingQueens, walk } from './play';
import { countPart, list, survey } from './solutions';
import { compare, exportHuge, solveBoard } from './solve';
import type { JobRequest, JobType, RequestOf } from '../requests';

/** `count` is not here: the pool serves it, by handing its parts to several workers. */
export type WorkerRequest = Exclude<JobRequest, { type: 'count' }>;

/** A handler that must load something first gives its work later. */
export type Started = Work<unknown> | Promise<Work<unknown>>;

/** Loading every handler would treble the time that a worker takes to start. */
function onDemand<Args extends unknown[], Result extends Started>(
  load: () => Promise<(...args: Args) => Result>,
): (...args: Args) => Promise<Awaited<Result>> {
  return async (...args): Promise<Awaited<Result>> => await (await load())(...args);
}

export const HANDLERS = {
  hint,
  walk,
  review: onDemand(async () => (await import('./review')).review),
  proof,
  'solutions-left': countLeft,
  'auto-solve': solveKeepingQueens,
  another,
  'album-total': onDemand(async () => (await import('./album')).albumTotal),
  ladder: onDemand(async () => (await import('./album')).ladder),
  challenges: onDemand(async () => (await import('./album')).challenges),
  solve: solveBoard,
  'count-part': countPart,
  list,
  survey,
  explore: onDemand(async () => (await import('./explore')).exploreStates),
  trace: onDemand(async () => (await import('./lab')).trace),
  compare,
  experiment: onDemand(async () => (await import('./experiment')).experiment),
  'export-huge': exportHuge,
  generate: onDemand(async () => (await import('./puzzles')).generatePuzzle),
  grade: onDemand(async () => (await import('./puzzles')).gradePuzzle),
  'make-unique': onDemand(async () => (await import('./puzzles')).makePuzzleUnique),
  lesson: onDemand(async () => (await import('./journey')).lessonExercise),
  drill: onDemand(async () => (await import('./journey')).drillExercise),
  import: onDemand(async () => (await import('./import')).importBoards),
  picture: onDemand(async () => (await import('./picture')).importPicture),
  preview: onDemand(async () => (await import('./picture')).previewPicture),
} satisfies {
  [Type in WorkerRequest['type']]: (request: RequestOf<Type>, context: JobContext<unknown>) => Started;
};

/** When the time ran out, the tally covers only the parts that were finished. */
export type CountReport = SolutionCount & { isFinished: boolean; ms: number };

type Handler<Type> = Type extends keyof typeof HANDLERS ? (typeof HANDLERS)[Type] : never;

export type ResultOf<Type extends JobType> = Type extends 'count'
  ? CountReport
  : Awaited<ReturnType<Handler<Type>>> extends Work<infer Value>
    ? Value
    : never;

export type BatchOf<Type extends JobType> =
  Parameters<Handler<Type>> extends [unknown, JobContext<infer Batch>] ? Batch : never;
