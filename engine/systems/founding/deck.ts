// Deals items without repeats until it has dealt them all.
import type { RandomStream } from "../../core/random.ts";

export class Deck<Item> {
  private left: Item[];

  constructor(private readonly items: readonly Item[]) {
    this.left = [...items];
  }

  deal(random: RandomStream): Item {
    if (this.left.length === 0) this.left = [...this.items];
    return this.left.splice(random.between(0, this.left.length - 1), 1)[0];
  }

  /** For one that has been chosen, and not dealt. */
  strike(item: Item | undefined): void {
    const position = this.left.findIndex((each) => each === item);
    if (position >= 0) this.left.splice(position, 1);
  }
}
