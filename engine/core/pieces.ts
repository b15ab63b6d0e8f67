// Long work that can be done a piece at a time.

/** It yields wherever it can be put down. */
export type Pieces<Result> = Generator<void, Result, void>;

export function* ready<Result>(result: Result): Pieces<Result> {
  yield;
  return result;
}

/** Does the first piece, which must not be the last. A generator that was never begun skips its `finally` when it is given up. */
export function begun<Result>(pieces: Pieces<Result>): Pieces<Result> {
  pieces.next();
  return pieces;
}

/** Ends work that may be unfinished, so that it lets go of what it holds. */
export function giveUp(pieces: Pieces<unknown>): void {
  pieces.return(undefined);
}

export function atOnce<Result>(pieces: Pieces<Result>): Result {
  for (;;) {
    const next = pieces.next();
    if (next.done) return next.value;
  }
}
