// What the player's settlement could make and build from its own land, and what it must build first. It only reasons.
import type { BuildingKind, Good } from "../../kernel/content/kinds.ts";
import type { Ware } from "../../kernel/content/wares.ts";
import { stockOf } from "../economy/shortages.ts";
import { misfitOf } from "../endowments/levels.ts";
import type { World } from "./world.ts";

/** A seam with less than this is as good as spent. */
const WORTH_DIGGING = 30;

interface Way {
  /** What makes it, or gives the means to gather it. */
  readonly building?: BuildingKind;
  readonly inputs: readonly Ware[];
}

export class Means {
  /** In the order in which they were found, so that each needs only those before it. */
  private readonly ways = new Map<Good, Way>();
  private readonly existing: ReadonlySet<BuildingKind>;

  constructor(private readonly world: World) {
    const { buildings, sources, catalog, agenda } = world;
    const { id: settlement } = world.settlements.players();
    const green = world.settlements.green(settlement);
    this.existing = new Set(
      [...buildings.standingIn(settlement), ...buildings.sitesIn(settlement)].map((id) => buildings.kind(id)),
    );
    const living = sources
      .in(settlement)
      .filter((id) => sources.kind(id).regrows_per_day > 0 || sources.stock(id, agenda.tick) >= WORTH_DIGGING)
      .filter((id) => world.navigator.connects(settlement, green, world.places.door(id)));
    const gathered = [...new Set(living.map((id) => sources.kind(id)))];
    for (const { good, requires } of gathered) if (requires === undefined) this.add(good, { inputs: [] });
    for (const { species } of world.animals.in(settlement))
      for (const good of Object.keys(catalog.animals.get(species).yields)) this.add(good, { inputs: [] });

    for (let before = -1; before < this.ways.size;) {
      before = this.ways.size;
      for (const building of catalog.buildings.all.filter((kind) => this.canHave(kind))) {
        for (const { good, requires = "" } of gathered)
          if (building.provides.includes(requires)) this.add(good, { building, inputs: [] });
        for (const recipe of catalog.holdings[building.index].recipes) {
          const { inputs, outputs } = catalog.ingredients[recipe.index];
          const isSeed = (ware: Ware) =>
            outputs.some((made) => made.ware.overlaps(ware)) && stockOf(world, settlement, ware).stored > 0;
          const needed = inputs.map(({ ware }) => ware).filter((ware) => !isSeed(ware));
          if (needed.every((ware) => this.yields(ware)))
            for (const { ware } of outputs) this.add(ware.id, { building, inputs: needed });
        }
      }
    }
  }

  yields(ware: Ware): boolean {
    return ware.goods.some((good) => this.ways.has(good));
  }

  /** It stands or rises already, or it could be built. */
  canHave(kind: BuildingKind): boolean {
    if (this.existing.has(kind)) return true;
    const fits = kind.is_buildable && !misfitOf(this.world, this.world.settlements.players().id, kind);
    return fits && this.materialsOf(kind).every((ware) => this.yields(ware));
  }

  /** What must be built before the ware can be had, the earliest first. */
  missingFor(ware: Ware): BuildingKind[] {
    const way = this.wayTo(ware);
    if (!way) return [];
    const { building, inputs } = way;
    const own = building && !this.existing.has(building) ? [building] : [];
    return [...new Set([...inputs.flatMap((input) => this.missingFor(input)), ...own])];
  }

  /** What makes it, or gives the means to gather it. Undefined if bare hands will do. */
  makerOf(ware: Ware): BuildingKind | undefined {
    return this.wayTo(ware)?.building;
  }

  materialsOf(kind: BuildingKind): Ware[] {
    return this.world.catalog.holdings[kind.index].asSite.all.map(({ ware }) => ware);
  }

  private wayTo(ware: Ware): Way | undefined {
    return [...this.ways].find(([good]) => ware.has(good))?.[1];
  }

  private add(id: string, way: Way): void {
    for (const good of this.world.catalog.wares.get(id).goods) if (!this.ways.has(good)) this.ways.set(good, way);
  }
}
