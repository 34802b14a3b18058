/** A group of steps is at most this share of the steps before it: about a pixel of a chart. */
const GROUP_SHARE = 1 / 500;

/**
 * Values against steps, for a chart that runs from step 0 to any step. The first thousand are all kept. Later
 * ones are taken in ever longer groups, of which the lowest and the highest are kept, so no peak is lost.
 */
export class ChartSeries {
  readonly steps: number[] = [];
  readonly values: number[] = [];
  private groupEnd = 0;
  /** How many points the groups before this one have. */
  private settled = 0;

  add(step: number, value: number): void {
    const { steps, values } = this;
    if (step >= this.groupEnd) {
      this.groupEnd = step + 1 + Math.floor(step * GROUP_SHARE);
      this.settled = steps.length;
    }
    if (steps.length - this.settled === 2) {
      const first = values[this.settled];
      const second = values[this.settled + 1];
      if (value >= Math.min(first, second) && value <= Math.max(first, second)) return;
      const nearer = Math.abs(value - first) < Math.abs(value - second) ? -2 : -1;
      steps.splice(nearer, 1);
      values.splice(nearer, 1);
    }
    steps.push(step);
    values.push(value);
  }
}
