import type { Square } from '../board/square';
import type { Move } from '../game/move';
import type { Hint } from '../hints/hint';
import { without } from '../util/lists';
import type { Exercise } from './exercise';
import type { Objection } from './objection';

/** What the player is told about a square that does not finish the exercise. */
export type ExerciseReply =
  Objection | { kind: 'marked' | 'other-step'; square: Square } | { kind: 'more'; left: number };

/** How far a player has come with an exercise. */
export interface ExerciseProgress {
  /** The step that the player is taking, once a square of it is found. */
  answer: Hint | null;
  found: Square[];
  /** The square that the reply objects to. */
  wrong: Square | null;
  reply: ExerciseReply | null;
  isDone: boolean;
  /** Whether it has gone without a wrong square, and without help. */
  isClean: boolean;
}

export const UNTRIED: ExerciseProgress = {
  answer: null,
  found: [],
  wrong: null,
  reply: null,
  isDone: false,
  isClean: true,
};

/** A lesson asks for all of the model answer. A drill asks for one square of any answer. */
export type Demand = 'whole' | 'any';

export function completed(progress: ExerciseProgress, answer: Hint): ExerciseProgress {
  return { ...progress, answer, found: answer.squares, wrong: null, reply: null, isDone: true };
}

/** Judges a move. Whichever way a square is marked, it counts as pointing at it. */
export function judged(
  exercise: Exercise,
  demand: Demand,
  before: ExerciseProgress,
  move: Move,
): ExerciseProgress {
  const { answers, objections } = exercise;
  const pointed = [move.place, move.cross, move.lift, move.uncross].flatMap((squares) => squares ?? []);
  if (before.isDone || pointed.length === 0) return before;
  const answerFor = (square: Square): Hint | undefined =>
    answers.find(({ squares }) => squares.includes(square));
  const fresh = without(pointed, before.found);
  const wrong = fresh.find((square) => square in objections);
  const right = fresh.find(answerFor);
  if (wrong !== undefined) return { ...before, wrong, reply: objections[wrong], isClean: false };
  if (right === undefined) return { ...before, wrong: null, reply: { kind: 'marked', square: pointed[0] } };
  if (demand === 'any') return completed(before, answerFor(right)!);

  const [answer] = answers;
  const found = answer.squares.filter((square) => [...before.found, ...fresh].includes(square));
  const left = answer.squares.length - found.length;
  if (left === 0) return completed(before, answer);
  const reply: ExerciseReply =
    found.length > before.found.length ? { kind: 'more', left } : { kind: 'other-step', square: right };
  return { ...before, answer, found, wrong: null, reply };
}
