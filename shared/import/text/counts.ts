import { isSolved } from '../../board/conflicts';
import { ok } from '../../util/result';
import { isFull, withSkipped, type Read, type ReadOptions } from './reading';

type ReadLines = (lines: string[], options: ReadOptions) => Read;

/** A line of a list that has one entry to a line, or one bare pair. */
const ENTRY = /^\s*(?:(\d{1,8})(?:[ ,\t]+(\d{1,8}))?|none|null)\s*$/i;

/**
 * Where each line holds one entry, a count above them or a result below them looks like one more.
 * "N M" above M pairs is their heading. A line without which the rest is a solution is a question.
 */
export function readAroundCounts(lines: string[], options: ReadOptions, read: ReadLines): Read {
  const whole = read(lines, options);
  const [, first, count] = ENTRY.exec(lines[0]) ?? [];
  const at = Number(count ?? first) === lines.length - 1 ? 0 : lines.length - 1;
  const size = count ? Number(first) : lines.length - 1;
  const isSuspect = first && size > 3 && (count ? at === 0 : ENTRY.test(lines[at]));
  if (!isSuspect || lines.length < 2 || (options.size ?? size) !== size) return whole;
  const rest = read(lines.toSpliced(at, 1), { ...options, size });
  if (!rest.ok) return whole;

  const [part] = rest.value;
  const all = whole.ok ? whole.value[0] : undefined;
  if (count && part.used.size && !(all && isFull(all.board)))
    return ok([{ ...part, notes: [{ kind: 'heading-line' }] }]);
  if (all?.kind !== part.kind || all.board.size === size || !isSolved(part.board)) return whole;
  if (options.size) return ok(withSkipped([part], [lines[at]]));
  const stray = { kind: 'stray-line', line: lines[at].trim(), size } as const;
  if (!count && isSolved(all.board)) return ok([{ ...all, notes: [stray] }]);
  return ok([{ ...all, question: { ...stray, option: 'size', choices: [size, all.board.size] } }]);
}
