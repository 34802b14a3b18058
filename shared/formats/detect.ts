import { emptyBoard } from '../board/puzzle';
import { fail, type Result } from '../result';
import { readBracketed } from './brackets';
import { cleanText } from './decode';
import { readFen } from './fen';
import { looksLikeJson, readJson } from './json';
import { readStates } from './list';
import { oversizeProblem } from './oversize';
import { findBlocks } from './prose';
import { readPuzzlink } from './puzzlink';
import {
  each,
  excerpt,
  one,
  plainReading,
  sizeFailure,
  type ReadContext,
  type Reader,
  type Reading,
  type ReadOptions,
} from './reading';
import { readShareCode } from './share-code';
import { readHeadedPairs, readInlinePairs, readSquareNames } from './squares';
import { readTable } from './table';

/** These know their data wherever it stands, among any other words. */
const SELF_EVIDENT: readonly Reader[] = [readShareCode, readPuzzlink, readStates, readHeadedPairs, readFen];
/** These take a block of lines with the words around it removed. A table is whatever is left. */
const BY_SHAPE: readonly Reader[] = [readSquareNames, readInlinePairs, readBracketed];

function firstReading(
  readers: readonly Reader[],
  lines: string[],
  context: ReadContext,
): Result<Reading[]> | null {
  for (const read of readers) {
    const result = read(lines, context);
    if (result) return result;
  }
  return null;
}

/** A line of tabs alone is an empty row of a spreadsheet. */
function isBlank(line: string): boolean {
  return /^ *$/.test(line);
}

function readBlock(block: string[], context: ReadContext): Result<Reading[]> {
  const lines = block.filter((line) => !isBlank(line));
  const problem = oversizeProblem(lines);
  if (problem) return fail(problem);
  return firstReading(BY_SHAPE, lines, context) ?? readTable(lines, context);
}

/** Blank lines may lie within one board, or between several. */
function readParagraphs(block: string[], context: ReadContext): Result<Reading[]> {
  const whole = readBlock(block, context);
  const paragraphs: string[][] = [[]];
  for (const line of block) {
    if (isBlank(line)) paragraphs.push([]);
    else paragraphs[paragraphs.length - 1].push(line);
  }
  const filled = paragraphs.filter((paragraph) => paragraph.length > 0);
  if (whole.ok || filled.length < 2 || filled.some((paragraph) => paragraph.length < 2)) return whole;
  const several = each(filled, (paragraph) => readBlock(paragraph, context));
  return several.ok ? several : whole;
}

/** The one detector: every board in a text, or the cause and place of a refusal. */
export function readBoards(input: Uint8Array | string, options: ReadOptions = {}): Result<Reading[]> {
  const text = cleanText(input);
  if (!text.ok) return text;
  const lines = text.value.split('\n');
  const isJson = looksLikeJson(text.value);
  if (isJson && !/\{\s*"?q"? ?:/.test(text.value.slice(0, 4096))) return readJson(text.value);
  const evident = firstReading(SELF_EVIDENT, lines, options);
  if (evident) return evident;

  const { blocks, titleSize } = findBlocks(lines);
  if (blocks.length > 0) return each(blocks, (block) => readParagraphs(block, { ...options, titleSize }));
  if (titleSize && lines.filter((line) => line.trim()).length === 1 && text.value.trim().length < 20) {
    return sizeFailure(titleSize) ?? one(plainReading(emptyBoard(titleSize), 'size'));
  }
  return fail(
    `No board was found in "${excerpt(text.value.trim())}". Try a list of columns, a grid, FEN, square names, regions or JSON.`,
  );
}
