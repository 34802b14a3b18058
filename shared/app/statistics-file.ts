import * as z from 'zod';
import { identityOf } from '../board/identity';
import { CHALLENGES, RULE_NAMES } from '../board/puzzle';
import { squaresSchema, starsSchema } from '../board/schema';
import { puzzleOfCode } from '../formats/share-code';
import { GAME_KINDS, HELP_KINDS } from '../game/game';
import { LEVELS } from '../puzzles/levels';
import { storedFormat } from '../formats/stored-format';
import { gameIdSchema, techniqueCountsSchema, timeSchema } from '../game/schema';
import type { Finish } from '../game/statistics';

export const finishSchema: z.ZodType<Finish, Finish> = z.object({
  gameId: gameIdSchema,
  identity: z.string().nullable(),
  kind: z.enum(GAME_KINDS),
  size: z.int().min(1),
  stars: starsSchema.optional(),
  level: z.enum(LEVELS).nullable(),
  daily: z.iso.date().nullable(),
  ms: timeSchema,
  help: z.enum(HELP_KINDS),
  hintedTechniques: techniqueCountsSchema.optional(),
  isFamiliar: z.boolean(),
  date: z.iso.date().optional(),
  solution: squaresSchema.optional(),
  rule: z.enum(RULE_NAMES).optional(),
  challenge: z.enum(CHALLENGES).optional(),
});

/** Version 1 knew a puzzle by its share code, and none as familiar. What is malformed is left for the schema to refuse. */
function fromVersion1({ finishes, ...rest }: Record<string, unknown>): Record<string, unknown> {
  const upgraded = (finish: { code?: unknown } | null): object => {
    const code = finish?.code;
    if (typeof code !== 'string') return { ...finish, identity: code, isFamiliar: false };
    const puzzle = puzzleOfCode(code);
    return { ...finish, identity: puzzle && identityOf(puzzle), isFamiliar: false };
  };
  return { ...rest, finishes: Array.isArray(finishes) ? finishes.map(upgraded) : finishes };
}

export const statisticsFile = storedFormat(
  'queenside-statistics',
  z.object({ finishes: z.array(finishSchema) }),
  // Version 3 only adds to version 2: other rules, and the solution of an empty board.
  [fromVersion1, (older) => older],
);
