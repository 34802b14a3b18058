// The main process checks these, so they import no solver, which it would have to load at launch.
import * as z from 'zod';
import { RULE_NAMES } from '../board/puzzle';
import { boardSchema, puzzleSchema, squaresSchema, starsSchema } from '../board/schema';
import { movesSchema } from '../game/schema';
import { FORMATS } from '../formats/write';
import { CHAPTERS } from '../journey/chapters';
import { runOptionsSchema } from '../lab/run-options';
import { LIMITS } from '../util/limits';
import { STYLE_CHOICES } from '../puzzles/generate/styles';
import { LEVELS } from '../puzzles/levels';
import { MAX_SEED } from '../util/random';
import { COUNTING_METHODS, METHODS, STEPPERS } from '../solvers/methods';
import { searchOptionsSchema } from '../solvers/search-options-schema';
import { surveyPlaceSchema } from '../lab/measuring/survey-place';

const playBoard = boardSchema(LIMITS.playSize);
const exactBoard = boardSchema(LIMITS.exactSize);
const anyBoard = boardSchema(LIMITS.boardSize);
const regionNames = z.array(z.string().max(LIMITS.nameLength).nullable()).max(LIMITS.regionsSize);
const formula = z.string().max(LIMITS.formulaLength);
const seed = z.int().min(0).max(MAX_SEED);
const chapter = z.enum(CHAPTERS.map(({ id }) => id));
const budgetMs = z.number().positive();
const limit = z.int().positive().nullable();
const part = z
  .object({ index: z.int().nonnegative(), of: z.int().positive() })
  .refine(({ index, of }) => index < of);
const options = searchOptionsSchema.optional();
const solving = { board: anyBoard, method: z.enum(METHODS), options, seed };
const counting = {
  board: exactBoard,
  method: z.enum(COUNTING_METHODS),
  options,
  distinct: z.boolean(),
  limit,
  part,
};

function job<Type extends string, Shape extends z.ZodRawShape>(
  type: Type,
  shape: Shape,
): z.ZodObject<{ type: z.ZodLiteral<Type> } & Shape> {
  return z.object({ type: z.literal(type), ...shape });
}

export const jobRequestSchema = z.discriminatedUnion('type', [
  job('hint', { board: exactBoard, regionNames: regionNames.optional(), budgetMs }),
  job('walk', { board: exactBoard, hintBudgetMs: budgetMs }),
  job('review', {
    puzzle: puzzleSchema(LIMITS.playSize),
    moves: movesSchema,
    regionNames: regionNames.optional(),
    queenBudgetMs: budgetMs,
  }),
  job('finishable', { board: playBoard, budgetMs }),
  job('auto-solve', { board: playBoard, seed, budgetMs }),
  job('another', {
    board: playBoard,
    known: squaresSchema.max(LIMITS.playSize ** 2),
    seed,
    budgetMs,
  }),
  job('solve', { ...solving, budgetMs }),
  job('experiment', {
    ...solving,
    runs: z.int().min(1).max(LIMITS.experimentRuns),
    budgetMs: budgetMs.nullable(),
  }),
  job('count', { ...counting, workers: z.int().min(1).max(256).nullable(), budgetMs: budgetMs.nullable() }),
  job('count-part', counting),
  job('list', {
    board: exactBoard,
    limit,
    distinct: z.boolean(),
    trace: z.boolean(),
    json: z.boolean(),
    budgetMs: budgetMs.nullable(),
  }),
  job('survey', { board: playBoard, from: surveyPlaceSchema.optional() }),
  job('explore', {
    board: exactBoard,
    model: z
      .object({
        invariant: formula,
        admissible: formula,
        initial: formula,
        transition: formula,
        printall: z.boolean(),
      })
      .partial(),
    /** Whether to send the tree and the output ahead, as the walk goes. */
    isWatched: z.boolean().optional(),
    budgetMs: budgetMs.nullable(),
  }),
  job('trace', {
    board: anyBoard,
    method: z.enum(STEPPERS),
    seed,
    findsAll: z.boolean(),
    options: runOptionsSchema.optional(),
    from: z.int().nonnegative(),
    limit,
    budgetMs: budgetMs.nullable(),
  }),
  job('compare', {
    methods: z.array(z.enum(METHODS)).min(1).max(METHODS.length),
    sizes: z.array(z.int().min(1).max(LIMITS.boardSize)).min(1).max(64),
    options: z.partialRecord(z.enum(METHODS), searchOptionsSchema).optional(),
    seeds: z.int().min(1).max(100),
    budgetMs,
  }),
  job('export-huge', {
    size: z.int().min(1).max(LIMITS.boardSize),
    seed,
    format: z.enum(['list', 'matrix']),
  }),
  job('generate', {
    rule: z.enum(RULE_NAMES),
    size: z.int().min(1).max(LIMITS.playSize),
    level: z.enum(LEVELS),
    stars: z.int().min(1).optional(),
    style: z.enum(STYLE_CHOICES).optional(),
    seed,
    budgetMs: budgetMs.nullable(),
  }),
  job('make-unique', { puzzle: puzzleSchema(LIMITS.playSize), seed, budgetMs }),
  job('grade', { puzzle: puzzleSchema(LIMITS.exactSize), withSteps: z.boolean().optional(), budgetMs }),
  job('import', {
    input: z.union([
      z.string().max(LIMITS.fileBytes),
      z.instanceof(Uint8Array).refine((bytes) => bytes.length <= LIMITS.fileBytes),
    ]),
    options: z
      .object({
        from: z.enum(FORMATS),
        base: z.literal([0, 1]),
        axis: z.enum(['rows', 'columns']),
        x: z.enum(['queen', 'blocked', 'cross']),
        size: z.int().min(1).max(LIMITS.playSize),
        stars: starsSchema,
      })
      .partial(),
  }),
  job('lesson', { chapter }),
  job('drill', { chapter, seed }),
  job('picture', {
    bytes: z.instanceof(Uint8Array).refine(({ length }) => length <= LIMITS.fileBytes),
    stars: starsSchema.optional(),
  }),
]);

export type JobRequest = z.infer<typeof jobRequestSchema>;
export type JobType = JobRequest['type'];
export type RequestOf<Type extends JobType> = Extract<JobRequest, { type: Type }>;
