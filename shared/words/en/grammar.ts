const SMALL_NUMBERS = ['no', 'one', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight', 'nine'];

// The app's words are British English whatever the system's locale, and so are its numbers and lists.
const LOCALE = 'en-GB';
// Made on first use, as the first of them takes some milliseconds that most commands can spare.
let numberFormat: Intl.NumberFormat | undefined;
let pluralRules: Intl.PluralRules | undefined;
const listFormats: Partial<Record<Intl.ListFormatType, Intl.ListFormat>> = {};

/** "2,057". */
export function grouped(value: number): string {
  if (Number.isInteger(value) && value >= 0 && value < 1_000) return String(value);
  return (numberFormat ??= new Intl.NumberFormat(LOCALE)).format(value);
}

/** The noun in the form that goes with the count. */
export function plural(count: number, noun: string, several = `${noun}s`): string {
  return (pluralRules ??= new Intl.PluralRules(LOCALE)).select(count) === 'one' ? noun : several;
}

/** "1 queen", "2,057 states". */
export function counted(count: number, noun: string, several?: string): string {
  return `${grouped(count)} ${plural(count, noun, several)}`;
}

/** "no", "two", "12". */
export function numberWord(count: number): string {
  return SMALL_NUMBERS[count] ?? grouped(count);
}

/** "one square", "two squares", "12 squares". */
export function spelled(count: number, noun: string): string {
  return `${numberWord(count)} ${plural(count, noun)}`;
}

/** "a, b and c", or as a disjunction "a, b or c". A long list ends in "and 4 more". */
export function listed(
  items: readonly string[],
  most = 8,
  type: Intl.ListFormatType = 'conjunction',
): string {
  const shown =
    items.length > most ? [...items.slice(0, most - 1), `${items.length - most + 1} more`] : items;
  return (listFormats[type] ??= new Intl.ListFormat(LOCALE, { type })).format(shown);
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

export function dimensions(size: number): string {
  return `${grouped(size)}×${grouped(size)}`;
}

/** "4:07", or "1:04:07" past the hour. */
export function clockTime(ms: number): string {
  const seconds = Math.floor(ms / 1000);
  const pad = (value: number): string => String(value).padStart(2, '0');
  const minutes = Math.floor(seconds / 60);
  const head = minutes < 60 ? String(minutes) : `${Math.floor(minutes / 60)}:${pad(minutes % 60)}`;
  return `${head}:${pad(seconds % 60)}`;
}

/** A length of time in the unit that suits it: "0.42 ms", "3.1 s", "12 min". */
export function duration(ms: number): string {
  const rounded = (value: number): number => (value < 10 ? Number(value.toPrecision(2)) : Math.round(value));
  if (ms < 1000) return `${rounded(ms)} ms`;
  if (ms < 120_000) return `${rounded(ms / 1000)} s`;
  if (ms < 7_200_000) return `${rounded(ms / 60_000)} min`;
  return ms < 172_800_000 ? `${rounded(ms / 3_600_000)} h` : `${grouped(Math.round(ms / 86_400_000))} days`;
}

/** "14.2%". Only none is 0%, and only all is 100%. */
export function percent(share: number): string {
  if (share > 0 && share < 0.001) return 'under 0.1%';
  if (share < 1 && share > 0.999) return 'over 99.9%';
  return `${Number((100 * share).toFixed(1))}%`;
}
