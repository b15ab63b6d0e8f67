// The command that puts a beast on a tile, for development.
import { z } from "zod";
import { defineCommand } from "../../api/definition.ts";
import { isOpenGround } from "../../kernel/travel/footing.ts";
import { impossible, unknown } from "../../kernel/vocabulary/rejections.ts";
import { addBeast, roomForBeasts } from "./ecology.ts";
import { knownRegionAt, regionAt } from "./entering.ts";
import { warm } from "./heat.ts";
import { Heat } from "./regions.ts";
import type { World } from "./world.ts";

export const addBeastCommand = defineCommand({
  name: "dev.add_beast",
  since: 1,
  description: "Puts a wild animal on a tile.",
  example: `local home = query.settlements.list({}).items[1]\ndev.add_beast({ species = "boar", x = home.x, y = home.y + 2 })`,
  arguments: z.strictObject({
    species: z.string().describe("Its id."),
    x: z.int().min(0).max(1e6),
    y: z.int().min(0).max(1e6),
  }),
  result: z.object({ species: z.string() }),
  rejections: ["not_found", "impossible"],
  prepare(world: World, { species: id, ...at }) {
    const species = world.catalog.beasts.find(id);
    if (!species) return unknown(world, "rejection.beast.unknown", id, world.catalog.beasts);
    if (!isOpenGround(world, at)) return impossible(world, "rejection.beast.cannot_stand");
    const known = knownRegionAt(world, at);
    if (known && roomForBeasts(world, known.id, id) < 1) return impossible(world, "rejection.beast.crowded");
    const apply = () => {
      const region = regionAt(world, at).id;
      warm(world, region, Heat.warm, "travellers");
      addBeast(world, region, species, at);
    };
    return { result: { species: id }, apply };
  },
});
