import { hasRegions } from '../../board/rules';
import { leastBy, range } from '../../util/lists';
import { MAX_SEED, pick, seededRandom } from '../../util/random';
import { offeredStyles, type Recipe } from './recipe';
import type { StyleName } from './styles';
import { motifsFor } from './styles/pictures';

/** How a puzzle's regions look. */
export interface Design {
  style: StyleName;
  /** What a picture shows. */
  motif?: string;
}

/** How many designs are worth remembering, and how many seeds are compared with them. */
const REMEMBERED = 12;
const SEEDS_COMPARED = 40;

/** It is settled before the first try, as otherwise the motifs that are easiest to make would crowd out the others. */
export function designOf(recipe: Recipe, seed: number): Design | null {
  if (!hasRegions(recipe)) return null;
  const random = seededRandom(seed);
  const offered = offeredStyles(recipe);
  // Patchwork is the plainest style, and is dealt only where there are few others.
  const styles = offered.length > 3 ? offered.filter((style) => style !== 'patchwork') : offered;
  const style = recipe.style && recipe.style !== 'any' ? recipe.style : pick(styles, random);
  return style === 'picture' ? { style, motif: pick(motifsFor(recipe), random) } : { style };
}

/**
 * This seed, or one that follows from it, whose puzzle has neither the style of the last one nor a recent motif, as far
 * as the recipe allows. The designs that were seen come oldest first.
 */
export function unseenSeed(recipe: Recipe, seed: number, seen: readonly Design[]): number {
  const random = seededRandom(seed);
  return leastBy([seed, ...range(SEEDS_COMPARED).map(() => random(MAX_SEED))], (each) => {
    const { style, motif } = designOf(recipe, each) ?? {};
    const recency = motif ? 1 + seen.findLastIndex((design) => design.motif === motif) : 0;
    return recency + (style === seen.at(-1)?.style ? REMEMBERED : 0);
  });
}

export function withSeen(seen: readonly Design[], recipe: Recipe, seed: number): Design[] {
  return seen.concat(designOf(recipe, seed) ?? []).slice(-REMEMBERED);
}
