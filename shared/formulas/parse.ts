import { LIMITS } from '../util/limits';
import * as grammar from './grammar.peggy';
import { FormulaError, type Expected, type ReadingFault } from './mistake';
import { NAMES, ROLES, type Node, type NodeOf, type Role, type Span } from './syntax';
import { tokensOf } from './tokens';

const PARTS = ['value', 'operator', 'variable', 'square'] as const;
/** When the parser would take any of these, the first is what the writer most likely left out. */
const LIKELIEST = ['value', ')', ']', '|', 'in', 'with', '.', 'end', 'printall', 'operator'];

function likeliest(expectations: NonNullable<grammar.SyntaxError['expected']>): Expected {
  const all = expectations.map(({ text, description }) => description ?? text!.trim());
  const symbol = LIKELIEST.find((each) => all.includes(each)) ?? all[0];
  const part = PARTS.find((each) => each === symbol);
  return part ? { part } : { symbol };
}

export function unknownName(role: Role, name: string, variables: Iterable<string>): ReadingFault {
  const belongsIn = ROLES.find((other) => NAMES[other].includes(name));
  if (belongsIn) return { kind: 'misplaced-name', text: name, belongsIn };
  return { kind: 'unknown-name', text: name, known: [...NAMES[role], ...variables] };
}

/** Throws a `FormulaError` if the text is not a formula. */
export function parse(role: Role, text: string): Node {
  function refuse(span: Span, fault: ReadingFault): never {
    throw new FormulaError(role, span, fault);
  }
  const { formulaLength, formulaNesting } = LIMITS;
  if (text.length > formulaLength)
    refuse({ from: formulaLength, to: text.length }, { kind: 'too-long', limit: formulaLength });
  const tokens = tokensOf(text);
  if (tokens.length === 0) refuse({ from: 0, to: 0 }, { kind: 'empty' });

  const input = tokens.map((token) => `${token.text} `).join('');
  const spans = tokens.flatMap((token) => new Array<Span>(token.text.length + 1).fill(token));
  const spanOf = ({ start, end }: { start: number; end: number }): Span => ({
    from: spans[start].from,
    to: spans[end - 1].to,
  });
  const [names, variables] = [new Array<NodeOf<'name'>>(), new Set<string>()];
  try {
    // The whole formula is the first level.
    return grammar.parse(input, { spanOf, names, variables, maxDepth: formulaNesting + 1 }) as Node;
  } catch (error) {
    if (!(error instanceof grammar.SyntaxError)) throw error;
    const found = spans.at(error.location.start.offset);
    const span = found ?? { from: text.length, to: text.length };
    if (!error.expected) refuse(span, { kind: 'too-deep', limit: formulaNesting });

    // A mistyped keyword reads as a name, so the parser stumbles only on the token after it.
    const typo = names.find(
      ({ name }) => !NAMES[role].includes(name) && !variables.has(name) && name !== 'val',
    );
    if (typo) refuse(typo, unknownName(role, typo.name, variables));
    if (error.expected.every(({ type }) => type === 'end')) refuse(span, { kind: 'after-the-end' });

    const expected = likeliest(error.expected.filter(({ type }) => type === 'literal' || type === 'other'));
    const { from, to } = found ?? tokens.at(-1)!;
    const quoted = text.slice(from, to);
    if (found && 'part' in expected && expected.part === 'operator' && /^[)\]]$/.test(quoted))
      refuse(span, { kind: 'closes-nothing', text: quoted });
    refuse(span, { kind: found ? 'unexpected' : 'missing-after', text: quoted, expected });
  }
}
