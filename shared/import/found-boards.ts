import type { Level } from '../puzzles/levels';
import type { Note } from './facts';
import type { Corners } from './picture/photo/perspective';
import type { PictureReading } from './picture/read-picture';

/** A board in a picture or a PDF. */
export interface FoundBoard extends Pick<PictureReading, 'board' | 'colours' | 'doubts' | 'notes'> {
  /** Absent where the board was not read from pixels, and so is exact. */
  corners?: Corners;
  /** From 1, in a PDF. */
  page?: number;
  name?: string;
  level?: Level;
}

export interface FoundBoards {
  boards: FoundBoard[];
  /** What was left out of the file as a whole. */
  notes: Note[];
}

const isOnPicture = ({ kind }: Note): boolean =>
  kind === 'unclear-left-out' || kind === 'thumbnails-left-out';

export function pictureBoards(readings: PictureReading[]): FoundBoards {
  return {
    boards: readings.map((each) => ({ ...each, notes: each.notes.filter((note) => !isOnPicture(note)) })),
    notes: readings.flatMap(({ notes }) => notes.filter(isOnPicture)),
  };
}
