// Lets a long run hear that it should stop, and finish in good order.
import { constants } from "node:os";
import { setImmediate } from "node:timers/promises";

/** Ctrl+C, `kill`, and the terminal's closing. */
const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

/** From when one is made, these signals set the status that a shell would give, and do not end the process. */
export class Interruption {
  private signal: NodeJS.Signals | undefined;
  private isUnread = false;

  /** A run that writes no file also stops when nobody reads what it prints. */
  constructor(writesFiles: boolean) {
    // A second signal changes nothing, since under npm one Ctrl+C arrives twice.
    for (const signal of SIGNALS) {
      process.on(signal, () => {
        this.signal ??= signal;
        process.exitCode = 128 + constants.signals[this.signal];
      });
    }
    if (!writesFiles) process.stdout.once("error", () => (this.isUnread = true));
  }

  get isSignalled(): boolean {
    return this.signal !== undefined;
  }

  /** Signals are heard only while this is awaited. */
  async hasCome(): Promise<boolean> {
    await setImmediate();
    return this.isSignalled || this.isUnread;
  }
}
