import { emptyBoard } from '../../board/puzzle';
import { rowOf, type Square } from '../../board/square';
import { isBackground, isChequer, isPlacement, markOf, type Mark } from '../../formats/grid';
import { cellAt, excerpt, sizeFailure } from '../../formats/reading';
import { EMOJI_COLOURS, readRegionRows, shapeProblem } from '../../formats/regions';
import { LIMITS } from '../../util/limits';
import { ascending, range, without } from '../../util/lists';
import { fail, ok } from '../../util/result';
import type { Note } from '../facts';
import { areApart, FIELD_OF, isFull, mayBe, type Read, type ReadOptions, type Reading } from './reading';

/** A symbol of a grid, where it stands, and what it means. An X or a star may be a queen, or something else. */
type Sign = { text: string; squares: Square[]; mark?: Mark };

const squaresOf = (signs: Sign[]): Square[] =>
  signs.length === 1 ? signs[0].squares : signs.flatMap(({ squares }) => squares).sort(ascending);
const textsOf = (signs: Sign[]): string[] => signs.map(({ text }) => excerpt(text));
const isOne = ({ text }: Sign): boolean => /^(?:1(?:\.0*)?|true)$/i.test(text);

/** The way that a symbol lies counts for more than its usual meaning, unless another says "queen". */
function markByPlace(size: number, sign: Sign, signs: Sign[], { from }: ReadOptions): Mark | undefined {
  const [{ text, squares }, [ground, next = ground]] = [sign, signs];
  const isTwoTone = size > 3 && signs.length === 2;
  // A few 0s among 1s are the marked squares.
  if (!from && isTwoTone && isOne(ground) && next.mark === 'empty' && 3 * next.squares.length < size ** 2)
    return sign === ground ? 'empty' : isPlacement(size, squares) ? 'star' : 'x';
  // Beside a Q, a 1 is no queen. Beside another blank, a Windows-1252 symbol is no dot or dash.
  const queens = signs.slice(0, 9).filter((each) => each.mark === 'queen');
  const isOutranked = isOne(sign)
    ? !queens.every(isOne)
    : text === '\ufffd' && sign !== signs.find((each) => each.mark === 'empty');
  const mark = isOutranked ? 'x' : sign.mark;
  if (signs.length > 3) return mark;
  const liesAlone = isTwoTone && areApart(size, next.squares);
  if (sign === ground) return mark ?? (liesAlone || isPlacement(size, next.squares) ? 'empty' : undefined);
  if (queens.length > 0) return mark;
  if (isPlacement(size, squares)) return 'star';
  if (!mark) return text.length <= 2 && liesAlone ? 'x' : undefined;
  if (ground.mark !== 'empty') return mark;
  if (mark === 'blocked') return text !== '#' && areApart(size, squares) ? 'x' : mark;
  if (mark !== 'empty' || text === '' || isChequer(size, squares, ground.squares)) return mark;
  return areApart(size, squares) ? 'star' : 'x';
}

function readMarks(size: number, signs: Sign[], options: ReadOptions): Reading {
  const marked = (...marks: Mark[]): Sign[] => signs.filter(({ mark }) => mark && marks.includes(mark));
  const [queens, empty, dark] = [marked('queen'), marked('empty'), marked('blocked')].map(squaresOf);
  const answer = queens.length === 0 && marked('star').find(({ squares }) => isPlacement(size, squares));
  // Beside an answer, or as the only blank or every other as in "x x Q x", an X is an empty square.
  const isBlank = empty.length === 0 || isChequer(size, squaresOf(marked('x', 'star')), empty);
  const open = answer ? [answer] : isBlank && !options.x && queens.length > 0 ? [] : marked('x', 'star');
  const blanks = without(marked('empty', 'x', 'star'), open);
  const [squares, symbols] = [squaresOf(open), textsOf(open)];
  const isDrawing = isBackground(size, dark, squaresOf(blanks), answer ? [] : squares);
  const board = { ...emptyBoard(size), queens, blocked: isDrawing ? [] : dark };
  const shown = textsOf([...blanks, ...(isDrawing ? marked('blocked') : [])]).filter(Boolean);
  const notes: Note[] = isDrawing || shown.length > 1 ? [{ kind: 'read-as-empty', symbols: shown }] : [];
  if (open.length === 0) return { board, kind: 'grid', used: {}, notes };

  const rows = new Set(squares.map((square) => rowOf(size, square))).size;
  const isOneToARow = rows === squares.length && (rows === size || marked('x').length === 0);
  const guess = queens.length > 0 ? 'blocked' : answer || isOneToARow ? 'queen' : undefined;
  const x = options.x ?? guess ?? 'blocked';
  board[FIELD_OF[x]] = [...board[FIELD_OF[x]], ...squares];
  if (guess && !options.x)
    notes.unshift({ kind: x === 'queen' ? 'read-as-queens' : 'read-as-blocked', symbols });
  const question = (options.x ?? guess) ? undefined : ({ kind: 'symbols', option: 'x', symbols } as const);
  return { board, kind: 'grid', used: { x }, notes, question };
}

function readRegions(rows: string[][], signs: Sign[], { from }: ReadOptions): Read {
  const size = rows.length;
  if (!from && signs.some(({ text }) => /^\[[^\]]+$|^[^[]+\]$/.test(text)))
    return fail({ kind: 'bad-brackets' });
  const isOverlay = ({ text, squares, mark }: Sign): boolean =>
    (signs.length > size || (!!mark && !/\d/.test(text))) &&
    (isPlacement(size, squares) ||
      (/^[#*@♛♕★👑]+$/u.test(text) && squares.length > 1 && areApart(size, squares)));
  const overlay = !from && signs.find(isOverlay);
  if (overlay) {
    const question = { kind: 'hidden-regions', option: 'from', symbol: excerpt(overlay.text) } as const;
    return ok([
      { board: { ...emptyBoard(size), queens: overlay.squares }, kind: 'grid', used: {}, question },
    ]);
  }
  // A star, brackets or a case of letter that makes no other region may mark the answer.
  const plain = (text: string): string => text.replace(/^\((\w+)\)$|^\*(\w+)\*?$|^(\w+)\*$/, '$1$2$3');
  const odd = squaresOf(
    signs.filter(({ text }) => signs.length > size && text !== plain(text).toUpperCase()),
  );
  const queens = [odd, without(range(size * size), odd)].find((squares) => isPlacement(size, squares)) ?? [];
  const read = readRegionRows(queens.length > 0 ? rows.map((row) => row.map(plain)) : rows);
  if (!read.ok) return read;
  const colours = [...new Set(rows.flat())].flatMap((label) => EMOJI_COLOURS.get(label) ?? []);
  const board = { ...read.value, queens };
  return ok([{ board, kind: 'regions', used: {}, ...(colours.length === size && { colours }) }]);
}

/** A square table of queens and blanks, or of region labels. Each symbol gets a meaning, a question or a refusal. */
export function readGrid(rows: string[][], options: ReadOptions): Read {
  const [size, problem] = [rows.length, shapeProblem(rows)];
  const failure = problem ? fail(problem) : sizeFailure(size, LIMITS.gridSize);
  if (failure) return failure;
  const cells = rows.flat();
  const byText = new Map<string, Sign>();
  for (const [square, text] of cells.entries())
    if (!byText.get(text)?.squares.push(square))
      byText.set(text, { text, squares: [square], mark: markOf(text) });
  const signs = [...byText.values()].sort((a, b) => b.squares.length - a.squares.length);
  if (!mayBe(options, 'matrix', 'grid', 'glyphs', 'csv', 'tsv')) return readRegions(rows, signs, options);

  // A ring of one symbol around a full board is its frame.
  const frame = size > 5 && signs.find(({ squares }) => squares[0] === 0 && squares.length === 4 * size - 4);
  const inner = frame ? rows.slice(1, -1).map((row) => row.slice(1, -1)) : [];
  const framed = frame && !inner.flat().includes(frame.text) && readGrid(inner, options);
  if (framed && framed.ok && isFull(framed.value[0].board)) return framed;

  // Queens may each have a number of their own. With one for every row but the 0s, they may be regions.
  const [ground, ...rest] = signs;
  const areNumbered = rest.length > 1 && rest.every((each) => /^q?\d+$/i.test(each.text) && !each.squares[1]);
  if (
    areNumbered &&
    size > 3 &&
    areApart(size, squaresOf(rest)) &&
    (ground.mark === 'empty' || ground.text === '-1')
  ) {
    const reading: Reading = {
      board: { ...emptyBoard(size), queens: squaresOf(rest) },
      kind: 'grid',
      used: {},
    };
    return !options.from && ground.text === '0' && signs.length === size
      ? ok([{ ...reading, question: { kind: 'queens-or-regions', option: 'from' } }])
      : ok([{ ...reading, notes: [{ kind: 'numbered-queens' }] }]);
  }

  const marked = signs.map((sign) => ({ ...sign, mark: markByPlace(size, sign, signs, options) }));
  const strays = squaresOf(marked.filter(({ mark }) => !mark));
  if (strays.length === 0) return ok([readMarks(size, marked, options)]);
  const regions = readRegions(rows, signs, options);
  // Blanks such as dots, or a lone odd symbol, mean a grid with a mistake in it and not regions.
  const isMostlyBlank = 2 * squaresOf(signs.filter(({ mark }) => mark === 'empty')).length > size * size;
  const isFlawed = isMostlyBlank && (!regions.ok || /^[-._·]?$/.test(ground.text) || strays.length === 1);
  if (!isFlawed && mayBe(options, 'csv', 'tsv')) return regions;
  return fail({ kind: 'unknown-symbol', ...cellAt(size, strays[0], cells[strays[0]]) });
}
