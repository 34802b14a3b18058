import type { Board } from '../board/puzzle';
import { byDifficulty, type Entry } from '../game/collection';
import { LEVELS, type Level } from '../puzzles/levels';
import { range } from '../util/lists';
import { shareCodeWriter } from './share-code';

/** Columns and rows of a page, by how many puzzles it holds, and how many answers go with that. */
export const PAGE_GRIDS = {
  1: { puzzles: [1, 1], answers: [2, 2] },
  2: { puzzles: [1, 2], answers: [2, 3] },
  4: { puzzles: [2, 2], answers: [3, 4] },
  6: { puzzles: [2, 3], answers: [3, 4] },
} as const;
export type PerPage = keyof typeof PAGE_GRIDS;

/** The characters that can still be read on one line across the page. A code is never split over lines. */
const LINE_LENGTH = 160;

export interface BookletPuzzle extends Entry {
  /** The puzzle, with any marks that are printed on it. */
  board: Board;
  /** Undefined until it has been looked for. */
  answer?: Board | 'impossible' | 'undecided';
  hasSeveral?: boolean;
}

export interface BookletOptions {
  perPage: PerPage;
  isEasiestFirst: boolean;
  hasCover: boolean;
  hasCodes: boolean;
  hasAnswers: boolean;
}

export interface BookletFigure extends BookletPuzzle {
  number: number;
  /** A code that is too long for its column stands at the foot of the page. */
  code?: { text: string; place: 'below' | 'foot' | 'nowhere' };
}

export interface FiguresPage {
  kind: 'puzzles' | 'answers';
  grid: readonly [columns: number, rows: number];
  figures: BookletFigure[];
}

export type BookletPart = Level | FiguresPage['kind'] | 'ungraded';

export interface CoverPage {
  kind: 'cover';
  count: number;
  board: Board;
  contents: [part: BookletPart, firstPage: number][];
}

export type Page = CoverPage | FiguresPage;

function pagesOf(kind: FiguresPage['kind'], grid: FiguresPage['grid'], all: BookletFigure[]): FiguresPage[] {
  const each = grid[0] * grid[1];
  return range(Math.ceil(all.length / each)).map((page) => ({
    kind,
    grid,
    figures: all.slice(page * each, (page + 1) * each),
  }));
}

function codeOf(board: Board, columns: number): BookletFigure['code'] {
  const code = shareCodeWriter.write(board, 0);
  if (!code.ok || code.value.length > LINE_LENGTH) return { text: '', place: 'nowhere' };
  return { text: code.value, place: code.value.length <= (0.9 * LINE_LENGTH) / columns ? 'below' : 'foot' };
}

/** Where each level starts, if the levels only rise. */
function contentsOf(figures: BookletFigure[], perPage: PerPage): CoverPage['contents'] {
  const ranks = figures.map(({ level }) => (level ? LEVELS.indexOf(level) : LEVELS.length));
  if (!figures[0].level || ranks.some((rank, index) => rank < ranks[index - 1])) return [['puzzles', 2]];
  return figures.flatMap(({ level }, index): CoverPage['contents'] =>
    ranks[index] === ranks[index - 1] ? [] : [[level ?? 'ungraded', 2 + Math.floor(index / perPage)]],
  );
}

/** The pages in order; the first is page 1. */
export function bookletPages(puzzles: readonly BookletPuzzle[], options: BookletOptions): Page[] {
  const { perPage, isEasiestFirst, hasCover, hasCodes, hasAnswers } = options;
  if (puzzles.length === 0) return [];
  const grids = PAGE_GRIDS[perPage];
  const figures = (isEasiestFirst ? byDifficulty(puzzles) : puzzles).map((each, index) => ({
    ...each,
    number: index + 1,
  }));
  const withCode = (figure: BookletFigure): BookletFigure => ({
    ...figure,
    code: codeOf(figure.board, grids.puzzles[0]),
  });
  const puzzlePages = pagesOf('puzzles', grids.puzzles, hasCodes ? figures.map(withCode) : figures);
  const answerGrid = figures.length === 1 ? grids.puzzles : grids.answers;
  const pages = [...puzzlePages, ...pagesOf('answers', answerGrid, hasAnswers ? figures : [])];
  if (!hasCover) return pages;

  const contents = contentsOf(figures, perPage);
  if (hasAnswers) contents.push(['answers', 2 + puzzlePages.length]);
  return [{ kind: 'cover', count: figures.length, board: figures[0].board, contents }, ...pages];
}
