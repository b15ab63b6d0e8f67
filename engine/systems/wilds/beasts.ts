// Owns the wild animals that are individuals just now, and the carcasses of the slain.
import type { Point } from "../../core/geometry.ts";
import { Grouping } from "../../core/grouping.ts";
import { type EventId, NONE, type PersonId, type RegionId } from "../../core/ids.ts";
import { keyedBy } from "../../core/mentions.ts";
import { type Path, pointOnPath, straightPath } from "../../core/path.ts";
import { Records } from "../../core/records.ts";
import type { Indexes, Owner, Stores } from "../../core/store.ts";

export const BEAST_MODES = ["roaming", "stalking", "fleeing", "fighting", "dead"] as const;

export interface Beast {
  readonly id: number;
  readonly species: string;
  /** Where it is counted, though it may run beyond. */
  readonly region: RegionId;
  readonly mode: (typeof BEAST_MODES)[number];
  /** It stands at the end of this once that is walked. */
  readonly path: Path;
  readonly departedAt: number;
  /** In thousandths of its toughness. */
  readonly health: number;
  /** While it fights: whom it goes for, and the event that began it. Of a carcass, the event of its death. */
  readonly foe: PersonId;
  readonly event: EventId;
  readonly struckAt: number;
  readonly hurtAt: number;
  readonly fedUntil: number;
  /** What is left on a carcass, by good. */
  readonly yields: Readonly<Record<string, number>>;
}

export class Beasts implements Owner {
  private readonly records = new Records<Beast>().naming({ species: "beasts", yields: keyedBy("goods") });
  private readonly byRegion = new Grouping(
    () => this.records.ids(),
    (id) => this.get(id).region,
  );

  readonly stores: Stores = { beasts: this.records };
  readonly indexes: Indexes = { byRegion: this.byRegion };

  add(id: number, species: string, region: RegionId, at: Point, fedUntil: number): void {
    const path = straightPath(at, at, 1);
    this.records.set(id, {
      id,
      species,
      region,
      mode: "roaming",
      path,
      departedAt: 0,
      health: 1000,
      foe: NONE,
      event: NONE,
      struckAt: 0,
      hurtAt: 0,
      fedUntil,
      yields: {},
    });
    this.byRegion.add(id);
  }

  amend(id: number, changes: Partial<Omit<Beast, "id" | "species" | "region">>): void {
    this.records.set(id, { ...this.get(id), ...changes });
  }

  remove(id: number): void {
    this.byRegion.remove(id);
    this.records.delete(id);
  }

  get ids(): number[] {
    return this.records.ids();
  }

  find(id: number): Beast | undefined {
    return this.records.get(id);
  }

  get(id: number): Beast {
    return this.records.require(id);
  }

  /** With the carcasses. */
  in(region: RegionId): Beast[] {
    return this.byRegion.of(region).map((id) => this.get(id));
  }

  living(region: RegionId, species: string): Beast[] {
    return this.in(region).filter((beast) => beast.species === species && beast.mode !== "dead");
  }

  position({ path, departedAt }: Beast, tick: number): Point {
    return pointOnPath(path, tick - departedAt);
  }
}
