import type { Puzzle } from '../../board/puzzle';
import { hasRegions } from '../../board/rules';
import { pick, scramble, seededRandom, type Random } from '../../util/random';
import { neverExpires, unlessExpired, type Expired, type Work } from '../../solvers/work';
import { grade } from '../grade';
import { rungOf } from '../levels';
import { carve } from './carve/carve';
import { placeClues } from './clues';
import { offeredStyles, type Recipe } from './recipe';
import { STYLES, type StyleName } from './styles';

const MAX_TRIES = 20_000;

/** Patchwork is the plainest style, and is dealt only where there are few others. */
function dealtStyle(recipe: Recipe, random: Random): StyleName {
  const styles = offeredStyles(recipe);
  return pick(styles.length > 3 ? styles.filter((style) => style !== 'patchwork') : styles, random);
}

/** Each call of the result is one try, which need not succeed. All tries have the same style. */
function makerOf(recipe: Recipe, random: Random): () => Work<Puzzle | null> {
  const { size, level, stars = 1, style = 'any' } = recipe;
  if (!hasRegions(recipe)) return () => placeClues(recipe, random);
  const { sketch } = STYLES[style === 'any' ? dealtStyle(recipe, random) : style];
  return () => carve({ size, level, stars }, sketch(size, random, stars), random);
}

/** A puzzle with one solution and exactly the level asked for, or null when the tries or the time run out. */
export function* generate(
  recipe: Recipe,
  seed: number,
  expired: Expired = neverExpires,
): Work<Puzzle | null> {
  const { size, level } = recipe;
  const tryOnce = makerOf(recipe, seededRandom(scramble(seed) + 4 * size + rungOf(level)));
  for (let tried = 0; tried < MAX_TRIES && !expired(); tried++) {
    const puzzle = yield* unlessExpired(tryOnce(), expired);
    if (puzzle && (yield* grade(puzzle))?.level === level) return puzzle;
  }
  return null;
}
