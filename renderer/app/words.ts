import { shallowReactive } from 'vue';
import { en } from '@shared/words/en';
import type { Words } from '@shared/words/words';

/** The window's catalogue. Read it while drawing or computing, and keep no copy, so that it can be replaced. */
export const words: Words = shallowReactive({ ...en });
