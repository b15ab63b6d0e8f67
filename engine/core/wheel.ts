// Numbers filed by the tick at which they fall due. Once it has grown, filing and collecting allocate nothing.
import { grownToHold } from "./growth.ts";

/** A little over a day. An entry that is further off waits in its slot for another turn. */
const SLOTS = 0x8000;

/** The fields of an entry, which lie together in one array. */
const Field = { next: 0, tick: 1, id: 2, kind: 3 } as const;
const ENTRY_LENGTH = 4;
/** No entry begins here. */
const END = 0;

export class Wheel {
  private readonly heads = new Int32Array(SLOTS);
  private entries = new Int32Array(ENTRY_LENGTH);
  private used = ENTRY_LENGTH;
  private spare = END;

  file(tick: number, id: number, kind: number): void {
    const entry = this.freeEntry();
    const { entries, heads } = this;
    entries[entry + Field.next] = heads[tick % SLOTS];
    entries[entry + Field.tick] = tick;
    entries[entry + Field.id] = id;
    entries[entry + Field.kind] = kind;
    heads[tick % SLOTS] = entry;
  }

  /** Takes out all that was filed for this tick, in no set order. */
  collect(tick: number, take: (id: number, kind: number) => void): void {
    const { entries, heads } = this;
    let kept = END;
    for (let entry = heads[tick % SLOTS], next; entry !== END; entry = next) {
      next = entries[entry + Field.next];
      if (entries[entry + Field.tick] === tick) {
        take(entries[entry + Field.id], entries[entry + Field.kind]);
        entries[entry + Field.next] = this.spare;
        this.spare = entry;
      } else {
        entries[entry + Field.next] = kept;
        kept = entry;
      }
    }
    heads[tick % SLOTS] = kept;
  }

  private freeEntry(): number {
    const entry = this.spare;
    if (entry !== END) {
      this.spare = this.entries[entry + Field.next];
      return entry;
    }
    this.used += ENTRY_LENGTH;
    this.entries = grownToHold(this.entries, this.used);
    return this.used - ENTRY_LENGTH;
  }
}
