// How good the goods in each holder are. Only what is better or worse than ordinary takes any room.
import type { HolderId } from "../../core/ids.ts";
import { keyedBy } from "../../core/mentions.ts";
import { Named } from "../../core/named.ts";
import { Records } from "../../core/records.ts";
import type { Good } from "../content/kinds.ts";

/** A lot's merit is the sum, over its units, of how far each is above the ordinary. So lots mix by adding. */
export class Merits {
  readonly byHolder = new Records<Readonly<Record<string, number>>, HolderId>().naming(keyedBy("goods"));
  /** By good, what has entered the world less what has left it. */
  readonly inWorld = new Named<number>(keyedBy("goods"));

  of(holder: number, good: Good): number {
    return this.byHolder.get(holder)?.[good.id] ?? 0;
  }

  add(holder: HolderId, good: Good, merit: number): void {
    const sum = this.of(holder, good) + merit;
    const lots = Object.entries({ ...this.byHolder.get(holder), [good.id]: sum }).filter(([, each]) => each !== 0);
    if (lots.length === 0) this.byHolder.delete(holder);
    else this.byHolder.set(holder, Object.fromEntries(lots));
  }

  addToWorld(good: Good, merit: number): void {
    const sum = (this.inWorld.get(good.id) ?? 0) + merit;
    if (sum === 0) this.inWorld.delete(good.id);
    else this.inWorld.set(good.id, sum);
  }
}
