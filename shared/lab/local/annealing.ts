import { settingsOf, type SearchOptions, type SearchSettings } from '../../solvers/search-options';
import { annealing, FROZEN, type AnnealingStep, type Try } from '../../solvers/textbook/annealing';
import { counted } from '../../util/words';
import { localFrame, moveName, moveSquares } from './frames';
import { percent } from '../percent';
import { stepperOver, type Start, type Stepper } from '../stepper';

export interface AnnealingDetails {
  temperature: number;
  /** The probability that the move just tried had of being made. */
  probability: number;
}

export function temperatureText(temperature: number): string {
  return String(Number(temperature.toPrecision(3)));
}

function trySentence(size: number, { step, move, rise, probability }: Try, temperature: string): string {
  const tried = `The random move ${moveName(size, move)}`;
  if (rise < 0) return `${tried} lowers h by ${-rise}, so it is made.`;
  if (rise === 0) return `${tried} leaves h as it is, so it is made.`;
  return `${tried} raises h by ${rise}. Its chance is e^(−${rise}/${temperature}), or ${percent(probability)}, and it is ${step === 'move' ? 'made' : 'not made'}.`;
}

function sentenceFor(size: number, step: AnnealingStep, { cooling }: SearchSettings): string {
  const { conflicts, restarts } = step.state;
  const temperature = temperatureText(step.state.temperature);
  switch (step.step) {
    case 'move':
    case 'reject':
      return trySentence(size, step, temperature);
    case 'cool':
      return `After ${counted(size ** 2, 'try', 'tries')}, T falls by ${cooling}% to ${temperature}, so a worse move is less likely to be made.`;
    case 'stuck':
      return `T is below ${FROZEN}, so the board counts as frozen, with h = ${conflicts}.`;
    case 'restart':
      return `Restart ${restarts} takes a new random board, with h = ${conflicts}, and heats it to T = ${temperature}.`;
    default:
      return `Each row has a queen, with h = ${conflicts}, and the temperature T starts at ${temperature}.`;
  }
}

export function annealingStepper({ puzzle, seed, options }: Start<SearchOptions>): Stepper {
  const { size } = puzzle;
  const settings = settingsOf(options);
  return stepperOver(annealing(puzzle, seed, settings), (step) => ({
    ...localFrame(puzzle, step, () => sentenceFor(size, step, settings), { tries: step.state.steps }),
    temperature: step.state.temperature,
    ...('move' in step && {
      ...moveSquares(size, step.move),
      probability: step.probability,
      line: step.rise > 0 ? 'gamble' : 'move',
    }),
  }));
}
