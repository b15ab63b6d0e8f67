// Which goods a settlement could count on for a new building.
import type { BuildingId, SettlementId, SourceId } from "../../core/ids.ts";
import type { Ware } from "../../kernel/content/wares.ts";
import type { World } from "./world.ts";

/** It remembers its answers, and so serves for one plan. */
export class Supplies {
  private readonly lasting = new Map<Ware, boolean>();

  constructor(
    private readonly world: World,
    private readonly settlement: SettlementId,
  ) {}

  /** From a source within reach, from a workshop that stands, or from what is in store. */
  has(ware: Ware, amount: number): boolean {
    const { world, settlement } = this;
    if (!this.lasting.has(ware)) this.lasting.set(ware, this.isGathered(ware) || this.isMade(ware));
    const suppliers = () => world.directories.of(settlement).suppliersOf(ware);
    return (
      this.lasting.get(ware) === true ||
      suppliers().reduce((sum, id) => sum + world.goods.heldOf(id, ware), 0) >= amount
    );
  }

  private isGathered(ware: Ware): boolean {
    const { world, settlement } = this;
    const green = world.settlements.green(settlement);
    const lasts = (id: SourceId) =>
      world.sources.kind(id).regrows_per_day > 0 || world.sources.stock(id, world.agenda.tick) > 0;
    return world.directories
      .of(settlement)
      .sourcesOf(ware)
      .some((id) => lasts(id) && world.navigator.connects(settlement, green, world.places.door(id)));
  }

  private isMade(ware: Ware): boolean {
    const { world, settlement } = this;
    const { catalog } = world;
    const isAmong = (amounts: Record<string, number>) =>
      catalog.wares.amounts(amounts).some((each) => each.ware.overlaps(ware));
    // A pen has a place for wool whether or not there are sheep.
    const isYielded = () =>
      world.animals.in(settlement).some(({ species }) => isAmong(catalog.animals.get(species).yields));
    const makes = (id: BuildingId) => {
      const kind = world.buildings.kind(id);
      const { recipes } = catalog.holdings[kind.index];
      return kind.is_buildable && (!kind.animals || recipes.some(({ outputs }) => isAmong(outputs)) || isYielded());
    };
    return world.directories.of(settlement).makersOf(ware).some(makes);
  }
}
