import { clockTime, dimensions, duration, grouped, listed, percent } from './grammar';

/** For a figure or a list that stands alone, as in a table. Within a sentence, the sentence formats it. */
export const format = {
  locale: 'en-GB',
  number: grouped,
  size: dimensions,
  list: listed,
  clock: clockTime,
  duration,
  percent,
};
