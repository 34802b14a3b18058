export const EXIT = { answered: 0, unanswered: 1, badInput: 2 } as const;

/** Ends the run with one message and no stack trace. */
export class Stop extends Error {
  constructor(
    message: string,
    readonly exitCode: number = EXIT.badInput,
  ) {
    super(message);
  }
}

/** The run goes on to the other boards, but will not exit with 0. */
export function markUndecided(): void {
  process.exitCode = EXIT.unanswered;
}
