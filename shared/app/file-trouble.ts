import type { Damage } from '../formats/problems';

/** What a file in the data folder holds. */
export type Subject =
  { kind: 'settings' | 'statistics' | 'hints' } | { kind: 'game' | 'collection'; name: string };

/** An error of the file system. The message stands in where the code is not a common one. */
export interface FileError {
  code?: string;
  message: string;
}

/** What was wrong with a file in the data folder, and what was done about it. */
export interface Trouble {
  cause: Damage | { kind: 'missing' } | { kind: 'unreadable'; error: FileError };
  /** `restored` from the backup, `mended` from the sound part of the file, or `untouched` as it may be whole. */
  outcome: 'restored' | 'mended' | 'lost' | 'untouched';
  /** Where the damaged file and its damaged backup went, within the data folder. */
  setAside: string[];
}

/** Something that is only in memory, as it could not be written. */
export interface Unsaved {
  subject: Subject;
  /** Of a game or a collection. */
  id?: string;
  error: FileError;
}
