import { decodeText } from '../../formats/decode';
import { LIMITS } from '../../util/limits';
import { fail, ok, type Result } from '../../util/result';
import type { ReadProblem } from '../facts';

/** Stops just past the limit. On one huge line, `indexOf` is many times faster than a pattern. */
function countLines(text: string): number {
  // A final line end closes the last line, and opens no other.
  let lines = text.endsWith('\n') || text.endsWith('\r') ? 0 : 1;
  for (const end of ['\n', '\r']) {
    for (let at = text.indexOf(end); at >= 0 && lines <= LIMITS.fileLines; at = text.indexOf(end, at + 1))
      lines += Number(end === '\n' || text[at + 1] !== '\n');
  }
  return lines;
}

/** Windows-1252's symbols all decode to U+FFFD: a minus before 1, a no-break space after every entry, or a mark. */
function withPlainCharacters(text: string): string {
  return text
    .replace(/\r\n?|[\v\f\x85\u2028\u2029]/g, '\n')
    .replace(/[\u200b\u200c\u200e\u200f\u2060\ufeff\u00ad]|\ufe0e|\ufe0f/g, '')
    .replace(/[^\S\n\t ]/g, ' ')
    .replace(/[\uff01-\uff5e]/g, (wide) => String.fromCharCode(wide.charCodeAt(0) - 0xfee0))
    .replace(/[“”„]/g, '"')
    .replace(/[‘’]/g, "'")
    .replace(/[−–—‐‑]/g, '-')
    .replace(/(?<=[ [(])\ufffd(?=1[,\])])/g, '-')
    .replace(/^(?:[^\ufffd\s,;]{1,9}[,;]?\ufffd){3,999}[^\ufffd\n]{1,9}$/gm, (line) =>
      line.replaceAll('\ufffd', ' '),
    );
}

/** Spells out whole numbers that NumPy or a spreadsheet wrote in exponent form. */
function withoutExponents(text: string): string {
  if (!text.includes('+0')) return text;
  return text.replace(/\b\d(?:\.\d{1,20})?e\+0\d\b/gi, (number) => String(Number(number)));
}

/**
 * The text with plain line ends, spaces, quotes and dashes.
 * Each step is skipped where it has nothing to do, as the passes over a huge file add up.
 */
export function cleanText(input: Uint8Array | string): Result<string, ReadProblem> {
  if (input.length > LIMITS.fileBytes) return fail({ kind: 'too-many-bytes' });
  // Old Windows programs end a file with Ctrl+Z, and a terminal's output has codes for its colours.
  // eslint-disable-next-line no-control-regex
  const raw = decodeText(input).replace(/\x1a|\x1b\[[\d;]{0,30}m/g, '');
  const isPlain = !/[^ -~\t\n]/.test(raw);
  if (!isPlain && /[^\P{Cc}\t\n\v\f\r\x80-\x9f]/u.test(raw)) return fail({ kind: 'not-text' });
  if (countLines(raw) > LIMITS.fileLines) return fail({ kind: 'too-many-lines', limit: LIMITS.fileLines });
  const body = withoutExponents(isPlain ? raw : withPlainCharacters(raw));
  return body.trim() ? ok(body) : fail({ kind: 'empty' });
}
