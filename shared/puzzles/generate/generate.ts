import type { Puzzle } from '../../board/puzzle';
import { leastBy } from '../../util/lists';
import { scramble, seededRandom, type Random } from '../../util/random';
import { neverExpires, unlessExpired, type Expired, type Work } from '../../solvers/work';
import { grade } from '../grade';
import { rungOf } from '../levels';
import { carve } from './carve/carve';
import { placeClues } from './clues';
import { designOf } from './design';
import { ratingsByLevel } from './ratings';
import type { Recipe } from './recipe';
import { STYLES } from './styles';

const MAX_TRIES = 20_000;
/** How far a puzzle may be from a rating that was asked for. */
const TOLERANCE = 5;
/** How many changes of border are tested to near a rating, for one, two and three queens to a unit. */
const TESTS = [250, 50, 15];
/** A rating that was asked for is worth this many times as much work, and so is an expert's next what-if. */
const INSISTENCE = { asked: 4, expert: 2 };
/** Clues cannot be steered, but are quickly made, so the nearest of this many puzzles is dealt. */
const CLUE_CHOICES = 4;

function anyRating(recipe: Recipe, random: Random): number {
  const { min, max } = ratingsByLevel(recipe).find(({ level }) => level === recipe.level)!;
  return min + random(max - min + 1);
}

/**
 * A puzzle with one solution and exactly the level asked for, or null when the tries or the time run out. It is within
 * 5 of the recipe's rating. Without one, it leans towards a rating that the seed picks, which spreads a level over its range.
 */
export function* generate(
  recipe: Recipe,
  seed: number,
  expired: Expired = neverExpires,
): Work<Puzzle | null> {
  const { size, level, stars = 1 } = recipe;
  const random = seededRandom(scramble(seed) + 4 * size + rungOf(level));
  let design = designOf(recipe, seed);
  const insistence = recipe.rating ? INSISTENCE.asked : level === 'expert' ? INSISTENCE.expert : 1;
  const aim = { rating: recipe.rating ?? anyRating(recipe, random), tests: TESTS[stars - 1] * insistence };
  const tryOnce = (): Work<Puzzle | null> =>
    design
      ? carve(
          { size, level, stars, aim },
          STYLES[design.style].sketch(size, random, stars, design.motif),
          random,
        )
      : placeClues(recipe, random);

  const made: { puzzle: Puzzle; miss: number }[] = [];
  for (let tried = 0; tried < MAX_TRIES && !expired(); tried++) {
    const puzzle = yield* unlessExpired(tryOnce(), expired);
    const graded = puzzle && (yield* grade(puzzle));
    if (!puzzle || graded?.level !== level) continue;
    const miss = Math.abs(graded.rating! - aim.rating);
    if (miss <= TOLERANCE) return puzzle;
    // A rating that was asked for outranks a look that was not, and patchwork is the easiest to steer.
    if (design && recipe.rating && (recipe.style ?? 'any') === 'any') design = { style: 'patchwork' };
    if (!recipe.rating && made.push({ puzzle, miss }) === (design ? 1 : CLUE_CHOICES))
      return leastBy(made, (each) => each.miss).puzzle;
  }
  return null;
}
