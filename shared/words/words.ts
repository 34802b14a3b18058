import type { en } from './en';

/** The catalogue of all that people read. English gives it its shape. */
export type Words = typeof en;
