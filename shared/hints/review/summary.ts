import type { HelpKind } from '../../game/game';
import { TECHNIQUES, type Technique } from '../../puzzles/levels';
import type { JudgedMove, Review } from './review';
import { VERDICT_OF, type QueenVerdict } from './verdicts';

export type Headline = { kind: 'errors'; count: number } | { kind: 'mixed' | 'sound' | 'deduced' };

export function verdictOf({ finding }: JudgedMove): QueenVerdict {
  return VERDICT_OF[finding];
}

export function isError(move: JudgedMove): boolean {
  return ['guess', 'mistake'].includes(verdictOf(move));
}

export function hardestTechnique({ steps }: JudgedMove): Technique | undefined {
  return TECHNIQUES.findLast((technique) => steps.some(({ hint }) => hint.technique === technique));
}

/** Praise is for a game that had no help, and whose every queen was judged. */
export function headlineOf({ judgedMoves, skipped }: Review, help: HelpKind): Headline {
  const count = judgedMoves.filter(isError).length;
  if (count > 0) return { kind: 'errors', count };
  const verdicts = judgedMoves.map(verdictOf);
  if (help !== 'none' || skipped > 0 || verdicts.includes('unjudged')) return { kind: 'mixed' };
  return { kind: verdicts.includes('choice') ? 'sound' : 'deduced' };
}
