import { words } from './words';

/** The main process says at launch how the system writes dates. */
export const system = { locale: words.format.locale };

/** The date on the player's own calendar, as YYYY-MM-DD. */
export function today(): string {
  const now = new Date();
  return new Date(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate())).toISOString().slice(0, 10);
}

export function formatDate(date: string, options: Intl.DateTimeFormatOptions): string {
  // Names of months are in the window's language, so the system's order suits only if it speaks that too.
  const { locale } = words.format;
  const isSameLanguage = system.locale.split('-')[0] === locale.split('-')[0];
  return new Date(`${date}T00:00:00Z`).toLocaleDateString(isSameLanguage ? system.locale : locale, {
    ...options,
    timeZone: 'UTC',
  });
}

export function longDate(date: string): string {
  return formatDate(date, { day: 'numeric', month: 'long', year: 'numeric' });
}

/** In figures, as the system writes them. */
export function formatMoment(ms: number): string {
  const moment = new Date(ms);
  return moment.toDateString() === new Date().toDateString()
    ? words.common.todayAt(moment.toLocaleTimeString(system.locale, { timeStyle: 'short' }))
    : moment.toLocaleDateString(system.locale);
}
