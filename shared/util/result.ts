/** A value, or the reason why there is none. The engine gives a fact as its reason, which the catalogue words. */
export type Result<T, Why = string> = { ok: true; value: T } | Failure<Why>;

export interface Failure<Why = string> {
  ok: false;
  problem: Why;
}

export function ok<T>(value: T): Result<T, never> {
  return { ok: true, value };
}

export function fail<const Why>(problem: Why): Failure<Why> {
  return { ok: false, problem };
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
