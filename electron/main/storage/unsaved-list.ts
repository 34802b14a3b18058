import { isDeepStrictEqual } from 'node:util';
import type { Unsaved } from '@shared/app/file-trouble';
import { fileError } from '../../node/file-errors';
import { LiveValue } from './live-value';

const RETRY_MS = 3_000;

/** Whatever could not be written. Each stays listed, and is tried again and again, until it is on disk. */
export class UnsavedList {
  onChange: (entries: Unsaved[]) => void = () => {};
  private readonly failed = new Map<{ flush(): Promise<boolean> }, Unsaved>();
  private timer: NodeJS.Timeout | undefined;

  get entries(): Unsaved[] {
    return [...this.failed.values()];
  }

  /** Makes a live value that joins the list whenever its write fails. */
  watch<T>(
    value: T,
    write: (value: T) => Promise<void>,
    describe: (value: T) => Omit<Unsaved, 'error'>,
  ): LiveValue<T> {
    const live: LiveValue<T> = new LiveValue(value, write, (error) => {
      if (!error) return this.remove(live);
      const entry = { ...describe(live.value), error: fileError(error) };
      this.timer ??= setTimeout(() => void this.retry(), RETRY_MS).unref();
      // The message is left out of the comparison, as it names a new temporary file each time.
      const last = this.failed.get(live);
      if (isDeepStrictEqual([entry.subject, entry.error.code], [last?.subject, last?.error.code])) return;
      this.failed.set(live, entry);
      this.onChange(this.entries);
    });
    return live;
  }

  /** For a value that is no longer wanted. Once this resolves, no late write can bring its file back. */
  async stopTrying<T>(live: LiveValue<T>): Promise<void> {
    await live.whenIdle();
    this.remove(live);
  }

  private remove<T>(live: LiveValue<T>): void {
    if (this.failed.delete(live)) this.onChange(this.entries);
  }

  private async retry(): Promise<void> {
    await Promise.all([...this.failed.keys()].map((live) => live.flush()));
    this.timer = this.failed.size > 0 ? this.timer?.refresh() : undefined;
  }
}
