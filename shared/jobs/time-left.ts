/** How long a job still needs, in whole seconds' worth of milliseconds. Null until enough is done to judge by. */
export function msLeft(elapsedMs: number, share: number): number | null {
  if (share <= 0 || share >= 1 || elapsedMs < 300) return null;
  return Math.max(1, Math.round((elapsedMs * (1 - share)) / share / 1000)) * 1000;
}
