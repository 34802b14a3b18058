import { columnName, squareAt, squareName, type Square } from '../../board/square';
import type { SweepMove, SweepStep } from '../../solvers/textbook/sweep';
import { counted, listed } from '../../util/words';
import type { FrameBody } from '../frame';

function moveSentence(
  size: number,
  { row, from, column, scores, ties, isPicked, hasBlocked }: SweepMove,
): string {
  const lowest = `the lowest score${hasBlocked ? ' of the open squares' : ''}, ${scores[column]}`;
  const choice =
    ties.length === 1
      ? `column ${columnName(column)} alone has ${lowest}`
      : `${ties.length} columns tie for ${lowest}, and ${isPicked ? 'you pick' : 'chance picks'} ${columnName(column)}`;
  const action = from === column ? 'stays on' : from < 0 ? 'goes on' : 'moves to';
  return `In row ${row + 1}, ${choice}, so the queen ${action} ${squareName(size, squareAt(size, row, column))}.`;
}

function startSentence(size: number, removed: Square[]): string {
  const plan = 'Each row in turn will move its queen to a column that the fewest other queens attack.';
  if (removed.length === 0) return plan;
  const names = listed(removed.map((square) => squareName(size, square)));
  return `${plan} A row holds one queen here, so ${names} ${removed.length === 1 ? 'is' : 'are'} taken off.`;
}

function sentenceFor(size: number, step: SweepStep): string {
  switch (step.step) {
    case 'start':
      return startSentence(size, step.removed);
    case 'move':
      return moveSentence(size, step);
    case 'restart':
      return `${counted(step.idleSweeps, 'sweep')} brought no fewer conflicts, so the search counts as trapped and starts again.`;
    case 'solution':
      return `Every move of sweep ${step.state.sweeps} scored 0, so no queen attacks another: this is a solution.`;
    case 'give-up':
      return 'The search gives up without a solution. Local search cannot tell whether there is one.';
  }
}

export function sweepFrame(size: number, step: SweepStep): FrameBody {
  const { columns, conflicts, sweeps, restarts } = step.state;
  const frame: FrameBody = {
    step: step.step,
    sentence: sentenceFor(size, step),
    queens: columns.flatMap((column, row) => (column < 0 ? [] : [squareAt(size, row, column)])),
    counters: { conflicts, sweeps, restarts },
  };
  if (step.step !== 'move') return frame;
  const { row, column, ties } = step;
  return { ...frame, square: squareAt(size, row, column), row, scores: [...step.scores], ties, column };
}
