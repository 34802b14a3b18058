import { once } from 'node:events';
import { msLeft } from '@shared/jobs/time-left';
import { output } from '@shared/words/en/command-line';
import { QueensideError } from '../library/errors';

export const EXIT = { answered: 0, unanswered: 1, badInput: 2 } as const;

/** The run may go on to other boards, but will exit with the worst status that it met. */
export function markStatus(status: number): void {
  process.exitCode = Math.max(Number(process.exitCode ?? EXIT.answered), status);
}

export function markFailed(error: unknown): void {
  markStatus(error instanceof QueensideError && error.code === 'bad-input' ? EXIT.badInput : EXIT.unanswered);
}

/** Waits for a slow reader, so that long output needs no more memory than short. */
export async function write(text: string): Promise<void> {
  clearProgress();
  if (!process.stdout.write(text)) await once(process.stdout, 'drain');
}

/** One result, for a program or for a person. */
export function print(isJson: boolean | undefined, json: object, text: () => string): Promise<void> {
  return write(`${isJson ? JSON.stringify(json) : text()}\n`);
}

export function warn(message: string): void {
  clearProgress();
  process.stderr.write(`queenside: ${message}\n`);
}

const QUIET_MS = 300;
let isProgressShown = false;

export function clearProgress(): void {
  if (isProgressShown) process.stderr.write('\r\x1b[K');
  isProgressShown = false;
}

export function progressReporter(): ((share: number) => void) | undefined {
  if (!process.stderr.isTTY) return undefined;
  const start = performance.now();
  return (share) => {
    const elapsed = performance.now() - start;
    if (elapsed < QUIET_MS) return;
    process.stderr.write(`\r\x1b[K${output.progress(share, msLeft(elapsed, share))}`);
    isProgressShown = true;
  };
}
