export interface SolutionCount {
  solutions: number;
  /** Solutions that are not rotations or reflections of each other. Stays 0 unless asked for. */
  distinct: number;
  /** For backtracking alone. */
  assignments?: number;
}

/** A share of a fixed list of tasks: `{ index: 1, of: 4 }` is tasks 1, 5, 9 and so on. */
export interface Part {
  index: number;
  of: number;
}

export const WHOLE: Part = { index: 0, of: 1 };

export function tasksOfPart<T>(tasks: readonly T[], part: Part): T[] {
  return tasks.filter((_, position) => position % part.of === part.index);
}

/** Divides a part into parts that cover exactly its tasks. */
export function subpart(part: Part, index: number, of: number): Part {
  return { index: part.index + part.of * index, of: part.of * of };
}
