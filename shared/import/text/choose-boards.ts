// Each passage ends as boards, as skipped lines, or as the cause of a refusal.
import { isSolved } from '../../board/conflicts';
import type { Board } from '../../board/puzzle';
import { isPlacement } from '../../formats/grid';
import { excerpt } from '../../formats/reading';
import { finish, type Work } from '../../solvers/work';
import { ascending } from '../../util/lists';
import { fail, ok } from '../../util/result';
import { withAnswersJoined } from './answers';
import { meaningOf, nameOf, readUnderHeadings, statedSize, titleIn, type StatedSize } from './headings';
import { cellsOf, cutIntoPassages, type Passage } from './passages';
import { failAfter, isFull, withSkipped, type Read, type Reading, type ReadOptions } from './reading';

/** How surely a passage is meant as a board, even if it cannot be read. Only the surest in a text are boards. */
const [REMARK, NUMBER, READABLE, MEANT, EVIDENT] = [0, 1, 2, 3, 4];

/** A header such as "6 6 1", or a number such as "92", "#1", "2/2" or "0.004". */
const FIGURE = /^\s*([4-9]|[1-9]\d+)(?:[ ,\t]+\1)?[ ,\t]+\d+\s*$|^[\s#=*-]*\d[\d.:/]{0,20}[\s)=*-]*$/;
/** A comment, or one token that is no part of a frame, such as a prompt. */
const SCRAP = /^\s*(?:(?:#|%|\/\/) .*|(?![-=_+─-╿]{2}|[[\](){}])[^\s,;|]{1,2000})\s*$/;
const RULE = /^ *([-=_*~#])\1{2,} *$/;

/** A line of tabs alone is not blank: it is an empty row of a spreadsheet. */
const isBlank = (line: string): boolean => !/[^ ]/.test(line);
const boardsOf = ({ read }: Passage): Board[] => (read?.ok ? read.value.map(({ board }) => board) : []);
const isWhole = (board: Board): boolean =>
  isFull(board) || !!board.regions || isPlacement(board.size, board.queens);

/** The lines that may stand between boards, in the order to try them: blanks and rules may as well lie within one. */
function partingsIn(lines: string[]): ((line: string) => boolean)[] {
  const rows = lines.filter((line) => !isBlank(line) && !RULE.test(line));
  const width = rows.map((line) => cellsOf(line).length).sort(ascending)[rows.length >> 1];
  const drawn = rows.slice(0, 100).join('').replaceAll('-1', '');
  const misfit = (line: string): number => Math.abs(cellsOf(line).length - width);
  const isRule = (line: string): boolean =>
    RULE.test(line) && (!drawn.includes(line.trim()[0]) || misfit(line) > 1);
  const isScrap = (line: string): boolean =>
    /^(?:true|false|none)\s*$/i.test(line) ||
    (FIGURE.test(line) ? misfit(line) > 0 : SCRAP.test(line) && !RULE.test(line) && misfit(line) > 1);
  return [[isScrap], [isBlank, isScrap], [isRule, isScrap], [isRule, isBlank, isScrap]]
    .filter(([first]) => lines.some(first))
    .map((tests) => (line) => tests.some((test) => test(line)));
}

/** The passage with all its lines read as one, if they can be, and otherwise its parts. */
function readPassage(passage: Passage, stated: StatedSize, options: ReadOptions): Passage[] {
  const withRead = (part: Passage, at: number): Passage => {
    const lines = part.lines.filter((line) => !isBlank(line));
    const size = (!stated?.isDeclared && statedSize(part.words)) || stated;
    const own = at ? { ...part, lines } : { ...passage, words: [...passage.words, ...part.words], lines };
    return lines.length > 0 ? { ...own, read: readUnderHeadings(own, size, options) } : own;
  };
  const bare = (lines: string[]): Passage => ({ words: [], label: '', lines });
  const whole = withRead(bare(passage.lines), 0);
  if (whole.read?.ok || whole.lines.length < 2) return [whole];
  let faulty: Passage[] | undefined;
  for (const isParting of partingsIn(passage.lines)) {
    const parts = finish(cutIntoPassages(passage.lines, (line) => (isParting(line) ? null : line))).map(
      withRead,
    );
    const filled = parts.filter(({ read }) => read);
    // A row of a broken matrix would read as a list, but not as a whole one.
    const isRow = (part: Passage): boolean =>
      filled.length > 1 && part.lines.length === 1 && !boardsOf(part).some(isWhole);
    if (filled.length === 0 || filled.some(isRow)) continue;
    if (filled.every(({ read }) => read?.ok)) return parts;
    if (filled.length === 1 || filled[0].read?.ok) faulty ??= parts;
  }
  // Two whole boards may have no line between them: a list and its drawing, or a puzzle and its answer.
  for (const at of [1, -1, whole.lines.length >> 1]) {
    const parts = [whole.lines.slice(0, at), whole.lines.slice(at)].map(bare).map(withRead);
    const [[first], [second]] = parts.map(boardsOf);
    if (first && first.size === second?.size && isWhole(first) && isWhole(second)) return parts;
  }
  return faulty ?? [whole];
}

/** In another program's file, what cannot be read is its syntax. */
function certaintyOf(passage: Passage, isSource: boolean): number {
  const { read, lines } = passage;
  if (!read || lines.length === 0) return read ? EVIDENT : -1;
  const name = nameOf(passage);
  const isNamed = meaningOf(name) !== undefined;
  const [line = '', ...rest] = lines.filter((each) => !/^[|+][-+|: ]*--[-+|: ]*$/.test(each));
  if (!read.ok) {
    if (!isSource && lines.filter((each) => cellsOf(each).length > 3).length > 3) return EVIDENT;
    const isList =
      /\d\W+\w/.test(line) && (isNamed || (!name && cellsOf(line).length > 3 && /\d[ ,;]+\d/.test(line)));
    return rest.length > 0 || isList ? MEANT : REMARK;
  }
  const [{ board, kind, question }] = read.value;
  // "Nodes visited: 1234" reads as a list of digits, and "92" as a size.
  const isNumber = rest.length === 0 && /^\s*\d+\s*$/.test(line);
  if (isNumber && !((isNamed || !name) && isPlacement(board.size, board.queens)))
    return isNamed ? READABLE : NUMBER;
  const isAside =
    rest.length === 0 && !isNamed && !board.regions && (name ? !isSolved(board) : board.size < 4);
  if (isAside || (question?.option === 'x' && name && kind !== 'grid')) return READABLE;
  const isDrawn = kind === 'grid' && board.queens.length + board.blocked.length > 0;
  return board.size > 3 && (isDrawn || isWhole(board) || isNamed) ? EVIDENT : MEANT;
}

function* withEachRead(passages: Passage[], options: ReadOptions): Work<Passage[]> {
  const below = statedSize(passages.flatMap(({ words }) => words));
  // A size holds until another is stated. One that is declared only further down may be of another board.
  let stated = below?.isDeclared ? { ...below, isDeclared: false } : undefined;
  const all: Passage[][] = [];
  for (const [index, passage] of passages.entries()) {
    stated = statedSize([...passage.words, passage.label]) ?? stated;
    all.push(passage.read ? [passage] : readPassage(passage, stated, options));
    // Squares below a puzzle, or below a size on the first line, are on that board.
    const [{ read }] = all[index];
    const first = read?.ok && read.value.at(0);
    if (first && (first.board.regions || (index === 0 && first.kind === 'size')))
      stated ??= { size: first.board.size, isDeclared: false };
    if (!passage.read) yield index / passages.length;
  }
  return all.flat();
}

/** Null if no passage has data. */
export function* chooseBoards(unread: Passage[], options: ReadOptions, isSource = false): Work<Read | null> {
  const passages = yield* withEachRead(unread, options);
  const certainties = passages.map((passage) => certaintyOf(passage, isSource));
  // Page numbers and the like stand around codes and links, so there a passage must be evident.
  const enough = unread.some(({ read }) => read) ? EVIDENT : MEANT;
  const least = certainties.reduce((best, each) => Math.max(best, Math.min(each, enough)), REMARK);
  const boards = new Set(passages.filter((_, at) => certainties[at] >= least));
  if (boards.size === 0) return null;
  const lengths = new Set([...boards].map(({ lines }) => lines[0]?.trim().length));
  if (!options.from && least === NUMBER && lengths.size > 1) return fail({ kind: 'several-numbers' });

  const readings: Reading[] = [];
  let skipped: string[] = [];
  // JSON is for programs, whose bad line must be an error.
  const isBadLine = (): boolean => readings.at(-1)?.kind === 'json' && /[^\s,;[\]]/.test(skipped.join(''));
  for (const passage of passages) {
    const { words, label, lines, read } = passage;
    if (!read || !boards.has(passage)) {
      for (const line of [...words, ...lines.map((each, at) => (at ? each : label + each))])
        skipped.push(line);
    } else if (!read.ok) {
      if (boards.size > 1) return failAfter(readings.length, read.problem);
      return label && !meaningOf(label) ? fail({ ...read.problem, label: excerpt(label.trim()) }) : read;
    } else if (read.value.length > 0) {
      if (read.value[0].kind === 'json' && isBadLine()) break;
      const title = titleIn([...skipped, ...words]);
      for (const [at, reading] of withSkipped(read.value, skipped).entries())
        readings.push(title && at === 0 ? { title, ...reading } : reading);
      skipped = [];
    }
  }
  if (isBadLine()) return failAfter(readings.length, { kind: 'not-json' });
  return ok(withAnswersJoined(withSkipped(readings, [], skipped)));
}
