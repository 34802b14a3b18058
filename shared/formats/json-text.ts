import { LIMITS } from '../util/limits';
import { fail, ok } from '../util/result';
import type { Parsed } from './problems';

/** Looks before any parser does, so that a tower of brackets costs neither stack nor memory. */
function nestsTooDeep(text: string): boolean {
  let depth = 0;
  let isInString = false;
  for (let at = 0; at < text.length; at++) {
    const character = text[at];
    if (character === '"') isInString = !isInString;
    else if (isInString) at += Number(character === '\\');
    else if (character === ']' || character === '}') depth = Math.max(0, depth - 1);
    else if ((character === '[' || character === '{') && ++depth > LIMITS.nesting) return true;
  }
  return false;
}

export function parseJson(text: string, reviver?: (key: string, value: unknown) => unknown): Parsed<unknown> {
  if (nestsTooDeep(text)) return fail({ kind: 'too-deep' });
  try {
    return ok(JSON.parse(text, reviver));
  } catch {
    return fail({ kind: 'not-json' });
  }
}
