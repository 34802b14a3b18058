import type { RuleName } from '../../board/puzzle';
import type { QueensRule, Shape } from '../../board/rules';
import { capitalised, dimensions, spelled } from './grammar';

interface RuleWords {
  title: string;
  /** On the card that offers it. */
  summary(stars: number): string;
  goal(shape: Shape): string;
  /** Under a picture of a board, where the drawing does not show the rule. */
  caption?: string;
}

const byRule: Record<RuleName, RuleWords> = {
  classic: {
    title: 'Clues',
    summary: () => 'Given queens and blocked squares leave one way to finish.',
    goal: ({ size }) => `Place ${spelled(size, 'queen')} so that no two share a row, a column or a diagonal.`,
  },
  regions: {
    title: 'Regions',
    summary: (stars) =>
      `${capitalised(spelled(stars, 'queen'))} in each row, column and colour. None may touch.`,
    goal: ({ stars = 1 }) =>
      `Place ${spelled(stars, 'queen')} in each row, each column and each region. No two may touch, not even at a corner.`,
  },
  amazons: {
    title: 'Amazons',
    summary: () => 'Each queen also attacks like a knight.',
    goal: ({ size }) =>
      `Place ${spelled(size, 'queen')} so that no two share a row, a column or a diagonal, or are a knight’s move apart.`,
    caption: 'Each queen also attacks like a knight.',
  },
  torus: {
    title: 'Torus',
    summary: () => 'Diagonals wrap round the edges of the board.',
    goal: ({ size }) =>
      `Place ${spelled(size, 'queen')} so that no two share a row, a column or a diagonal. Diagonals wrap round the edges.`,
    caption: 'Diagonals wrap round the edges of the board.',
  },
};

/** Pólya's proof, with this board's figures. They outgrow a plain number on the largest boards. */
function theorem({ size, divisor }: { size: number; divisor: number }): string {
  const [n, last] = [BigInt(size), BigInt(size - 1)];
  const opening = `Number the rows, the columns and the wrapped diagonals from 0 to ${last}: a solution uses each once.`;
  if (divisor === 2) {
    const sum = (n * last) / 2n;
    return `${opening} A queen’s diagonal is its row plus its column, give or take ${n}. Add up all the queens, and ${sum} + ${sum} must be ${sum}, give or take a multiple of ${n}. It is not, here or at any even size.`;
  }
  const squares = (n * last * (n + last)) / 6n;
  return `${opening} A queen’s diagonals are its row plus and minus its column, give or take ${n}. Add up their squares, and 4 × ${squares} must be 2 × ${squares}, give or take a multiple of ${n}. It is not, here or at any size that 3 divides.`;
}

const names: Record<QueensRule, string> = { classic: 'Classic', torus: 'Torus', amazons: 'Amazons' };

export const rules = {
  ...byRule,
  label: 'Rule',
  names,
  theorem,
  playNearest: (size: number): string => `Play ${dimensions(size)}`,
};
