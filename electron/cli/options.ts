import type { ReadOptions, WriteOptions } from '../library/input';

export type BoardFlags = ReadOptions & WriteOptions & { json?: boolean };
