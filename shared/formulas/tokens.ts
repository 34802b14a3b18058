import type { Span } from './syntax';

/** A word, number or symbol, in the one spelling that the grammar knows. */
export interface Token extends Span {
  text: string;
}

/** Each symbol, then its other spellings: plain text, look-alikes, what a PDF gives when copied, and LaTeX. */
const SPELLINGS = String.raw`
  ∀ forall \forall
  ∃ exists \exists
  ¬ not ! \neg \lnot
  ∧ and && & /\ ⋀ \land \wedge
  ∨ or || \/ ⋁ \lor \vee
  ⇒ => ==> -> --> implies → ⟹ ⟶ ⊃ =⇒ −→ \Rightarrow \Longrightarrow \rightarrow \longrightarrow \implies \to
  ⇔ <=> <==> <-> iff ↔ ⟺ ⟷ ≡ ⇐⇒ ←→ \Leftrightarrow \Longleftrightarrow \leftrightarrow \iff \equiv
  ≠ != /= =/= <> ${'=\u0338 \u0338='} \ne \neq \not=
  ≤ <= =< ⩽ ≦ \le \leq \leqslant
  ≥ >= ⩾ ≧ \ge \geq \geqslant
  ⊤ true True TRUE \top
  ⊥ false False FALSE ⟂ \bot \perp
  = ==
  < \lt
  > \gt
  - − – — ‐ ‑
  * × ⋅ · ∗ \times \cdot \ast
  / ÷ \div
  % mod \% \mod \bmod
  | ∣ \vert \lvert \rvert
  : ∶ \colon
  ' ′ ’ ‘ ʹ ʼ ´ \prime ^\prime ^{\prime}`
  .trim()
  .split('\n')
  .map((line) => line.trim().split(' '));

const SYMBOLS = new Map(SPELLINGS.flatMap(([symbol, ...others]) => others.map((other) => [other, symbol])));

export function plainSpelling(symbol: string): string {
  return SPELLINGS.find(([each]) => each === symbol)![1];
}

/** Spaces of any width, the marks round a formula in LaTeX or Markdown, and LaTeX's spacing and sizing. */
const BLANK = /[\s\p{Cf}$`]|\\[\s,:;!\\()[\]]|\\(?:q?quad|left|right|[bB]igg?[lr]?)(?![a-zA-Z])/u;
/** The start of \text{…} and its like, which only choose a font. */
const FONT = /\\(?:text|math|operatorname|mbox)[a-z]*\{/;
const SIGNS = [...SYMBOLS.keys()]
  .filter((spelling) => !/^\\?[a-z]+$/i.test(spelling))
  .sort((a, b) => b.length - a.length)
  .map((sign) => sign.replace(/[\\^{}|*]/g, '\\$&'));
const WORD = /\\[a-zA-Z]+|\p{Nd}+|[\p{Lu}\p{Ll}_][\p{Lu}\p{Ll}\p{Nd}_]*/u;
const PIECE = new RegExp(`(${BLANK.source})|(${FONT.source})|${SIGNS.join('|')}|${WORD.source}|.`, 'gu');

export function tokensOf(formula: string): Token[] {
  // Japanese keyboards type full-width signs. Their plain forms are as long, so no offset moves.
  const plain = formula.replace(/[！-～]/g, (sign) => sign.normalize('NFKC'));
  const tokens: Token[] = [];
  let openFonts = 0;
  for (const { 0: piece, 1: blank, 2: font, index } of plain.matchAll(PIECE)) {
    if (font) openFonts++;
    else if (piece === '}' && openFonts > 0) openFonts--;
    else if (!blank) {
      // An equation editor's italic 𝑛 is n.
      const text = piece.replace(/[\u{1d400}-\u{1d7ff}ℎ]/gu, (letter) => letter.normalize('NFKC'));
      tokens.push({ text: SYMBOLS.get(text) ?? text, from: index, to: index + piece.length });
    }
  }
  return tokens;
}
