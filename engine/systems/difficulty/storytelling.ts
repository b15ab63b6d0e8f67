// Owns which storyteller and which difficulty have been chosen.
import { Records } from "../../core/records.ts";
import type { Owner, Stores } from "../../core/store.ts";
import type { StorytellingChoice } from "../../kernel/base/beginnings.ts";

const ONLY = 1;

export class Storytelling implements Owner {
  private readonly records = new Records<StorytellingChoice>().naming({
    storyteller: "storytellers",
    difficulty: "difficulties",
  });
  readonly stores: Stores = { chosen: this.records };

  /** Whatever has never been chosen is left out. */
  get chosen(): StorytellingChoice | undefined {
    return this.records.get(ONLY);
  }

  choose(choice: StorytellingChoice): void {
    this.records.set(ONLY, choice);
  }
}
