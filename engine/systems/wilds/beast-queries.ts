// Queries about wild animals.
import { z } from "zod";
import { fraction, id, rounded } from "../../api/paging.ts";
import { sentence } from "../../api/phrases.ts";
import { defineListing } from "../../kernel/vocabulary/listing.ts";
import { mention, titleOf } from "../../kernel/vocabulary/names.ts";
import { position, stack, stackOf } from "../../kernel/vocabulary/shapes.ts";
import { BEAST_MODES } from "./beasts.ts";
import { isInSight, knowledgeOf } from "./charting.ts";
import { speciesOf } from "./ecology.ts";
import type { World } from "./world.ts";

export const beastQueries = defineListing({
  subject: "beasts",
  since: 1,
  holds: "The wild animals and carcasses in the regions that a settlement has seen lately, where they are individuals",
  one: "One wild animal or carcass",
  shown: "item.name, item.activity",
  item: z
    .object({
      id,
      name: z.string(),
      species: z.string().describe("Its id."),
      icon: z.string(),
      description: z.string(),
      ...position,
      region: id,
      alive: z.boolean(),
      health: fraction,
      temper: z.enum(["shy", "touchy", "fierce"]),
      mode: z.enum(BEAST_MODES),
      activity: z.string(),
      foe: id.optional(),
      yields: z.array(stack).describe("What it would give, or what is left on it."),
    })
    .meta({ title: "Beast" }),
  idsIn: (world: World, settlement) =>
    world.charts
      .known(settlement)
      .filter((id) => world.regions.has(id))
      .filter((id) => knowledgeOf(world, settlement, id) === "seen")
      .flatMap((region) => world.beasts.in(region).map(({ id }) => id)),
  filter: { field: "species", of: (world: World, id) => world.beasts.get(id).species },
  exists: (world: World, id) => isInSight(world, world.beasts.find(id)),
  snapshot(world: World, id) {
    const beast = world.beasts.get(id);
    const { icon, description, temper, yields } = speciesOf(world, beast);
    const { x, y } = world.beasts.position(beast, world.agenda.tick);
    const alive = beast.mode !== "dead";
    return {
      id,
      name: titleOf(world, id),
      species: beast.species,
      icon,
      description,
      x: rounded(x),
      y: rounded(y),
      region: beast.region,
      alive,
      health: beast.health / 1000,
      temper,
      mode: beast.mode,
      foe: beast.foe || undefined,
      activity: sentence(world.catalog, `beast.${beast.mode}`, { a: mention(world, beast.foe) }),
      yields: world.catalog.wares
        .amounts(alive ? yields : beast.yields)
        .flatMap(({ ware, amount }) => (amount > 0 ? stackOf(ware, amount) : [])),
    };
  },
});
