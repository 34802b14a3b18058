/** A value in memory that is written after every change. Changes made during a write share the next one. */
export class LiveValue<T> {
  private changes = 0;
  private written = 0;
  private writing = Promise.resolve(true);

  constructor(
    private current: T,
    private readonly write: (value: T) => Promise<void>,
    /** Hears of each attempt to write: why it failed, or null. */
    private readonly onAttempt: (error: unknown) => void,
  ) {}

  get value(): T {
    return this.current;
  }

  get isSaved(): boolean {
    return this.written === this.changes;
  }

  /** Resolves to whether the value is on disk. If not, it is still here for the next try. */
  set(value: T): Promise<boolean> {
    this.current = value;
    this.changes++;
    return this.flush();
  }

  /** Changes the value without asking for a write. */
  replace(value: T): void {
    this.current = value;
  }

  flush(): Promise<boolean> {
    const wanted = this.changes;
    return (this.writing = this.writing.then(() => this.written >= wanted || this.attempt()));
  }

  /** Resolves once no write is under way or waiting. */
  async whenIdle(): Promise<void> {
    for (let last; last !== this.writing;) await (last = this.writing);
  }

  private async attempt(): Promise<boolean> {
    const { changes } = this;
    try {
      await this.write(this.current);
    } catch (error) {
      this.onAttempt(error);
      return false;
    }
    this.written = changes;
    this.onAttempt(null);
    return true;
  }
}
