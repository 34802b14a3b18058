import { splitCells } from './cells';
import { NAMES_BLOCKED } from './headings';

/** Headings stand within this many lines of the top. */
const HEADING_LINES = 12;

function isFilled(line: string): boolean {
  return /[\p{L}\p{N}]/u.test(line);
}

/** A faulty cell stays one entry, so that it is reported and not taken for a remark. */
function quoted(cell: string): string {
  return /^\d+$/.test(cell) ? cell : JSON.stringify(cell);
}

/**
 * Turns a sheet with a row column and a column column, in either order and among any others, into a pair a line.
 * Lines that are no entry of the sheet stay as they are, and a last comment lists the columns that were left out.
 */
export function withPlainSheet(lines: string[]): string[] {
  for (const [at, line] of lines.slice(0, HEADING_LINES).entries()) {
    const [headings] = splitCells([line.slice(0, 200)]);
    const places = [/^(?:rows?|r|y)$/i, /^(?:col|columns?|c|x)$/i].map((name) =>
      headings.findIndex((heading) => name.test(heading)),
    );
    // Single letters are headings only when they are all there is: otherwise they may be regions.
    if (places.includes(-1) || (headings.length > 2 && headings[places[0]].length === 1)) continue;
    const rest = lines.slice(at + 1).filter(isFilled);
    const isEntry = (each: string): boolean =>
      /(?:^|[\s,;|"])-?\d+(?:\.0*)?"? *(?:$|[,;\t|]| \d)/.test(each) &&
      !/^\W*(?:total|sum)\b|^[^,;\t|]*[a-z][^,;\t|\d]*\d+\s*$/i.test(each);
    const cells = splitCells([line, ...rest.filter(isEntry)]).slice(1);
    // pandas and R print an index with no heading above it.
    const shift = Number(cells.every((row) => row.length === headings.length + 1 && row.at(-1) !== ''));
    const pairs = cells.map((row) => places.map((place) => row[place + shift] ?? ''));
    if (!pairs.some(([row]) => /^\d/.test(row))) continue;
    const boardPlace = headings.findIndex((heading) => /^(?:solution|board|puzzle)/i.test(heading));
    const boardOf = (row: number): string | undefined =>
      boardPlace < 0 ? undefined : cells[row]?.[boardPlace + shift];
    const others = headings.filter((heading, place) => heading && !places.includes(place));
    return [
      ...lines.slice(0, at).filter(isFilled),
      ...pairs.flatMap((pair, row) => [
        ...(boardOf(row) === boardOf(row - 1) ? [] : [`Board ${boardOf(row)}:`]),
        `${NAMES_BLOCKED.test(cells[row].join()) ? 'blocked' : ''}(${pair.map(quoted).join(', ')})`,
      ]),
      ...rest.filter((each) => !isEntry(each)),
      others.length > 0 ? `# ${others.join(', ')}` : '',
    ];
  }
  return lines;
}
