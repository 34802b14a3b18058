import * as z from 'zod';
import { LIMITS } from '../util/limits';
import { CHALLENGES, impliedRule, RULE_NAMES, type Board, type Puzzle } from './puzzle';
import { RULES } from './rules';
import { boardProblem, type BoardProblem } from './soundness';

export const squaresSchema = z.array(z.int().nonnegative());

export const starsSchema = z.int().min(1).max(RULES.regions.maxQueensPerUnit);

const goalSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.enum(CHALLENGES).exclude(['apart']) }),
  z.object({ kind: z.literal('apart'), squares: squaresSchema.max(LIMITS.playSize) }),
  z.object({ kind: z.literal('new-family'), known: z.array(z.string()) }),
]);

const marks = { queens: squaresSchema, crosses: squaresSchema };

/** A puzzle with these further fields. A failed check carries its `BoardProblem` as `params.board`. */
function checkedSchema<Whole extends Puzzle>(
  maxSize: number,
  further: object,
  allowed?: BoardProblem['kind'],
): z.ZodType<Whole, Whole> {
  const fields = z.object({
    // Older files name no rule.
    rule: z.enum(RULE_NAMES).optional(),
    size: z.int().min(1).max(maxSize),
    givens: squaresSchema,
    blocked: squaresSchema,
    regions: squaresSchema.nullable(),
    stars: starsSchema.optional(),
    goal: goalSchema.optional(),
    ...further,
  });
  const checked = fields.transform((given, context) => {
    const puzzle = { ...given, rule: given.rule ?? impliedRule(given.regions) };
    const board = boardProblem(puzzle);
    if (board && board.kind !== allowed)
      context.addIssue({ code: 'custom', message: board.kind, params: { board } });
    return puzzle;
  });
  return checked as z.ZodType as z.ZodType<Whole, Whole>;
}

export const puzzleSchema = (maxSize: number): z.ZodType<Puzzle, Puzzle> => checkedSchema(maxSize, {});
export const boardSchema = (maxSize: number): z.ZodType<Board, Board> => checkedSchema(maxSize, marks);

/** A puzzle in the editor, where a region may have been painted over altogether. */
export const draftSchema = checkedSchema<Puzzle>(LIMITS.playSize, {}, 'region-missing');

/** The first complaint of a failed parse, with its place: "moves.3.place: expected array". */
export function firstIssue(error: z.ZodError): string {
  const { path, message } = error.issues[0];
  return path.length > 0 ? `${path.map(String).join('.')}: ${message}` : message;
}
