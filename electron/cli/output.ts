import { once } from 'node:events';
import { msLeft } from '@shared/jobs/time-left';
import { en } from '@shared/words/en';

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
    process.stderr.write(
      `\r\x1b[K${en.shell.progress(Math.floor(1000 * share) / 10, msLeft(elapsed, share))}`,
    );
    isProgressShown = true;
  };
}
