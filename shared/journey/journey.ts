import { puzzleOf, type Puzzle } from '../board/puzzle';
import { puzzleOfCode } from '../formats/share-code';
import { isFinished, nextIndex, type Entry, type Finished } from '../game/collection';
import { CHAPTERS, type Chapter } from './chapters';
import codes from './puzzles.json' with { type: 'json' };
import replaced from './replaced.json' with { type: 'json' };

/** One of the journey's puzzles. The catalogue names it by its chapter and number. */
export interface Stop extends Entry {
  chapter: Chapter;
  /** Its place in its chapter, from 1, and in the whole journey, from 0. */
  number: number;
  index: number;
}

/** Released puzzles that have given way, by the code of the one that took their place. */
const REPLACED: Record<string, string | undefined> = replaced;

const decoded = (code: string): Puzzle => puzzleOf(puzzleOfCode(code)!);

export const STOPS: Stop[] = CHAPTERS.flatMap((chapter) =>
  (codes as Record<string, string[]>)[chapter.id].map((code, place) => ({
    puzzle: decoded(code),
    ...(REPLACED[code] && { replaces: decoded(REPLACED[code]) }),
    name: null,
    level: chapter.level,
    number: place + 1,
    chapter,
  })),
).map((stop, index) => ({ ...stop, index }));

export const JOURNEY = { id: 'journey', entries: STOPS };

export function stopsOf(chapter: Chapter): Stop[] {
  return STOPS.filter((stop) => stop.chapter.id === chapter.id);
}

/** Where to go on from the puzzle that was last opened, or null when every one is finished. */
export function stopToResume(finished: Finished, lastOpened: number): Stop | null {
  const last = STOPS.at(lastOpened) ?? STOPS[0];
  const index = isFinished(last, finished) ? nextIndex(JOURNEY, finished, last.index) : last.index;
  return index === null ? null : STOPS[index];
}
