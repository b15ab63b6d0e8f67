// Seeing which dilemmas could arise, and making one do so, while writing them.
import { z } from "zod";
import { defineCommand, defineQuery } from "../../api/definition.ts";
import { fraction, id, rounded } from "../../api/paging.ts";
import { impossible, unknown } from "../../kernel/vocabulary/rejections.ts";
import { beginDilemma, chancesIn, peopleFor, prospectsIn } from "./arising.ts";
import { choiceOf } from "./kinds.ts";
import type { World } from "./world.ts";

export const likelyDilemmas = defineQuery({
  name: "dev.dilemmas",
  since: 1,
  description: "The dilemmas that could arise in the player's village just now, and whom each would be about.",
  example: `for _, each in ipairs(dev.dilemmas({}).possible) do\n  print(each.dilemma_id, each.weight)\nend`,
  arguments: z.strictObject({}),
  result: z.object({
    chance: fraction.describe("Of one among its own people today, unless the storyteller is calm."),
    strangers_chance: fraction,
    possible: z.array(z.object({ dilemma_id: z.string(), weight: z.number(), people: z.array(id) })),
  }),
  run(world: World) {
    const home = world.settlements.players().id;
    const { own, strangers } = chancesIn(world, home);
    return {
      chance: rounded(own),
      strangers_chance: rounded(strangers),
      possible: prospectsIn(world, home).map(({ dilemma, weight, people }) => ({
        dilemma_id: dilemma.id,
        weight: rounded(weight),
        people: [...people],
      })),
    };
  },
});

export const beginDilemmaCommand = defineCommand({
  name: "dev.begin_dilemma",
  since: 1,
  description: "Puts a dilemma now, however lately it came, if the village has the state and the people for it.",
  example: `local begun, rejection = dev.begin_dilemma({ dilemma = "lone_settler" })\nprint(begun and begun.people[1] or rejection.message)`,
  arguments: z.strictObject({ dilemma: z.string().max(100).describe("Its id.") }),
  result: z.object({ people: z.array(id).describe("The residents whom it is about.") }),
  rejections: ["not_found", "impossible"],
  prepare(world: World, given) {
    const home = world.settlements.players().id;
    const dilemma = world.catalog.dilemmas.find(given.dilemma);
    if (!dilemma) return unknown(world, "rejection.dilemma.unknown", given.dilemma, world.catalog.dilemmas);
    if (world.choices.openIn(home).some(({ topic }) => topic === choiceOf(dilemma)))
      return impossible(world, "rejection.dilemma.open");
    const people = peopleFor(world, home, dilemma);
    if (!people) return impossible(world, "rejection.dilemma.no_cast");
    return { result: { people }, apply: () => beginDilemma(world, dilemma, people) };
  },
});
