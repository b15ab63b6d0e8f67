// Long work that can be done a piece at a time.

/** It yields wherever it can be put down. */
export type Pieces<Result> = Generator<void, Result, void>;

export function* ready<Result>(result: Result): Pieces<Result> {
  yield;
  return result;
}

export function atOnce<Result>(pieces: Pieces<Result>): Result {
  for (;;) {
    const next = pieces.next();
    if (next.done) return next.value;
  }
}
