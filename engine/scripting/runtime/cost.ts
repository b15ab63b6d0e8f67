// How much of the worker's time a package takes, and on what.

export interface Account {
  calls: number;
  milliseconds: number;
  slowest: number;
}

export class Cost {
  /** By what ran: a contribution's id, or a kind of handler. */
  readonly accounts = new Map<string, Account>();
  /** Since the interface last let the world go on. Limits go by these, and never by the times. */
  stepsThisTurn = 0;
  private second = { number: 0, spent: 0, spentBefore: 0, bytes: undefined as number | undefined };

  constructor(private readonly now: () => number) {}

  add(name: string, milliseconds: number): void {
    const account = this.accounts.get(name) ?? { calls: 0, milliseconds: 0, slowest: 0 };
    account.calls++;
    account.milliseconds += milliseconds;
    account.slowest = Math.max(account.slowest, milliseconds);
    this.accounts.set(name, account);
    this.current.spent += milliseconds;
  }

  /** Milliseconds in the last whole second. */
  get rate(): number {
    return this.current.spentBefore;
  }

  /** Weighing walks the whole state, so it is done at most once a second. */
  bytes(weigh: () => number): number {
    return (this.current.bytes ??= weigh());
  }

  private get current(): Cost["second"] {
    const number = Math.floor(this.now() / 1000);
    const { second } = this;
    if (number === second.number) return second;
    return (this.second = {
      number,
      spent: 0,
      spentBefore: number === second.number + 1 ? second.spent : 0,
      bytes: undefined,
    });
  }
}
