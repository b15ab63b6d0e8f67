// Effects that pass from a lower rule to a higher one without the lower knowing of it.

/** For each type of signal, those who hear it, in order. */
export type Listeners<Signal extends { type: string }, Context> = {
  [Type in Signal["type"]]: readonly ((context: Context, signal: Extract<Signal, { type: Type }>) => void)[];
};

export class Signals<Signal extends { type: string }> {
  private queue: Signal[] = [];

  emit(signal: Signal): void {
    this.queue.push(signal);
  }

  /** Delivers all that is waiting, oldest first, including what the listeners emit meanwhile. */
  drain<Context>(context: Context, listeners: Listeners<Signal, Context>): void {
    if (this.queue.length === 0) return;
    // `Listeners` pairs each type with its own signal, which the compiler cannot follow through a lookup.
    const byType = listeners as unknown as Record<string, ((context: Context, signal: Signal) => void)[]>;
    for (const signal of this.queue) {
      for (const listener of byType[signal.type]) listener(context, signal);
    }
    this.queue = [];
  }
}
