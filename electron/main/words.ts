import { en } from '@shared/words/en';
import type { Words } from '@shared/words/words';

/** The catalogue for menus, native dialogs and notices. Read it at each use, so that it can be replaced. */
export const words: Words = { ...en };
