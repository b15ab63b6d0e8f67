// How any scripted content puts a choice.
import { contentId } from "../../catalog/fields.ts";
import type { EffectRules } from "../stories/additions.ts";
import { askChoice } from "./asking.ts";
import type { World } from "./world.ts";

const ask: EffectRules<World, string> = {
  schema: contentId.describe("This choice is put to the settlement, about the same people, unless it is open already."),
  apply(world, { settlement, people, place, event }, choice) {
    if (world.choices.openIn(settlement).some(({ topic }) => topic === choice)) return;
    askChoice(world, { choice, settlement, people, place, causes: [event] });
  },
};

export const EFFECTS = { ask };
