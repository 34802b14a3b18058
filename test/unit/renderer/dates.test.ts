import { expect, onTestFinished, test } from 'vitest';
import { formatMoment, longDate, system } from '../../../renderer/app/dates';

test.each([
  ['en-US', '3/4/2020', 'March 4, 2020'],
  ['en-GB', '04/03/2020', '4 March 2020'],
  ['de-DE', '4.3.2020', '4 March 2020'],
])('dates follow a system in %s, with months in the window’s language', (locale, figures, inWords) => {
  const before = system.locale;
  onTestFinished(() => (system.locale = before));
  system.locale = locale;
  expect(formatMoment(new Date(2020, 2, 4, 12).getTime())).toBe(figures);
  expect(longDate('2020-03-04')).toBe(inWords);
});
