/** The playing time that has not been written into the game yet. */
export class Stopwatch {
  private banked = 0;
  private since: number | null = null;

  run(isRunning: boolean): void {
    this.banked = this.unsaved();
    this.since = isRunning ? performance.now() : null;
  }

  unsaved(): number {
    return this.banked + (this.since === null ? 0 : Math.round(performance.now() - this.since));
  }

  take(): number {
    const ms = this.unsaved();
    this.banked = 0;
    if (this.since !== null) this.since = performance.now();
    return ms;
  }
}
