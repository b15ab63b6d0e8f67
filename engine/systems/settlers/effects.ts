// What content can do about settlers.
import { z } from "zod";
import { contentId } from "../../catalog/fields.ts";
import { purpose, streamFor } from "../../core/random.ts";
import type { EffectRules } from "../stories/additions.ts";
import { bringSettlers } from "./newcomers.ts";
import { POLICIES, type Policy } from "./settlers.ts";
import { setPolicy } from "./strangers.ts";
import type { World } from "./world.ts";

const SETTLING = purpose("settling by an effect");

const grownUps = z.int().min(1).max(50);

const settlers: EffectRules<World, number | Record<string, number>> = {
  schema: z
    .union([grownUps, z.record(contentId, grownUps)])
    .describe(
      "So many grown-ups come to stay, or so many of each profession. They come in couples, who may bring children.",
    ),
  apply(world, { settlement, event: cause }, given) {
    const luck = streamFor(world.seed, SETTLING, world.ids.latest, world.agenda.tick);
    for (const [id, count] of Object.entries(typeof given === "number" ? { "": given } : given)) {
      const coming = { text: "arrived.admitted", cause, profession: world.catalog.professions.find(id) };
      bringSettlers(world, settlement, count, coming, luck);
    }
  },
};

const strangers: EffectRules<World, Policy> = {
  schema: z.enum(POLICIES).describe("How the settlement receives strangers from then on."),
  apply: (world, { settlement, event }, policy) => setPolicy(world, settlement, policy, event),
};

export const EFFECTS = { settlers, strangers };
