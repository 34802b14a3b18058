import { emptyBoard, type Board } from '../../board/puzzle';
import { rowOf, type Square } from '../../board/square';
import { isBackground, isChequer, isPlacement, markOf, type Mark } from '../../formats/grid';
import { cellAt, excerpt, sizeFailure } from '../../formats/reading';
import { EMOJI_COLOURS, readRegionRows, shapeProblem } from '../../formats/regions';
import { LIMITS } from '../../util/limits';
import { ascending, range, without } from '../../util/lists';
import { fail, ok } from '../../util/result';
import type { Note } from '../facts';
import { areApart, FIELD_OF, isFull, mayBe, type Read, type ReadOptions, type Reading } from './reading';

/** A symbol of a grid, where it stands, and what it usually means. */
interface Sign {
  text: string;
  squares: Square[];
  mark?: Mark;
}

/** The commonest first. */
function signsIn(cells: string[]): Sign[] {
  const signs = new Map<string, Sign>();
  cells.forEach((text, square) => {
    if (!signs.get(text)?.squares.push(square))
      signs.set(text, { text, squares: [square], mark: markOf(text) });
  });
  return [...signs.values()].sort((a, b) => b.squares.length - a.squares.length);
}

function textsOf(signs: Sign[]): string[] {
  return signs.map(({ text }) => excerpt(text));
}

function squaresOf(signs: Sign[]): Square[] {
  // One sign may stand on millions of squares, which are in order already.
  return signs.length === 1 ? signs[0].squares : signs.flatMap(({ squares }) => squares).sort(ascending);
}

/** The way that a symbol lies counts for more than its usual meaning, unless another says "queen". */
function markByPlace(size: number, sign: Sign, signs: Sign[]): Mark | undefined {
  const [{ text, squares, mark }, [ground, next]] = [sign, signs];
  const liesAlone = (each?: Sign): boolean =>
    size > 3 && signs.length === 2 && !!each && areApart(size, each.squares);
  if (sign === ground)
    return mark ?? (liesAlone(next) || isPlacement(size, next?.squares ?? []) ? 'empty' : undefined);
  if (signs.some((each) => each.mark === 'queen')) return mark;
  if (isPlacement(size, squares)) return 'star';
  if (!mark && text.length <= 2 && liesAlone(sign)) return 'x';
  if (ground.mark !== 'empty') return mark;
  if (mark === 'blocked') return text !== '#' && areApart(size, squares) ? 'x' : mark;
  if (mark !== 'empty' || text === '' || isChequer(size, squares, ground.squares)) return mark;
  return text !== '\ufffd' && areApart(size, squares) ? 'star' : 'x';
}

/** Each symbol with its meaning on this board, or with none. */
function withMarksSettled(size: number, signs: Sign[], { from }: ReadOptions): Sign[] {
  const [ground, next, third] = signs;
  const isOne = ({ text, mark }: Sign): boolean => mark === 'queen' && /^(?:1|true)/i.test(text);
  const hasQ = signs.some((sign) => sign.mark === 'queen' && !isOne(sign));
  const blank = signs.find(({ mark }) => mark === 'empty');
  // A few 0s among 1s are the marked squares.
  const isInverted =
    !from &&
    size > 3 &&
    !third &&
    isOne(ground) &&
    next === blank &&
    3 * (next?.squares.length ?? Infinity) < size ** 2;
  const marked = signs.map((sign): Sign => {
    if (isInverted) return { ...sign, mark: sign === ground ? 'empty' : 'x' };
    // Beside a Q, a 1 is no queen. Beside another blank, a Windows-1252 symbol is no dot or dash.
    return (hasQ && isOne(sign)) || (sign.text === '\ufffd' && sign !== blank)
      ? { ...sign, mark: 'x' }
      : sign;
  });
  return signs.length > 3
    ? marked
    : marked.map((sign) => ({ ...sign, mark: markByPlace(size, sign, marked) }));
}

/** Queens that each have a number of their own, among blanks. With a number for each row, they may be regions. */
function readNumbered(size: number, [ground, ...rest]: Sign[], options: ReadOptions): Reading | null {
  const queens = squaresOf(rest);
  const areNumbered =
    rest.length > 1 && rest.length === queens.length && rest.every(({ text }) => /^q?\d+$/i.test(text));
  if (
    !areNumbered ||
    size < 4 ||
    !areApart(size, queens) ||
    (ground.mark !== 'empty' && ground.text !== '-1')
  )
    return null;
  const reading: Reading = { board: { ...emptyBoard(size), queens }, kind: 'grid', used: {} };
  return !options.from && ground.text === '0' && rest.length === size - 1
    ? { ...reading, question: { kind: 'queens-or-regions', option: 'from' } }
    : { ...reading, notes: [{ kind: 'numbered-queens' }] };
}

/** A ring of one symbol around a full board is its frame. */
function readFramed(rows: readonly string[][], signs: Sign[], options: ReadOptions): Reading | null {
  const frame = signs.find(({ squares }) => squares[0] === 0 && squares.length === 4 * (rows.length - 1));
  if (!frame || rows.length < 6) return null;
  const inner = rows.slice(1, -1).map((row) => row.slice(1, -1));
  const read = !inner.flat().includes(frame.text) && readGrid(inner, options);
  return read && read.ok && isFull(read.value[0].board)
    ? { ...read.value[0], notes: [{ kind: 'frame', symbols: textsOf([frame]) }] }
    : null;
}

function readMarks(size: number, signs: Sign[], options: ReadOptions): Reading {
  const withMark = (...marks: Mark[]): Sign[] => signs.filter(({ mark }) => mark && marks.includes(mark));
  const [queens, empty, dark] = (['queen', 'empty', 'blocked'] as const).map((mark) =>
    squaresOf(withMark(mark)),
  );
  const answer = queens.length === 0 && withMark('star').find(({ squares }) => isPlacement(size, squares));
  // Beside an answer, or as the only blank or every other as in "x x Q x", an X is an empty square.
  const isBlank = empty.length === 0 || isChequer(size, squaresOf(withMark('x', 'star')), empty);
  const isGround = answer || (isBlank && !options.x && queens.length > 0);
  const open = answer ? [answer] : isGround ? [] : withMark('x', 'star');
  const blanks = [...withMark('empty'), ...withMark('x', 'star').filter((sign) => !open.includes(sign))];
  const isDrawing = isBackground(size, dark, squaresOf(blanks), answer ? [] : squaresOf(open));
  const board: Board = { ...emptyBoard(size), queens, blocked: isDrawing ? [] : dark };
  const shown = blanks.filter(({ text }) => text);
  const notes: Note[] = [];
  if (isDrawing) notes.push({ kind: 'dark-background' });
  else if (shown.length > 1) notes.push({ kind: 'read-as-empty', symbols: textsOf(shown) });
  if (open.length === 0) return { board, kind: 'grid', used: {}, notes };

  const squares = squaresOf(open);
  const rows = new Set(squares.map((square) => rowOf(size, square))).size;
  const areQueens =
    answer ||
    (queens.length === 0 && rows === squares.length && (rows === size || withMark('x').length === 0));
  const x = options.x ?? (areQueens ? 'queen' : 'blocked');
  board[FIELD_OF[x]] = [...board[FIELD_OF[x]], ...squares];
  const reading: Reading = { board, kind: 'grid', used: { x }, notes };
  if (options.x) return reading;
  const symbols = textsOf(open);
  if (!areQueens && queens.length === 0)
    return { ...reading, question: { kind: 'symbols', option: 'x', symbols } };
  return {
    ...reading,
    notes: [{ kind: areQueens ? 'read-as-queens' : 'read-as-blocked', symbols }, ...notes],
  };
}

function readRegions(rows: readonly string[][], signs: Sign[], options: ReadOptions): Read {
  const size = rows.length;
  const bracketed = !options.from && signs.find(({ text }) => /^\[[^\]]+$|^[^[]+\]$/.test(text));
  if (bracketed) return fail({ kind: 'bad-brackets' });
  const isOverlay = ({ text, squares, mark }: Sign): boolean =>
    (signs.length > size || (mark !== undefined && !/\d/.test(text))) &&
    (isPlacement(size, squares) ||
      (/^[#*@♛♕★👑]+$/u.test(text) && squares.length > 1 && areApart(size, squares)));
  const overlay = !options.from && signs.find(isOverlay);
  if (overlay) {
    const question = { kind: 'hidden-regions', option: 'from', symbol: excerpt(overlay.text) } as const;
    const board = { ...emptyBoard(size), queens: overlay.squares };
    return ok([{ board, kind: 'grid', used: {}, question }]);
  }
  // A star, brackets or a case of letter that makes no other region may mark the answer.
  const plain = (text: string): string => text.replace(/^\((\w+)\)$|^\*(\w+)\*?$|^(\w+)\*$/, '$1$2$3');
  const marked = squaresOf(
    signs.filter(({ text }) => signs.length > size && text !== plain(text).toUpperCase()),
  );
  const queens = [marked, without(range(size * size), marked)].find((squares) => isPlacement(size, squares));
  const board = readRegionRows(queens ? rows.map((row) => row.map(plain)) : rows);
  if (!board.ok) return board;
  board.value.queens = queens ?? [];
  const colours = [...new Set(rows.flat())].flatMap((label) => EMOJI_COLOURS.get(label) ?? []);
  return ok([{ board: board.value, kind: 'regions', used: {}, ...(colours.length === size && { colours }) }]);
}

/** A square table of queens and blanks, or of region labels. Each symbol gets a meaning, a question or a refusal. */
export function readGrid(rows: readonly string[][], options: ReadOptions): Read {
  const problem = shapeProblem(rows);
  const size = rows.length;
  const failure = problem ? fail(problem) : sizeFailure(size, LIMITS.gridSize);
  if (failure) return failure;
  const signs = signsIn(rows.flat());
  if (!mayBe(options, 'matrix', 'grid', 'glyphs', 'csv', 'tsv')) return readRegions(rows, signs, options);

  const special = readFramed(rows, signs, options) ?? readNumbered(size, signs, options);
  if (special) return ok([special]);
  const marked = withMarksSettled(size, signs, options);
  const strays = marked.filter(({ mark }) => !mark);
  if (strays.length === 0) return ok([readMarks(size, marked, options)]);

  const regions = readRegions(rows, signs, options);
  const blanks = signs.filter(({ mark }) => mark === 'empty');
  const isMostlyBlank = 2 * squaresOf(blanks).length > size * size;
  // Blanks such as dots, or a lone odd symbol, mean a grid with a mistake in it and not regions.
  const isFlawed =
    isMostlyBlank &&
    (!regions.ok || blanks.some(({ text }) => /^[-._·]?$/.test(text)) || squaresOf(strays).length === 1);
  if (!isFlawed && mayBe(options, 'csv', 'tsv')) return regions;
  const stray = strays.reduce((a, b) => (b.squares[0] < a.squares[0] ? b : a));
  return fail({ kind: 'unknown-symbol', ...cellAt(size, stray.squares[0], stray.text) });
}
