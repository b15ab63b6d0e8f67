// A 64-bit fingerprint of saved state. It detects accidents, and is no defence against forgery.
import { mix } from "./random.ts";

export class Hasher {
  private high = 0x5bd1e995;
  private low = 0x1b873593;

  add(part: Int32Array | Uint8Array | string): this {
    this.addInteger(part.length);
    if (typeof part === "string") {
      for (let index = 0; index < part.length; index++) this.addInteger(part.charCodeAt(index));
    } else {
      for (let index = 0; index < part.length; index++) this.addInteger(part[index]);
    }
    return this;
  }

  /** Sixteen hexadecimal digits. */
  digest(): string {
    const halves = [mix(this.high, this.low), mix(this.low, ~this.high)];
    return halves.map((half) => (half >>> 0).toString(16).padStart(8, "0")).join("");
  }

  private addInteger(value: number): void {
    const high = Math.imul(this.high ^ value, 0x9e3779b1);
    const low = Math.imul(this.low + value, 0x85ebca6b);
    this.high = (high << 13) | (high >>> 19);
    this.low = (low << 17) | (low >>> 15);
  }
}
