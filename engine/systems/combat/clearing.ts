// Taking away the beasts whose kind the content no longer has, even out of a fight.
import { withoutFormer } from "../../catalog/catalog.ts";
import type { Clearing } from "../../kernel/base/clearing.ts";
import { removeBeast } from "../wilds/ecology.ts";
import { endIfOver } from "./beast-fights.ts";
import type { World } from "./world.ts";

export function clearBeasts(world: World, clearing: Clearing): void {
  const { beasts, regions, catalog } = world;
  if (!catalog.hasFormer) return;
  for (const { id, species, mode, event, yields } of beasts.ids.map((each) => beasts.get(each))) {
    if (!catalog.beasts.isFormer(species)) {
      beasts.amend(id, { yields: withoutFormer(yields, catalog.goods) });
      continue;
    }
    removeBeast(world, id);
    if (mode === "fighting") endIfOver(world, event);
  }
  for (const id of regions.ids) regions.amend(id, { stock: withoutFormer(regions.get(id).stock, catalog.beasts) });
  clearing.loseEvery("beasts");
}
