import { roundStride } from '@shared/lab/measuring/experiment';
import { range } from '@shared/util/lists';

/** An axis: where a value lies along it, from 0 to 1, and the values that deserve a label. */
export interface Scale {
  share(value: number): number;
  ticks: number[];
}

export const compact = new Intl.NumberFormat('en', { notation: 'compact', maximumSignificantDigits: 3 })
  .format;

/** From 0 to a round number, in about as many whole strides as fit. */
export function linearScale(most: number, strides: number): Scale {
  const stride = roundStride(most / Math.max(1, strides));
  const ticks = range(Math.max(1, Math.ceil(most / stride)) + 1).map((at) => at * stride);
  return { share: (value) => value / ticks[ticks.length - 1], ticks };
}

export function logScale(least: number, most: number, ticks: number[]): Scale {
  return { share: (value) => Math.log(value / least) / Math.log(most / least), ticks };
}

/** Between the powers of ten that enclose the values. */
export function decadeScale(values: number[]): Scale {
  const powers = (values.length > 0 ? values : [1]).map(Math.log10);
  const first = Math.floor(Math.min(...powers));
  const ticks = range(Math.max(1, Math.ceil(Math.max(...powers)) - first) + 1).map(
    (at) => 10 ** (first + at),
  );
  return logScale(ticks[0], ticks[ticks.length - 1], ticks);
}

/** The ticks less any whose label would run into the one before. */
export function roomyTicks({ share, ticks }: Scale, room: number): number[] {
  const kept = ticks.slice(0, 1);
  for (const tick of ticks.slice(1)) if (share(tick) - share(kept[kept.length - 1]) >= room) kept.push(tick);
  return kept;
}
