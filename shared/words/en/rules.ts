import type { RuleName } from '../../board/puzzle';
import type { Shape } from '../../board/rules';
import { capitalised, spelled } from '../../util/words';

interface RuleWords {
  title: string;
  /** On the card that offers it. */
  summary(stars: number): string;
  goal(shape: Shape): string;
  /** Under a picture of a board, where the drawing does not show the rule. */
  caption?: string;
}

export const rules: Record<RuleName, RuleWords> = {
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
    caption: 'Each queen also attacks like a knight',
  },
  torus: {
    title: 'Torus',
    summary: () => 'Diagonals wrap round the edges of the board.',
    goal: ({ size }) =>
      `Place ${spelled(size, 'queen')} so that no two share a row, a column or a diagonal. Diagonals wrap round the edges.`,
    caption: 'Diagonals wrap round the edges of the board',
  },
};
