import { decodeText } from '../../formats/decode';
import { LIMITS } from '../../util/limits';
import { fail, ok, type Result } from '../../util/result';
import type { ReadProblem } from '../facts';

/** Whether a global pattern matches more often than this. It makes no strings, which a huge text has no room for. */
export function exceeds(text: string, pattern: RegExp, limit: number): boolean {
  let count = 0;
  pattern.lastIndex = 0;
  while (text.length > limit && count <= limit && pattern.test(text)) count++;
  return count > limit;
}

/** Windows-1252's symbols all decode to U+FFFD: a minus before 1, a no-break space after every entry, or a mark. */
function withPlainCharacters(text: string): string {
  return text
    .replace(/\r\n?|[\v\f\x85\u2028\u2029]/g, '\n')
    .replace(/[\u200b\u200c\u200e\u200f\u2060\ufeff\u00ad]|\ufe0e|\ufe0f/g, '')
    .replace(/[^\S\n\t ]/g, ' ')
    .replace(/[\uff01-\uff5e]/g, (wide) => wide.normalize('NFKC'))
    .replace(/[“”„]/g, '"')
    .replace(/[‘’]/g, "'")
    .replace(/[−–—‐‑]|(?<=[ [(])\ufffd(?=1[,\])])/g, '-')
    .replace(/^(?:[^\ufffd\s,;]{1,9}[,;]?\ufffd){3,999}[^\ufffd\n]{1,9}$/gm, (line) =>
      line.replaceAll('\ufffd', ' '),
    );
}

/** The text with plain line ends, spaces, quotes and dashes, and with whole numbers in place of NumPy's 1.0e+00. */
export function cleanText(input: Uint8Array | string): Result<string, ReadProblem> {
  if (input.length > LIMITS.fileBytes) return fail({ kind: 'too-many-bytes' });
  // Old Windows programs end a file with Ctrl+Z, and a terminal's output has codes for its colours.
  // eslint-disable-next-line no-control-regex
  const raw = decodeText(input).replace(/\x1a|\x1b\[[\d;]{0,30}m/g, '');
  const isPlain = !/[^ -~\t\n]/.test(raw);
  if (!isPlain && /[^\P{Cc}\t\n\v\f\r\x80-\x9f]/u.test(raw)) return fail({ kind: 'not-text' });
  if (exceeds(raw, /(?:\r(?!\n)|\n)(?!$)/g, LIMITS.fileLines - 1))
    return fail({ kind: 'too-many-lines', limit: LIMITS.fileLines });
  const text = isPlain ? raw : withPlainCharacters(raw);
  if (!text.trim()) return fail({ kind: 'empty' });
  return ok(text.includes('+0') ? text.replace(/\b\d(?:\.\d{1,20})?e\+0\d\b/gi, (n) => `${+n}`) : text);
}
