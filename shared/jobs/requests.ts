// The main process checks these, so they import no solver, which it would have to load at launch.
import * as z from 'zod';
import { RULE_NAMES } from '../board/puzzle';
import { hasRegions } from '../board/rules';
import { boardSchema, puzzleSchema, squaresSchema, starsSchema } from '../board/schema';
import { movesSchema } from '../game/schema';
import { CHAPTERS } from '../journey/chapters';
import { runOptionsSchema } from '../lab/run-options';
import { LIMITS } from '../util/limits';
import { MAX_SEED } from '../util/random';
import { METHODS } from '../solvers/methods';
import { searchOptionsSchema } from '../solvers/search-options-schema';
import { surveyPlaceSchema } from '../lab/measuring/survey-place';
import { boardSize, OPTIONS } from './options';

const playBoard = boardSchema(LIMITS.playSize);
const exactBoard = boardSchema(LIMITS.exactSize);
const anyBoard = boardSchema(LIMITS.boardSize);
const seed = z.int().min(0).max(MAX_SEED);
const chapter = z.enum(CHAPTERS.map(({ id }) => id));
const albumRule = z.enum(RULE_NAMES).refine((rule) => !hasRegions({ rule }));
const sizeUpTo = (limit: number): z.ZodInt => z.int().min(1).max(limit);
const point = z.object({ x: z.number(), y: z.number() });
const budgetMs = z.number().positive();
const budgetOrNone = budgetMs.nullable();
const part = z
  .object({ index: z.int().nonnegative(), of: z.int().positive() })
  .refine(({ index, of }) => index < of);
const options = searchOptionsSchema.optional();
const { all, ...traceOptions } = OPTIONS.trace;
const counting = { board: exactBoard, ...OPTIONS.count, options, part };
const pictured = {
  bytes: z.instanceof(Uint8Array).refine(({ length }) => length <= LIMITS.fileBytes),
  /** The page of a PDF that the corners lie on. */
  page: sizeUpTo(LIMITS.pdfPages).optional(),
  corners: z.tuple([point, point, point, point]).optional(),
};

function job<Type extends string, Shape extends z.ZodRawShape>(
  type: Type,
  shape: Shape,
): z.ZodObject<{ type: z.ZodLiteral<Type> } & Shape> {
  return z.object({ type: z.literal(type), ...shape });
}

export const jobRequestSchema = z.discriminatedUnion('type', [
  job('hint', {
    board: exactBoard,
    ...OPTIONS.hint,
    withProof: z.boolean().optional(),
    earlier: squaresSchema.max(LIMITS.playSize ** 2).optional(),
    budgetMs,
  }),
  job('walk', { board: exactBoard, ...OPTIONS.hint, hintBudgetMs: budgetMs }),
  job('review', {
    puzzle: puzzleSchema(LIMITS.playSize),
    moves: movesSchema,
    queenBudgetMs: budgetMs,
  }),
  job('proof', { puzzle: puzzleSchema(LIMITS.playSize), budgetMs }),
  job('solutions-left', { board: playBoard, budgetMs }),
  job('auto-solve', { board: playBoard, seed, budgetMs }),
  job('another', {
    board: playBoard,
    known: squaresSchema.max(LIMITS.playSize ** 2),
    seed,
    budgetMs,
  }),
  job('album-total', { rule: albumRule, size: sizeUpTo(LIMITS.albumTotalSize) }),
  job('ladder', { rule: albumRule, from: z.int().min(1), steps: sizeUpTo(LIMITS.playSize) }),
  job('challenges', {
    rule: albumRule,
    size: sizeUpTo(LIMITS.challengeSize),
    solution: squaresSchema.max(LIMITS.challengeSize).optional(),
  }),
  job('solve', { board: anyBoard, ...OPTIONS.solve, options, seed, budgetMs }),
  job('experiment', { board: anyBoard, ...OPTIONS.experiment, options, seed, budgetMs: budgetOrNone }),
  job('count', { ...counting, workers: z.int().min(1).max(256).nullable(), budgetMs: budgetOrNone }),
  job('count-part', counting),
  job('list', { board: exactBoard, ...OPTIONS.list, json: z.boolean(), budgetMs: budgetOrNone }),
  job('survey', { board: playBoard, from: surveyPlaceSchema.optional() }),
  job('explore', {
    board: exactBoard,
    model: z.object(OPTIONS.explore),
    /** Whether to send the tree and the output ahead, as the walk goes. */
    isWatched: z.boolean().optional(),
    budgetMs: budgetOrNone,
  }),
  job('trace', {
    board: anyBoard,
    ...traceOptions,
    seed,
    findsAll: all,
    options: runOptionsSchema.optional(),
    from: z.int().nonnegative(),
    budgetMs: budgetOrNone,
  }),
  job('compare', {
    ...OPTIONS.compare,
    options: z.partialRecord(z.enum(METHODS), searchOptionsSchema).optional(),
    budgetMs,
  }),
  job('export-huge', { size: boardSize, seed, format: z.enum(['list', 'matrix']) }),
  job('generate', { ...OPTIONS.generate, seed, budgetMs: budgetOrNone }),
  job('make-unique', {
    puzzle: puzzleSchema(LIMITS.playSize),
    locked: squaresSchema.max(LIMITS.playSize ** 2),
    ...OPTIONS.unique,
    seed,
    budgetMs,
  }),
  job('grade', {
    puzzle: puzzleSchema(LIMITS.exactSize),
    ...OPTIONS.grade,
    withSteps: z.boolean().optional(),
    budgetMs,
  }),
  job('import', {
    input: z.union([
      z.string().max(LIMITS.fileBytes),
      z.instanceof(Uint8Array).refine((bytes) => bytes.length <= LIMITS.fileBytes),
    ]),
    options: z.object({ ...OPTIONS.read, size: z.int().min(1).max(LIMITS.playSize).optional() }),
  }),
  job('lesson', { chapter }),
  job('drill', { chapter, seed }),
  job('picture', { ...pictured, stars: starsSchema.optional() }),
  job('preview', pictured),
]);

export type JobRequest = z.infer<typeof jobRequestSchema>;
export type JobType = JobRequest['type'];
export type RequestOf<Type extends JobType> = Extract<JobRequest, { type: Type }>;
