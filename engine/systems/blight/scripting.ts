// What scripted content can ask about crops and blight, and do about it.
import { z } from "zod";
import { fraction } from "../../catalog/fields.ts";
import type { ConditionRules, EffectRules } from "../stories/additions.ts";
import { blightedIn, fieldsIn, shareLike, standingCropAt } from "./hosts.ts";
import { beginBlight, burnBlighted } from "./spreading.ts";
import type { World } from "./world.ts";

const DOINGS = ["begin", "burn", "end"] as const;

const blight: EffectRules<World, (typeof DOINGS)[number]> = {
  schema: z
    .enum(DOINGS)
    .describe("It begins in one more field of the commonest crop, or all that has it is burnt, or it dies out."),
  apply(world, { settlement, event }, doing) {
    if (doing === "begin") return beginBlight(world, settlement, event);
    for (const building of blightedIn(world, settlement)) {
      if (doing === "burn") burnBlighted(world, building, event);
      else world.blights.cure(building);
    }
  },
};

const crops: ConditionRules<World, { growing: number; of_one_kind: number }> = {
  schema: z
    .strictObject({
      growing: z.int().min(0).default(0).describe("At least so many fields have a crop in them."),
      of_one_kind: fraction.default(0).describe("At least this share of the fields are for one crop."),
    })
    .describe("Of the settlement's fields, gardens and orchards."),
  testFor:
    ({ growing, of_one_kind }) =>
    (world, { settlement }) => {
      const fields = fieldsIn(world, settlement);
      return (
        fields.filter((field) => standingCropAt(world, field)).length >= growing &&
        fields.some((field) => shareLike(world, fields, field) >= of_one_kind)
      );
    },
};

const blighted: ConditionRules<World, boolean> = {
  schema: z.boolean().describe("Some field or store of the settlement has blight."),
  testFor:
    (wanted) =>
    (world, { settlement }) =>
      blightedIn(world, settlement).length > 0 === wanted,
};

export const EFFECTS = { blight };
export const CONDITIONS = { crops, blighted };
