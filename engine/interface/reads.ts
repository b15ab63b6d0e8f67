// What a view read. Needs and positions drift without being written, so the only way to know is to ask again.
import type { Plain } from "../core/plain.ts";

export interface Read {
  /** The same question always has the same key. */
  readonly key: string;
  readonly ask: () => Plain;
  readonly fingerprint: string;
}

/** The answers of one refresh, during which nothing changes. Many views ask the same things. */
export class Answers {
  private readonly known = new Map<string, { value: Plain; fingerprint: string }>();

  clear(): void {
    this.known.clear();
  }

  to(key: string, ask: () => Plain): { value: Plain; fingerprint: string } {
    let answer = this.known.get(key);
    if (!answer) {
      const value = ask();
      answer = { value, fingerprint: JSON.stringify([value]) };
      this.known.set(key, answer);
    }
    return answer;
  }

  differFrom(reads: readonly Read[]): boolean {
    return reads.some(({ key, ask, fingerprint }) => this.to(key, ask).fingerprint !== fingerprint);
  }
}
