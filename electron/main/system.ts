import type { App } from 'electron';

/** Where a save dialog starts. Windows has no such path when Documents is on a drive that is away. */
export function documentsFolder(app: Pick<App, 'getPath'>): string {
  try {
    return app.getPath('documents');
  } catch {
    return '';
  }
}

/**
 * The language and region by which the system writes dates, such as "en-AU". The page's own locale will not do,
 * as it is limited to the languages that are packaged. Systems also give names that Intl refuses, such as
 * "en-US@rg=dezzzz", so only the two parts are taken.
 */
export function systemLocale(app: Pick<App, 'getSystemLocale' | 'getLocaleCountryCode'>): string {
  const [, language = 'en', named] =
    /^([a-z]{2,3})\b(?:-[A-Z][a-z]{3})?(?:-([A-Z]{2})\b)?/.exec(app.getSystemLocale()) ?? [];
  const region = /^[A-Z]{2}$/.exec(app.getLocaleCountryCode())?.[0] ?? named;
  return region ? `${language}-${region}` : language;
}
