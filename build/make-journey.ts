// Makes the puzzles that a chapter lacks, or has in another size. Players' progress knows a puzzle by its squares, so the
// others stay, and one that is replaced is kept on record.
import { readFileSync, writeFileSync } from 'node:fs';
import { identityOf } from '../shared/board/identity';
import { boardOf, type Puzzle } from '../shared/board/puzzle';
import { unitKind } from '../shared/board/units';
import { puzzleOfCode, shareCodeWriter } from '../shared/formats/share-code';
import { CHAPTERS, type Chapter } from '../shared/journey/chapters';
import { tryFor } from '../shared/journey/deal';
import { offeredStyles } from '../shared/puzzles/generate/recipe';
import type { StyleName } from '../shared/puzzles/generate/styles';
import { easiestDeduction, laddersOf } from '../shared/puzzles/ladder';
import { applyDeduction, type Deduction } from '../shared/solvers/deduce/deduction';
import { Knowledge } from '../shared/solvers/deduce/knowledge';
import { finish } from '../shared/solvers/work';
import { scramble, seededRandom } from '../shared/util/random';

const FILE = 'shared/journey/puzzles.json';
const REPLACED_FILE = 'shared/journey/replaced.json';
/** Each puzzle is the best of so many, for one queen to a unit and for two. */
const CANDIDATES = [16, 6];
/** After so many tries, a style gives way to the next. */
const PATIENCE = 150;

/** The steps that the hints take. */
function hintedSteps(puzzle: Puzzle): Deduction[] {
  const knowledge = Knowledge.of(puzzle);
  const steps: Deduction[] = [];
  while (!knowledge.isSolved) {
    const step = finish(easiestDeduction(knowledge, laddersOf(puzzle).teaching))!;
    applyDeduction(knowledge, step);
    steps.push(step);
  }
  return steps;
}

/**
 * A chapter's idea should come early and ever more often, in a short walk. At first it should start from a region, as
 * its lesson does. Hints should not run ahead of the lessons.
 */
function awkwardness(puzzle: Puzzle, chapter: Chapter, place: number): number {
  const steps = hintedSteps(puzzle);
  const taught = CHAPTERS.slice(0, CHAPTERS.indexOf(chapter) + 1).map(({ technique }) => technique);
  const untaught = steps.filter(({ technique }) => !taught.includes(technique));
  const uses = steps.filter(({ technique }) => technique === chapter.technique);
  const wanted = 1 + place / (chapter.technique === 'what-if' ? 4 : 2);
  const fromLines = uses.filter(({ units }) => place < 3 && unitKind(puzzle.size, units[0]) !== 'region');
  const wait = uses.length > 0 ? steps.indexOf(uses[0]) : steps.length;
  return (
    4 * (untaught.length + fromLines.length) +
    2 * Math.abs(uses.length - wanted) +
    wait / 3 +
    steps.length / 10
  );
}

function make(chapter: Chapter, place: number, taken: Set<string>): Puzzle {
  const number = CHAPTERS.indexOf(chapter);
  const size = chapter.sizes[place];
  const offered = offeredStyles({ ...chapter, size });
  const styles: StyleName[] = offered.length > 0 ? offered : ['patchwork'];
  const random = seededRandom(scramble(100 * number + place));
  const found: Puzzle[] = [];
  for (let tried = 0; found.length < (tried < PATIENCE ? CANDIDATES[chapter.stars - 1] : 1); tried++) {
    const style = styles[(number + place + Math.floor(tried / PATIENCE)) % styles.length];
    const puzzle = finish(tryFor(chapter, size, style, random));
    if (puzzle && !taken.has(identityOf(puzzle))) found.push(puzzle);
  }
  const scores = found.map((puzzle) => awkwardness(puzzle, chapter, place));
  return found[scores.indexOf(Math.min(...scores))];
}

const codes: Record<string, string[]> = JSON.parse(readFileSync(FILE, 'utf8'));
const replaced: Record<string, string> = JSON.parse(readFileSync(REPLACED_FILE, 'utf8'));
const known = Object.values(codes).flat();
const taken = new Set(known.map((code) => identityOf(puzzleOfCode(code)!)));
for (const chapter of CHAPTERS) {
  const own = (codes[chapter.id] ??= []);
  for (const [place, size] of chapter.sizes.entries()) {
    if (own[place] && puzzleOfCode(own[place])!.size === size) continue;
    const puzzle = make(chapter, place, taken);
    const code = shareCodeWriter.write(boardOf(puzzle), 0);
    if (!code.ok) throw new Error(code.problem.kind);
    taken.add(identityOf(puzzle));
    if (own[place]) replaced[code.value] = own[place];
    own[place] = code.value;
    writeFileSync(FILE, `${JSON.stringify(codes, null, 2)}\n`);
    writeFileSync(REPLACED_FILE, `${JSON.stringify(replaced, null, 2)}\n`);
    console.log(`${chapter.id} ${place + 1}: ${code.value}`);
  }
}
