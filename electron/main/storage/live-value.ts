/** A value in memory that is written after every change. Changes made during a write share the next one. */
export class LiveValue<T> {
  private changes = 0;
  private written = 0;
  private writing: Promise<void> = Promise.resolve();

  constructor(
    private current: T,
    private readonly write: (value: T) => Promise<void>,
  ) {}

  get value(): T {
    return this.current;
  }

  get isSaved(): boolean {
    return this.written === this.changes;
  }

  /** Resolves once the value is on disk. If it rejects, the value is still here for the next try. */
  set(value: T): Promise<void> {
    this.current = value;
    this.changes++;
    return this.flush();
  }

  flush(): Promise<void> {
    const wanted = this.changes;
    const attempt = this.writing.then(async () => {
      if (this.written >= wanted) return;
      const { changes } = this;
      await this.write(this.current);
      this.written = changes;
    });
    this.writing = attempt.catch(() => {});
    return attempt;
  }
}
