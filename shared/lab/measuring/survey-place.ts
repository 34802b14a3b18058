import * as z from 'zod';
import { LIMITS } from '../../util/limits';

const count = z.int().nonnegative();

/** How far a walk through all solutions has come, which is all that it needs to go on. */
export const surveyPlaceSchema = z.object({
  /** The last solution met; empty before the first. */
  last: z.array(count.max(LIMITS.playSize)).max(LIMITS.playSize),
  seen: count,
  /** Counted only until their gallery is full. */
  distinct: count,
  /** How many of the solutions seen use each square. */
  heat: z.array(count).max(LIMITS.playSize ** 2),
});
export type SurveyPlace = z.infer<typeof surveyPlaceSchema>;
