import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { compile } from '@shared/formulas/compile';
import { EXAMPLES } from '@shared/formulas/examples';
import { mistakeIn, readFormula } from '@shared/formulas/formula';
import { FormulaError, underlined } from '@shared/formulas/mistake';
import { readModel } from '@shared/formulas/model';
import { LIMITS } from '@shared/util/limits';
import { range } from '@shared/util/lists';
import { en } from '@shared/words/en';

const STATE = { q: [1, 3, 4, 4], n: 2 };

function testOf(text, printed = []) {
  const print = (value) => printed.push(value);
  const scope = { state: STATE, next: STATE, p: 0, isLeaf: false, printall: false, print, printTrace() {} };
  return compile(readFormula('invariant', text, 4), scope);
}

function valueOf(text, printed = []) {
  const holds = testOf(text, printed);
  for (let answer; ;) if ((answer = holds()) !== undefined) return answer;
}

function mistakeOf(run) {
  try {
    run();
  } catch (error) {
    return error.mistake;
  }
}

describe('spellings', () => {
  const shapeOf = (text) =>
    JSON.stringify(readFormula('transition', text, 4).root, (key, value) =>
      ['from', 'to'].includes(key) ? undefined : value,
    );

  test.each([
    [
      'n = N ⇒ ⊤',
      String.raw`n = N \Rightarrow \top`,
      String.raw`$n=N\implies\top$`,
      'n = N ⟹ True',
      'n = N =⇒ ⊤',
      '`n == N implies true`',
    ],
    ['⊥ ⇔ ¬⊤', String.raw`\[ \bot \iff \neg\top \]`, '⟂ ⟺ !⊤', 'false ⇐⇒ not true'],
    [
      'n ≠ 1 ∧ n ≤ 2 ∨ n ≥ 3',
      String.raw`n \neq 1 \land n \le 2 \lor n \geq 3`,
      'n <> 1 & n =< 2 || n ⩾ 3',
      'n =\u0338 1 /\\ n ≦ 2 \\/ n >= 3',
    ],
    [
      "q'[0] = n' - 1",
      'q’[0] = n′ – 1',
      String.raw`q^{\prime}[0] = n^\prime − 1`,
      '𝑞′[0]\u00a0=\u2009𝑛′\u200b - 1',
      'ｑ＇［０］　＝　ｎ＇－１',
    ],
    [
      '∀i:Num with i < n. abs(q[i] * 2 % 3) > 0',
      String.raw`\forall i\colon\mathit{Num}\ \text{ with } i \lt n.\; \left| q[i] \cdot 2 \bmod 3 \right| > 0`,
      'forall i with i<n. |q[i]×2 mod 3|>0',
    ],
    ['n = N ⇒ print q in ⊥', 'val printall = ⊥;\ninvariant n = N ⇒ print q in printall;'],
    ['n = N ⇒ print q in ⊤', 'val printall: Bool = true; n = N ⇒ print q in printall'],
  ])('%s', (plain, ...others) => {
    for (const other of others) expect(shapeOf(other), other).toBe(shapeOf(plain));
  });

  test.each(['2² = 22', 'n = 1 2', '{n + 1} * 2 = 4', '~ n = 1'])(
    '%s is refused, and not guessed at',
    (text) => expect(mistakeIn('invariant', text, 4)).not.toBeNull(),
  );
});

describe('meaning', () => {
  test.each([
    '1 + 2 * 3 = 7',
    '7 - 2 - 1 = 4',
    '-7 / 2 = -4 ∧ -7 % 2 = 1 ∧ abs(1 − 3) == 2',
    '⊤ ∨ ⊥ ∧ ⊥',
    '¬ n = 3',
    '¬(¬⊥ ∧ ⊥)',
    '⊥ ⇒ ⊥ ⇒ ⊥',
    '¬(⊥ ⇒ ⊤ ⇔ ⊥)',
    'n<=N<=>n>=0=>n!=1',
    '∃i. i = N',
    '¬∃i. i > N',
    '∀i:Num with i < n. q[i] < N ∧ i < 2',
    '∀i, j:Num with i < j ∧ j < n. q[i] < q[j]',
    '∀i with i < 1. (∃i. i = 3) ∧ i = 0',
    'invariant\u00a0n = 2\r\n;',
    '⊤ ∨ q[9] = 0',
    '¬(⊥ ∧ q[9] = 0)',
    '⊥ ⇒ 1 / 0 = 0',
    'q = q ∧ ¬printall',
    'no queen on a1 and not no queen on b1',
    'forall index. exists note. note = index',
  ])('%s', (text) => expect(valueOf(text)).toBe(true));

  test('print has the value of its body', () => {
    const printed = [];
    expect(valueOf('print q in print n + 1 in print ∃i. i = n in ⊥', printed)).toBe(false);
    expect(printed).toEqual([STATE.q, 3, true]);
  });

  test('nested quantifiers pause, and go on to the right answer', () => {
    const holds = testOf('∃a, b, c, d, e, f, g. a + b + c + d + e + f + g = 7 * N');
    const answers = range(100).map(() => holds());
    expect(answers.indexOf(true)).toBeGreaterThan(10);
    expect(answers).not.toContain(false);
  });

  test('every example can be read', () => {
    for (const model of Object.values(EXAMPLES).flatMap(Object.values))
      expect(() => readModel(model, 8)).not.toThrow();
  });
});

describe('mistakes', () => {
  test.each([
    ['', '', { kind: 'empty' }],
    ['n < ', '', { kind: 'missing-after', text: '<', expected: { part: 'value' } }],
    ['n < < 3', '<', { kind: 'unexpected', expected: { part: 'value' } }],
    ['n 3', '3', { expected: { part: 'operator' } }],
    ['(n < 3', '', { kind: 'missing-after', text: '3', expected: { symbol: ')' } }],
    ['n < 3; N', 'N', { kind: 'after-the-end' }],
    ['n < 3)', ')', { kind: 'closes-nothing' }],
    ['q[0 = 1', '', { expected: { symbol: ']' } }],
    ['∀i with i < n q[i] = 0', 'q', { expected: { symbol: '.' } }],
    ['∀i:Int. ⊤', 'Int', { expected: { symbol: 'Num' } }],
    ['∀. ⊤', '.', { expected: { part: 'variable' } }],
    ['print q', '', { expected: { symbol: 'in' } }],
    ['val printall = ⊥;', '', { kind: 'missing-after', expected: { part: 'value' } }],
    ['n < 😀', '😀', { expected: { part: 'value' } }],
    ['m < 3', 'm', { kind: 'unknown-name', known: ['N', 'n', 'q'] }],
    ['constructor = 1', 'constructor', { kind: 'unknown-name' }],
    ['(∃i. ⊤) ∧ i = 0', 'i', { kind: 'unknown-name' }],
    ['p < N', 'p', { belongsIn: 'admissible' }],
    ["q'[0] = 1", "q'", { belongsIn: 'transition' }],
    ['⊤ ∧ n + 1', 'n + 1', { found: 'number', wanted: 'truth' }],
    [String.raw`$1 + \top > 0$`, String.raw`\top`, { found: 'truth', wanted: 'number' }],
    ['q > 1', 'q', { found: 'list', wanted: 'number' }],
    ['n[0] = 1', 'n', { wanted: 'list' }],
    ['0 < n < N', '0 < n < N', { kind: 'compares-truths' }],
    ['no queen on j9', 'no queen on j9', { kind: 'off-board', size: 8 }],
  ])('%j is marked at %j', (text, marked, fact) => {
    const mistake = mistakeIn('invariant', text, 8);
    expect([text.slice(mistake.from, mistake.to), mistake]).toMatchObject([marked, fact]);
  });

  test.each([
    ['invarient n < N', 'invarient'],
    ['forAll i. q[i] < N', 'forAll'],
    ['n = N => prnt q in true', 'prnt'],
    ['n = N => print q ni true', 'ni'],
    ['nto n = 3', 'nto'],
    ['n < 3 adn n > 0', 'adn'],
    ['abz(n) = 1', 'abz'],
    ['∀i wiht i < n. q[i] < N', 'wiht'],
    ['no ded end', 'ded'],
    ['no dead ned', 'ned'],
    ['no queen in d4', 'in'],
    ['val printal = ⊥; ⊤', 'printal'],
    [String.raw`n = N \Rigtharrow \top`, String.raw`\Rigtharrow`],
  ])('the typo in %j is %j', (text, typo) => {
    const { from, to } = mistakeIn('invariant', text, 8);
    expect(text.slice(from, to)).toBe(typo);
  });

  test.each([
    ['q[n + 2] = 0', { kind: 'bad-index', index: 4, state: STATE }],
    ['q[-1] = 0', { kind: 'bad-index', index: -1 }],
    ['1 % (n - 2) = 0', { kind: 'divides-by-zero' }],
    ['99999999 * 999999999 > 0', { kind: 'overflow' }],
  ])('%s fails in the run', (text, fact) => expect(mistakeOf(() => valueOf(text))).toMatchObject(fact));

  test.each([
    ['n < ', 'A value is missing after "<".'],
    ['q > 1', '"q" is a list of columns, but a number is needed here. Pick one row, as in q[0].'],
    ['q[n + 2] = 0', 'The index 4 is outside q[0] … q[3], in the state [q:[1,3,4,4],n:2].'],
  ])('%j is worded', (text, sentence) =>
    expect(en.formulas.mistake(mistakeOf(() => valueOf(text)))).toBe(sentence),
  );

  test('a terminal gets carets under the place', () => {
    const text = 'n < N ∧\nrow = 1';
    expect(underlined(text, mistakeIn('admissible', text, 8))).toBe('  n < N ∧ row = 1\n          ^^^');
  });

  test('length and nesting are taken up to their limits, and no further', () => {
    const nested = (depth) => `${'('.repeat(depth)}⊤${')'.repeat(depth)}`;
    const long = (piece, end) => piece.repeat((LIMITS.formulaLength - end.length) / piece.length) + end;
    for (const text of [
      nested(LIMITS.formulaNesting),
      long('¬¬', '⊤'),
      long('⊤⇔', '⊤'),
      long('1+', '1>0'),
      long('--', '1>0'),
    ])
      expect(valueOf(text)).toBe(true);
    for (const text of [nested(LIMITS.formulaNesting + 1), long('(', ''), long('q[', ''), long('∀i.', '')])
      expect(mistakeIn('invariant', text, 4)).toMatchObject({ kind: 'too-deep', limit: 32 });
    expect(mistakeIn('invariant', `${long(' ', '⊤')} `, 4)).toMatchObject({ kind: 'too-long', limit: 2_000 });
  });
});

describe('fuzzing', () => {
  const TOKENS =
    "N n q p i q' 0 7 ( ) [ ] + - * / % = ≠ < <= => <=> ¬ ∧ ∨ ⊤ ⊥ ∀i. ∃ :Num with . , ; print printtrace in abs invariant no queen on a1 val printall | $ \\top \\text{ }".split(
      ' ',
    );

  test('any text gives a value, or a mistake that lies within it', () => {
    const soup = fc.array(fc.constantFrom(...TOKENS), { maxLength: 12 }).map((tokens) => tokens.join(' '));
    const damaged = fc
      .tuple(formulas, fc.nat(), fc.nat(3), fc.constantFrom('', ...TOKENS))
      .map(
        ([{ text }, at, cut, token]) =>
          text.slice(0, at % text.length) + token + text.slice((at % text.length) + cut),
      );
    const texts = fc.array(fc.oneof(soup, damaged, fc.string({ unit: 'binary' })), {
      minLength: 6,
      maxLength: 6,
    });
    fc.assert(
      fc.property(texts, (some) => {
        for (const text of some) {
          try {
            valueOf(text);
          } catch (error) {
            if (!(error instanceof FormulaError)) throw error;
            const { from, to } = error.mistake;
            expect(0 <= from && from <= to && to <= text.length).toBe(true);
            expect(en.formulas.mistake(error.mistake)).not.toMatch(/undefined|Expected/);
          }
        }
      }),
    );
  });

  // Each formula is made together with its meaning, in either spelling, and with only the brackets that it needs.
  const atom = (text, value) => ({ text, value, binding: 9 });
  const within = ({ text, binding }, least) => (binding < least ? `(${text})` : text);
  const joined = (left, right, ...operators) =>
    fc
      .tuple(left, right, fc.constantFrom(...operators), fc.nat())
      .map(([a, b, [spellings, binding, apply], pick]) => {
        const leansRight = spellings[0] === '⇒';
        const operator = spellings[pick % spellings.length];
        const text = `${within(a, binding + Number(leansRight))} ${operator} ${within(b, binding + Number(!leansRight))}`;
        return { text, binding, value: (i) => apply(a.value(i), b.value(i)) };
      });
  const { truth } = fc.letrec((tie) => ({
    number: fc.oneof(
      { maxDepth: 2 },
      fc.constantFrom(
        atom('2', () => 2),
        atom('n', () => 2),
        atom('N', () => 4),
        atom('i', (i) => i),
        atom('q[i % N]', (i) => STATE.q[i % 4]),
      ),
      joined(
        tie('number'),
        tie('number'),
        [['+'], 7, (a, b) => a + b],
        [['-'], 7, (a, b) => a - b],
        [['*'], 8, (a, b) => a * b],
      ),
    ),
    truth: fc.oneof(
      { maxDepth: 4 },
      joined(
        tie('number'),
        tie('number'),
        [['=', '=='], 6, (a, b) => a === b],
        [['≠', '!='], 6, (a, b) => a !== b],
        [['<'], 6, (a, b) => a < b],
        [['>'], 6, (a, b) => a > b],
        [['≤', '<='], 6, (a, b) => a <= b],
        [['≥', '>='], 6, (a, b) => a >= b],
      ),
      joined(
        tie('truth'),
        tie('truth'),
        [['∧', 'and'], 4, (a, b) => a && b],
        [['∨', 'or'], 3, (a, b) => a || b],
        [['⇒', '=>'], 2, (a, b) => !a || b],
        [['⇔', '<=>'], 1, (a, b) => a === b],
      ),
      tie('truth').map((a) => ({ text: `not ${within(a, 5)}`, binding: 5, value: (i) => !a.value(i) })),
      fc
        .tuple(fc.constantFrom(['∀', 'every'], ['exists', 'some']), tie('truth'), tie('truth'))
        .map(([[sign, method], condition, body]) => ({
          text: `${sign} i with ${condition.text}. ${body.text}`,
          binding: 0,
          value: () => range(5).filter(condition.value)[method](body.value),
        })),
    ),
  }));
  const formulas = truth.map(({ text, value }) => ({ text: `∃i with i = 1. ${text}`, expected: value(1) }));

  test('a sound formula means what it says', () => {
    fc.assert(
      fc.property(formulas, ({ text, expected }) => {
        expect(valueOf(text), text).toBe(expected);
      }),
    );
  });
});
