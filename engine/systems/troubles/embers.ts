// What a fire in the country does to a settlement: embers on its roofs, and its woods and meadows burnt bare.
import { z } from "zod";
import { contentId, fraction } from "../../catalog/fields.ts";
import { mix, purpose, streamFor } from "../../core/random.ts";
import { canBurn, ignite } from "../fire/blaze.ts";
import { fireChance } from "../fire/figures.ts";
import { reviewSettlement } from "../work/review.ts";
import { effect } from "./effects.ts";

const EMBERS = purpose("embers");
const SCORCHING = purpose("scorching");

export const EMBER_EFFECTS = {
  embers: effect(
    fraction.describe("Each building catches with this chance, times its flammability and its figure `fire_chance`."),
    (world, { settlement, event }, chance) => {
      const luck = streamFor(world.seed, EMBERS, event, world.agenda.tick);
      for (const building of [...world.buildings.standingIn(settlement)]) {
        const readiness = world.buildings.kind(building).flammability * fireChance.factorOn(world, building);
        if (luck.chance(chance * readiness) && canBurn(world, building)) ignite(world, building, "embers", event);
      }
    },
  ),
  strip_sources: effect(
    z
      .record(contentId, fraction)
      .describe("By kind of source, the chance that each of the settlement's loses all that it bears."),
    (world, { settlement, event }, chances) => {
      const { sources, agenda } = world;
      const luck = streamFor(world.seed, mix(SCORCHING, event), settlement, agenda.tick);
      for (const source of sources.in(settlement)) {
        const { id } = sources.kind(source);
        if (Object.hasOwn(chances, id) && luck.chance(chances[id])) sources.wither(source, agenda.tick);
      }
      reviewSettlement(world, { settlement });
    },
  ),
};
