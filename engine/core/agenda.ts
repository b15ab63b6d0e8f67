// The clock and its wake-ups. Nothing in the world is polled: what is not on the agenda does not happen.
import { grownToHold } from "./growth.ts";
import { rising } from "./sorted-ids.ts";
import { savedIntegers, type SavedStore, type Store } from "./store.ts";

/** An entry packs phase, id and kind into one number that sorts in that order. */
const KIND_SPAN = 64;
const PHASE_SPAN = KIND_SPAN * 0x8000_0000;

export class Agenda<Kind extends string> implements Store {
  private now = 0;
  private readonly kinds: Kind[];
  private readonly kindIndexes: Map<Kind, number>;
  /** By kind, then id: the tick of the one wake-up, or 0. This is the truth. */
  private readonly due: Int32Array<ArrayBuffer>[];
  /** By tick. A moved or cancelled wake-up leaves its entry behind, to be skipped. */
  private readonly entries = new Map<number, number[]>();

  /** `phases` gives each kind its place within a tick; lower runs first. */
  constructor(private readonly phases: Readonly<Record<Kind, number>>) {
    this.kinds = (Object.keys(phases) as Kind[]).sort();
    this.kindIndexes = new Map(this.kinds.map((kind, index) => [kind, index]));
    this.due = this.kinds.map(() => new Int32Array(0));
  }

  get tick(): number {
    return this.now;
  }

  dueAt(kind: Kind, id: number): number | undefined {
    const due = this.due[this.indexOf(kind)];
    return id < due.length && due[id] > 0 ? due[id] : undefined;
  }

  /** Replaces any wake-up of this kind for this id. It is always at least a tick ahead. */
  wakeAt(kind: Kind, id: number, tick: number): void {
    const index = this.indexOf(kind);
    const due = Math.max(tick, this.now + 1);
    this.due[index] = grownToHold(this.due[index], id + 1);
    this.due[index][id] = due;
    const entry = this.phases[kind] * PHASE_SPAN + id * KIND_SPAN + index;
    const entries = this.entries.get(due);
    if (entries) entries.push(entry);
    else this.entries.set(due, [entry]);
  }

  /** Brings a wake-up forward and never puts it off, for deadlines that move often. */
  wakeBy(kind: Kind, id: number, tick: number): void {
    if (tick < (this.dueAt(kind, id) ?? Infinity)) this.wakeAt(kind, id, tick);
  }

  cancel(kind: Kind, id: number): void {
    if (this.dueAt(kind, id) !== undefined) this.due[this.indexOf(kind)][id] = 0;
  }

  /** Moves on one tick, and calls `wake` for all that is due, ordered by phase, id and kind. */
  advance(wake: (kind: Kind, id: number) => void): void {
    const entries = this.entries.get(++this.now);
    if (!entries) return;
    this.entries.delete(this.now);
    if (entries.length > 1) entries.sort(rising);
    for (const entry of entries) {
      const index = entry % KIND_SPAN;
      const id = (((entry % PHASE_SPAN) - index) / KIND_SPAN) | 0;
      if (this.due[index][id] !== this.now) continue;
      this.due[index][id] = 0;
      wake(this.kinds[index], id);
    }
  }

  save(): SavedStore {
    const saved: SavedStore = { tick: String(this.now) };
    this.kinds.forEach((kind, index) => {
      const pairs: number[] = [];
      this.due[index].forEach((tick, id) => tick > 0 && pairs.push(id, tick));
      saved[kind] = Int32Array.from(pairs);
    });
    return saved;
  }

  load(saved: SavedStore): void {
    this.now = Number(saved.tick);
    for (const kind of this.kinds) {
      const pairs = savedIntegers(saved, kind);
      for (let index = 0; index < pairs.length; index += 2) this.wakeAt(kind, pairs[index], pairs[index + 1]);
    }
  }

  private indexOf(kind: Kind): number {
    return this.kindIndexes.get(kind) ?? -1;
  }
}
