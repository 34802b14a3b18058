import { isSolved } from '../../board/conflicts';
import { isPlacement } from '../../formats/grid';
import { excerpt } from '../../formats/reading';
import type { Work } from '../../solvers/work';
import { fail, ok } from '../../util/result';
import { withAnswersJoined } from './answers';
import { readPassage } from './blocks';
import { meaningOf, nameOf, statedSize, titleIn } from './headings';
import { cellsOf, type Passage } from './passages';
import { failAfter, isFull, withSkipped, type Read, type Reading, type ReadOptions } from './reading';

interface Candidate {
  passage: Passage;
  read: Read;
}

function dataOf({ lines }: Passage): string[] {
  return lines.filter(
    (line) => /[^ ]/.test(line) && !(lines.length > 1 && /^[|+][-+|: ]+$/.test(line) && line.includes('--')),
  );
}

/** "Nodes visited: 1234" reads as a list of digits, and "92" as a size. */
function isNumber({ passage }: Candidate): boolean {
  const [line = '', ...rest] = dataOf(passage);
  return rest.length === 0 && /^\s*\d+\s*$/.test(line);
}

/** Whether a passage is meant as a board, even if it cannot be read. Any other may be a remark. */
function isMeant(candidate: Candidate): boolean {
  const { passage, read } = candidate;
  const name = nameOf(passage);
  const isNamed = meaningOf(name) !== undefined;
  const [line = '', ...rest] = dataOf(passage);
  const first = read.ok ? read.value[0] : undefined;
  if (isNumber(candidate))
    return (isNamed || !name) && !!first && isPlacement(first.board.size, first.board.queens);
  if (first?.question?.option === 'x' && name && first.kind !== 'grid') return false;
  const isWhole = name && !isNamed ? isSolved : isFull;
  if (rest.length > 0 || (first && (isWhole(first.board) || first.board.regions))) return true;
  if (isNamed) return first !== undefined || /\d\W+\w/.test(line);
  return !name && (first ? first.board.size > 3 : cellsOf(line).length > 3 && /\d[ ,;]+\d/.test(line));
}

/** Page numbers and the like stand around codes and links, so there a passage must be a whole board, or a faulty grid. */
function isEvident(candidate: Candidate, isSource: boolean): boolean {
  const { passage, read } = candidate;
  if (!read.ok) return !isSource && dataOf(passage).filter((line) => cellsOf(line).length > 3).length > 3;
  const [{ board, kind }] = read.value;
  const isDrawn = kind === 'grid' && board.queens.length + board.blocked.length > 0;
  return (
    board.size > 3 &&
    isMeant(candidate) &&
    (isDrawn || isFull(board) || !!board.regions || !!meaningOf(nameOf(passage)))
  );
}

/** The candidates that are meant as boards and those of their kind; failing that, any that can be read. */
function boardsAmong(all: Candidate[], isSource: boolean): Set<Candidate> {
  if (all.some(({ passage }) => passage.found))
    return new Set(all.filter((each) => each.passage.found ?? isEvident(each, isSource)));
  const meant = new Set(all.filter(isMeant));
  const kindOf = ({ read }: Candidate): string | null =>
    read.ok ? `${read.value[0].kind} ${read.value[0].board.size}` : null;
  const kinds = new Set([...meant].map(kindOf));
  const isAlike = (each: Candidate): boolean =>
    (meant.size === 0 || kinds.has(kindOf(each))) && (!isNumber(each) || !!meaningOf(nameOf(each.passage)));
  const boards = all.filter((each) => meant.has(each) || (each.read.ok && isAlike(each)));
  return new Set([boards, all.filter(({ read }) => read.ok)].find(({ length }) => length > 0) ?? all);
}

function* candidatesIn(passages: Passage[], options: ReadOptions): Work<Candidate[]> {
  const below = statedSize(passages.flatMap(({ words }) => words));
  // A size holds until another is stated. One that is declared only further down may be of another board.
  let stated = below?.isDeclared ? { ...below, isDeclared: false } : undefined;
  const candidates: Candidate[] = [];
  for (const [index, passage] of passages.entries()) {
    if (!passage.found) {
      stated = statedSize([...passage.words, passage.label]) ?? stated;
      yield index / passages.length;
      if (dataOf(passage).length === 0) continue;
    }
    const read = passage.found ?? readPassage(passage, stated, options);
    candidates.push({ passage, read });
    // Squares below a puzzle, or below a size on the first line, are on that board.
    const first = read.ok && read.value.at(0);
    if (first && (first.board.regions || (index === 0 && first.kind === 'size')))
      stated ??= { size: first.board.size, isDeclared: false };
  }
  return candidates;
}

/** Each passage ends as boards, as skipped lines, or as the cause of a refusal. Null if none has data. */
export function* readPassages(
  passages: Passage[],
  options: ReadOptions,
  isSource: boolean,
): Work<Read | null> {
  const candidates = yield* candidatesIn(passages, options);
  if (candidates.length === 0) return null;
  const boards = [...boardsAmong(candidates, isSource)];
  const lengths = new Set(boards.map(({ passage }) => dataOf(passage)[0]?.trim().length));
  if (!options.from && lengths.size > 1 && boards.every((each) => isNumber(each) && !isMeant(each)))
    return fail({ kind: 'several-numbers' });

  const reads = new Map(boards.map(({ passage, read }) => [passage, read]));
  const readings: Reading[] = [];
  let skipped: string[] = [];
  // JSON is for programs, whose bad line must be an error.
  const isBadLine = (): boolean =>
    readings.at(-1)?.kind === 'json' && skipped.some((line) => /[^\s,;[\]]/.test(line));
  for (const passage of passages) {
    const { words, label, lines } = passage;
    const read = reads.get(passage);
    if (!read) {
      for (const line of [...words, ...lines.map((each, at) => (at ? each : label + each))])
        skipped.push(line);
    } else if (!read.ok) {
      const isLabelled = boards.length === 1 && label && !meaningOf(nameOf(passage));
      const problem = isLabelled ? { ...read.problem, label: excerpt(label.trim()) } : read.problem;
      return boards.length > 1 ? failAfter(readings.length, problem) : fail(problem);
    } else if (read.value.length > 0) {
      if (read.value[0].kind === 'json' && isBadLine()) break;
      const title = titleIn([...skipped, ...words]);
      const [first, ...rest] = withSkipped(read.value, skipped);
      readings.push(title ? { title, ...first } : first);
      for (const reading of rest) readings.push(reading);
      skipped = [];
    }
  }
  if (isBadLine()) return failAfter(readings.length, { kind: 'not-json' });
  return ok(withAnswersJoined(withSkipped(readings, [], skipped)));
}
