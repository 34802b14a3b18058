import { narrowed, type Board } from '../board/puzzle';
import type { Square } from '../board/square';
import { explain } from '../hints/explain';
import type { Hint } from '../hints/hint';
import { climbFrom, easiestDeduction, laddersOf } from '../puzzles/ladder';
import { isDeadEnd, type Deducer, type Deduction } from '../solvers/deduce/deduction';
import { Knowledge } from '../solvers/deduce/knowledge';
import { plainTechniques, type Plain } from '../solvers/deduce/techniques';
import { eachRefuted, essentialSteps } from '../solvers/deduce/what-if';
import type { Work } from '../solvers/work';
import { without } from '../util/lists';
import type { Skill } from './chapters';
import { objectionTo, type Objection } from './objection';
import { ladderUpTo, taughtUpTo } from './syllabus';

/** A position, with what there is to say about each of its free squares. */
export interface Exercise {
  board: Board;
  /** The steps that can be taken here. The first is the model answer, and those of other techniques come last. */
  answers: Hint[];
  /** For each free square that no answer settles, why not. */
  objections: Record<Square, Objection>;
}

/** The what-ifs that end within so many steps, the shortest first. */
function* refutations(knowledge: Knowledge, lower: readonly Deducer[], maxSteps: number): Work<Deduction[]> {
  const found: Deduction[] = [];
  yield* eachRefuted(knowledge, lower, maxSteps, (whatIf) =>
    found.push({ ...whatIf, chain: essentialSteps(knowledge, whatIf) }),
  );
  return found.sort((a, b) => (a.chain?.length ?? 0) - (b.chain?.length ?? 0));
}

function everyStep(knowledge: Knowledge, techniques: Plain[]): Deduction[] {
  return techniques.flatMap(({ findAll }) => [...findAll(knowledge)]);
}

/** Every step that answers an exercise in a skill, those of its own technique first. */
function* stepsFor(skill: Skill, knowledge: Knowledge): Work<Deduction[]> {
  const { technique, stars } = skill;
  if (technique === 'what-if') return yield* refutations(knowledge, ladderUpTo(skill).deducers, Infinity);
  const taught = taughtUpTo(skill);
  const own = taught.slice(-1);
  // This one asks for a queen, which no other technique of its board gives.
  if (technique === 'last-square') return everyStep(knowledge, own);
  const steps = everyStep(knowledge, [...own, ...without(plainTechniques(knowledge.shape), own)]);
  if (stars === 1) return steps;
  // A finder gives one consequence for each unit. The rest show as queens that break its count at once.
  const breaks: Deducer = (trial) => everyStep(trial, taught).find(isDeadEnd) ?? null;
  return [...steps, ...(yield* refutations(knowledge, [breaks], 1))];
}

/** The board's marks must agree with its one solution, and the skill must have a step there. */
export function* exerciseOn(board: Board, skill: Skill): Work<Exercise> {
  const { technique } = skill;
  const { examples, grading } = laddersOf(board);
  const knowledge = Knowledge.of(narrowed(board, board.queens, board.crosses));
  const model = yield* easiestDeduction(knowledge, examples);
  const steps = [...(model?.technique === technique ? [model] : []), ...(yield* stepsFor(skill, knowledge))];

  const answers: Hint[] = [];
  let open = knowledge.freeSquares();
  for (const step of steps) {
    if (!step.squares.some((square) => open.includes(square))) continue;
    answers.push(explain(knowledge, step));
    open = without(open, step.squares);
  }
  const solution = (yield* climbFrom(knowledge.copy(), grading)).knowledge.queens;
  const objections = open.map((square) => [
    square,
    objectionTo(square, technique, knowledge, solution.includes(square)),
  ]);
  return { board, answers, objections: Object.fromEntries(objections) };
}
