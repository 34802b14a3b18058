import { allQueens, withStars, type Board } from '../../board/puzzle';
import { budgetOf, type Work } from '../../solvers/work';
import { range, sum } from '../../util/lists';
import { fail, ok, type Result } from '../../util/result';
import { countStars } from '../count-stars';
import type { Note, PageTrouble, ReadProblem } from '../facts';
import { readPicture } from '../picture/read-picture';
import { pictureBoards, type FoundBoard, type FoundBoards } from '../found-boards';
import { bookletBoards, codedBoards, lookOf, type BookletBoard } from './booklet';
import type { Pdf, PdfPage } from './page';

const STARS_BUDGET_MS = 3_000;
/** A line that is no more than a heading, such as "Solutions 1–12". */
const ANSWERS_HEADING =
  /^(?:[\p{L} ]{1,24}[:–—-] )?(?:answers?(?: key)?|solutions?|lösung(?:en)?|soluci(?:ón|ones)|oplossingen|解答|答え)(?: (?:to|for) [\p{L} ]+)?[\d\s#:,.()–—-]*$/iu;

type Role = BookletBoard['role'];

interface PageReading {
  boards: (FoundBoard & { role: Role })[];
  troubles: PageTrouble[];
}

interface Options {
  now(): number;
  stars?: number;
}

const exact = (board: Board): FoundBoard => ({ board, notes: [], doubts: { regions: [], marks: [] } });

/** An answer may be drawn with stars, dots, shading or anything else, but it has something in each row. */
function isFilledIn({ board, notes }: FoundBoard): boolean {
  const symbols = sum(notes.map((note) => (note.kind === 'symbols-left-out' ? note.count : 0)));
  return allQueens(board).length + board.crosses.length + board.blocked.length + symbols >= board.size;
}

/** A code is exact, so it stands in for the board that looks like it or, failing that, for one of its size. */
function withCodes(seen: FoundBoard[], codes: Board[]): FoundBoard[] {
  const take = (fits: (coded: Board) => boolean): Board | undefined =>
    codes.some(fits) ? codes.splice(codes.findIndex(fits), 1)[0] : undefined;
  const alike = seen.map(({ board }) => take((coded) => lookOf(coded) === lookOf(board)));
  const boards = seen.map((found, at) => {
    const coded = alike[at] ?? take(({ size }) => size === found.board.size);
    return coded ? exact(coded) : found;
  });
  return [...boards, ...codes.map(exact)];
}

function* ownPage(own: BookletBoard[], { now, stars }: Options): Work<PageReading> {
  const boards: PageReading['boards'] = [];
  for (const { board, knowsStars, ...rest } of own) {
    const isOpen = board.regions && !knowsStars && !stars && rest.role === 'puzzle';
    const count = isOpen && (yield* countStars(board, 1, budgetOf(STARS_BUDGET_MS, now)));
    boards.push({ ...exact(count ? withStars(board, count.stars) : board), ...rest });
  }
  return { boards, troubles: [] };
}

function* readPage(page: PdfPage, options: Options): Work<PageReading> {
  const text = page.text();
  const own = bookletBoards(page.shapes(), text);
  if (own.length > 0) return yield* ownPage(own, options);

  const read = yield* readPicture(page.pixels(), options.now, { stars: options.stars });
  const { boards: seen, notes } = read.ok ? pictureBoards(read.value) : { boards: [], notes: [] };
  const hasAnswers = text.some((run) => ANSWERS_HEADING.test(run.text));
  const troubles: PageTrouble[] = [];
  const has = (kind: Note['kind']): boolean => notes.some((note) => note.kind === kind);
  if (has('thumbnails-left-out')) troubles.push('pages-with-thumbnails');
  if (has('unclear-left-out') || (!read.ok && read.problem.kind === 'unclear-board'))
    troubles.push('pages-unclear');

  const roleOf = (found: FoundBoard): Role => (hasAnswers && isFilledIn(found) ? 'answer' : 'puzzle');
  const boards = withCodes(seen, codedBoards(text)).map((found) => ({ ...found, role: roleOf(found) }));
  return { boards, troubles };
}

/** Parts the puzzles from their answers and from a cover's copy. A file of nothing but answers gives those. */
function sorted(all: PageReading['boards']): { puzzles: FoundBoard[]; answers: FoundBoard[] } {
  const groundOf = ({ board }: FoundBoard): string =>
    lookOf(board.regions ? { ...board, givens: [], blocked: [] } : board);
  const isOpen = (found: FoundBoard): boolean => found.board.queens.length === 0 && !isFilledIn(found);
  const offered = all.filter(({ role }) => role === 'puzzle');
  const [grounds, openGrounds] = [offered, offered.filter(isOpen)].map((each) => new Set(each.map(groundOf)));
  // An empty board is everybody's, so a full one is no answer to it in particular.
  const repeatsPuzzle = (found: FoundBoard): boolean =>
    !!found.corners && !!found.board.regions && isFilledIn(found) && openGrounds.has(groundOf(found));
  const answers = all.filter(
    (found) => (found.role === 'answer' && offered.length > 0) || repeatsPuzzle(found),
  );
  const isCopy = (found: (typeof all)[number]): boolean =>
    found.role === 'cover' && grounds.has(groundOf(found));
  const dropped = new Set(answers);
  return { puzzles: all.filter((found) => !dropped.has(found) && !isCopy(found)), answers };
}

function* withShare<T>(share: number, work: Work<T>): Work<T> {
  yield share;
  for (let step = work.next(); ; step = work.next()) {
    if (step.done) return step.value;
    yield share;
  }
}

/** Every puzzle, by page and then in reading order. Only one page is in memory at a time. */
export function* readPdf(
  pdf: Pdf,
  isCutShort: boolean,
  options: Options,
): Work<Result<FoundBoards, ReadProblem>> {
  const all: PageReading['boards'] = [];
  const troubled = new Map<PageTrouble, number[]>();
  for (const page of range(pdf.pageCount).map((index) => index + 1)) {
    let read: PageReading = { boards: [], troubles: ['pages-damaged'] };
    try {
      const opened = pdf.turnTo(page);
      if (opened) read = yield* withShare((page - 1) / pdf.pageCount, readPage(opened, options));
    } catch (error) {
      // PDFium ends itself when it is out of memory, or meets what it cannot make sense of.
      if (!(error instanceof WebAssembly.RuntimeError)) throw error;
      if (!pdf.isOutOfMemory()) return fail({ kind: 'damaged-pdf' });
    }
    if (pdf.isOutOfMemory()) return fail({ kind: 'page-too-large', page });
    all.push(...read.boards.map((found) => ({ ...found, page })));
    for (const kind of read.troubles) troubled.set(kind, [...(troubled.get(kind) ?? []), page]);
  }

  const { puzzles, answers } = sorted(all);
  if (puzzles.length === 0) {
    if (isCutShort || troubled.has('pages-damaged')) return fail({ kind: 'damaged-pdf' });
    return fail({ kind: 'no-board-in-pdf', unclear: troubled.get('pages-unclear') ?? [] });
  }
  const notes: Note[] = [...troubled].map(([kind, pages]) => ({ kind, pages }));
  const pages = [...new Set(answers.map(({ page }) => page!))];
  if (answers.length > 0) notes.unshift({ kind: 'answers-left-out', count: answers.length, pages });
  if (isCutShort) notes.unshift({ kind: 'pdf-cut-short' });
  return ok({ boards: puzzles, notes });
}
