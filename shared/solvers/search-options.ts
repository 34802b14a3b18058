export const VARIABLE_ORDERS = ['in-order', 'mrv'] as const;
export const VALUE_ORDERS = ['in-order', 'lcv'] as const;
export const INFERENCES = ['none', 'forward-checking', 'arc-consistency'] as const;

/** The options that are whole numbers. docs/lab.md says what each one does. */
export const OPTION_RANGES = {
  sideways: { min: 0, max: 10_000 },
  restarts: { min: 0, max: 100_000 },
  temperature: { min: 1, max: 100 },
  cooling: { min: 1, max: 99 },
  population: { min: 2, max: 200 },
  mutation: { min: 0, max: 100 },
} as const;

/** Annealing stops below this temperature, where a worse move is taken about once in 500 million tries. */
export const FROZEN = 0.05;

export interface SearchSettings extends Record<keyof typeof OPTION_RANGES, number> {
  variables: (typeof VARIABLE_ORDERS)[number];
  values: (typeof VALUE_ORDERS)[number];
  inference: (typeof INFERENCES)[number];
}
export type SearchOptions = Partial<SearchSettings>;
export type SearchOption = keyof SearchOptions;

export const DEFAULT_SETTINGS: SearchSettings = {
  variables: 'in-order',
  values: 'in-order',
  inference: 'none',
  sideways: 0,
  restarts: 1_000,
  temperature: 2,
  cooling: 10,
  population: 8,
  mutation: 80,
};

export const SEARCH_OPTIONS = Object.keys(DEFAULT_SETTINGS) as SearchOption[];

/** The named options that are set, and no other field. */
export function pickOptions(
  options: SearchOptions,
  names: readonly SearchOption[] = SEARCH_OPTIONS,
): SearchOptions {
  return Object.fromEntries(
    names.filter((name) => options[name] !== undefined).map((name) => [name, options[name]]),
  );
}

export function settingsOf(options: SearchOptions): SearchSettings {
  return { ...DEFAULT_SETTINGS, ...pickOptions(options) };
}
