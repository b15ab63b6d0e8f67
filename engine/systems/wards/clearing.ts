// Calling off the civic events, and taking the wards from the factions, that the content no longer has.
import { withoutFormer } from "../../catalog/catalog.ts";
import type { Clearing } from "../../kernel/base/clearing.ts";
import { holderOfShares, normalised, territoryOf } from "./control.ts";
import type { World } from "./world.ts";

export function clearCivics(world: World, clearing: Clearing): void {
  const { civics, wards, catalog } = world;
  for (const { id, kind, status } of civics.all.filter(({ kind }) => catalog.civic_events.isFormer(kind))) {
    civics.amend(id, { status: "closed" });
    civics.forget(id);
    if (status !== "closed") clearing.lose("civic_events", kind);
  }
  for (const ward of wards.all.filter(({ control }) =>
    Object.keys(control).some((id) => catalog.factions.isFormer(id)),
  )) {
    const left = withoutFormer(ward.control, catalog.factions);
    const control = normalised(Object.values(left).some((share) => share > 0) ? left : territoryOf(world, ward.town));
    wards.amend(ward.id, { control, holder: holderOfShares(world, control, ward.holder) });
  }
}
