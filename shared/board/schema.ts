import * as z from 'zod';
import { LIMITS } from '../util/limits';
import { impliedRule, RULE_NAMES, type Board, type Puzzle, type RuleName } from './puzzle';
import { RULES } from './rules';
import { boardProblem } from './soundness';

export const squaresSchema = z.array(z.int().nonnegative());

export const starsSchema = z.int().min(1).max(RULES.regions.maxQueensPerUnit);

const clues = {
  rule: z.enum(RULE_NAMES).optional(),
  givens: squaresSchema,
  blocked: squaresSchema,
  regions: squaresSchema.nullable(),
  stars: starsSchema.optional(),
};
const marks = { queens: squaresSchema, crosses: squaresSchema };

/** Older files name no rule. Code always does, so the input keeps the full type. */
function withRule<Whole extends Puzzle>(
  fields: z.ZodType<Omit<Whole, 'rule'> & { rule?: RuleName }>,
): z.ZodType<Whole, Whole> {
  const named = fields.transform((each) => ({ ...each, rule: each.rule ?? impliedRule(each.regions) }));
  return named as z.ZodType as z.ZodType<Whole, Whole>;
}

function checkBoard(board: Puzzle, context: z.RefinementCtx): void {
  const message = boardProblem(board);
  if (message) context.addIssue({ code: 'custom', message });
}

export function puzzleSchema(maxSize: number): z.ZodType<Puzzle, Puzzle> {
  return withRule<Puzzle>(z.object({ size: z.int().min(1).max(maxSize), ...clues })).superRefine(checkBoard);
}

/** A puzzle in the editor, where a region may have been painted over altogether. */
export const draftSchema: z.ZodType<Puzzle, Puzzle> = withRule<Puzzle>(
  z.object({ size: z.int().min(1).max(LIMITS.playSize), ...clues }),
)
  .superRefine((draft, context) =>
    checkBoard(
      draft.rule === 'regions' && draft.regions
        ? { ...draft, rule: 'classic', regions: null, stars: 1 }
        : draft,
      context,
    ),
  )
  .refine(
    ({ size, regions }) =>
      !regions ||
      (size <= LIMITS.regionsSize && regions.length === size * size && regions.every((each) => each < size)),
    'the regions do not fit the board',
  );

export function boardSchema(maxSize: number): z.ZodType<Board, Board> {
  return withRule<Board>(z.object({ size: z.int().min(1).max(maxSize), ...clues, ...marks })).superRefine(
    checkBoard,
  );
}

/** The first complaint of a failed parse, with its place: "moves.3.place: expected array". */
export function firstIssue(error: z.ZodError): string {
  const { path, message } = error.issues[0];
  return path.length > 0 ? `${path.map(String).join('.')}: ${message}` : message;
}
