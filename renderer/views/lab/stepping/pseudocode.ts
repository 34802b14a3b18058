import type { Frame } from '@shared/lab/frame';

/** A line of a method's pseudocode. Two leading spaces make one level of indent. */
export interface CodeLine {
  text: string;
  /** Whether this line is what the method did in that step. */
  isLit?: (frame: Frame) => boolean;
}

export function at(...steps: Frame['step'][]): (frame: Frame) => boolean {
  return (frame) => steps.includes(frame.step);
}
