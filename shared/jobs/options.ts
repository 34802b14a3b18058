import * as z from 'zod';
import { RULE_NAMES } from '../board/puzzle';
import { starsSchema } from '../board/schema';
import { FORMATS } from '../formats/write';
import { DEFAULT_PLAN, MAX_SEEDS, sizesBetween } from '../lab/measuring/comparison';
import { STYLE_CHOICES } from '../puzzles/generate/styles';
import { LEVELS } from '../puzzles/levels';
import { COUNTING_METHODS, METHODS, STEPPERS } from '../solvers/methods';
import { LIMITS } from '../util/limits';

export const boardSize = z.int().min(1).max(LIMITS.boardSize);
const flag = z.boolean().default(false);
const limit = z.int().min(1).nullable().default(null);
const rating = z.int().min(1).max(100).optional();
const formula = z.string().max(LIMITS.formulaLength).optional();

/**
 * Each operation's own options. A line here is a flag of the command, an option of the library's function and a
 * field of the job's request. Its help goes in `words/en/command-line/help.ts`.
 */
export const OPTIONS = {
  solve: { method: z.enum(METHODS).default('auto') },
  hint: {},
  count: { method: z.enum(COUNTING_METHODS).default('auto'), distinct: flag, limit },
  list: { limit, trace: flag, distinct: flag },
  explore: {
    invariant: formula,
    admissible: formula,
    initial: formula,
    transition: formula,
    printall: z.boolean().optional(),
  },
  trace: { method: z.enum(STEPPERS), limit, all: flag },
  experiment: { method: z.enum(METHODS), runs: z.int().min(1).max(LIMITS.experimentRuns).default(1_000) },
  compare: {
    methods: z.array(z.enum(METHODS)).min(1).default(DEFAULT_PLAN.methods),
    sizes: z.array(boardSize).min(1).max(64).default(sizesBetween(DEFAULT_PLAN.from, DEFAULT_PLAN.to)),
    seeds: z.int().min(1).max(MAX_SEEDS).default(DEFAULT_PLAN.seeds),
  },
  generate: {
    rule: z.enum(RULE_NAMES),
    size: z.int().min(1),
    level: z.enum(LEVELS).optional(),
    rating,
    stars: z.int().min(1).optional(),
    style: z.enum(STYLE_CHOICES).optional(),
  },
  grade: {},
  unique: { rating },
  /** What settles a text that can be read in two ways. Every command that reads a board has these. */
  read: {
    from: z.enum(FORMATS).optional(),
    base: z.literal([0, 1]).optional(),
    axis: z.enum(['rows', 'columns']).optional(),
    x: z.enum(['queen', 'blocked', 'cross']).optional(),
    size: boardSize.optional(),
    stars: starsSchema.optional(),
  },
};
