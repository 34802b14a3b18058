import { METHOD_TABLE, type Method } from '@shared/solvers/methods';
import { DEFAULT_SETTINGS, type OPTION_RANGES, type SearchOptions } from '@shared/solvers/search-options';
import { grouped } from '@shared/util/words';

export type NumberOption = keyof typeof OPTION_RANGES;

export const NUMBER_LABELS: Record<NumberOption, string> = {
  sideways: 'Sideways moves',
  restarts: 'Restarts',
  temperature: 'First T',
  cooling: 'Cooling %',
  population: 'Population',
  mutation: 'Mutation %',
};

const CHOICE_LABELS: Record<string, string> = {
  mrv: 'MRV',
  lcv: 'LCV',
  'forward-checking': 'forward checking',
  'arc-consistency': 'AC-3',
};

/** "Backtracking (MRV, AC-3)": the method, with each setting that is not its default. */
export function methodCaption(method: Method, options: SearchOptions = {}): string {
  const changes = Object.entries(options)
    .filter(([name, value]) => value !== DEFAULT_SETTINGS[name as keyof SearchOptions])
    .map(([name, value]) =>
      typeof value === 'number'
        ? `${NUMBER_LABELS[name as NumberOption].replace(/^./, (first) => first.toLowerCase())}: ${grouped(value)}`
        : CHOICE_LABELS[value],
    );
  const { title } = METHOD_TABLE[method];
  return changes.length > 0 ? `${title} (${changes.join(', ')})` : title;
}
