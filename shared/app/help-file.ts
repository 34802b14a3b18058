import * as z from 'zod';
import { storedFormat } from '../formats/stored-format';
import type { PuzzleRecord } from '../game/help';
import { gameIdSchema, helpSchema, timeSchema } from '../game/schema';

export const puzzleRecordSchema = helpSchema.extend({
  key: z.string(),
  originalId: gameIdSchema,
  elapsedMs: timeSchema,
}) satisfies z.ZodType<PuzzleRecord>;

export const helpFile = storedFormat('queenside-hints', z.object({ puzzles: z.array(puzzleRecordSchema) }));
