// Giving someone a profession or a preference, by command or by an effect.
import { z } from "zod";
import { defineCommand } from "../../api/definition.ts";
import { id } from "../../api/paging.ts";
import { contentId } from "../../catalog/fields.ts";
import { isOldEnoughToWork } from "../../kernel/people/ages.ts";
import { mention } from "../../kernel/vocabulary/names.ts";
import { impossible, isResident, notFound, unknown } from "../../kernel/vocabulary/rejections.ts";
import type { EffectRules } from "../stories/additions.ts";
import { type Preference, PREFERENCES } from "../work/preferences.ts";
import { dislikedIn, tasteFor } from "./tastes.ts";
import { changeProfession } from "./wills.ts";
import type { World } from "./world.ts";

const PERSON = "person = query.people.list({}).items[1].id";
const minds = z.object({ minds: z.boolean().describe("They dislike the work, and it will tell on them.") });

const setProfession = defineCommand({
  name: "people.set_profession",
  since: 1,
  description:
    "Gives a resident another profession, whose trades they then take first. They keep their skills, and their tastes.",
  example: `print(command.people.set_profession({ ${PERSON}, profession = "farmer" }).minds)`,
  arguments: z.strictObject({ person: id, profession: z.string().describe("Its id.") }),
  result: minds,
  rejections: ["not_found", "impossible"],
  prepare(world: World, { person, profession: id }) {
    const { professions } = world.catalog;
    const profession = professions.find(id);
    if (!isResident(world, person)) return notFound(world, "rejection.person.not_resident");
    if (!profession) return unknown(world, "rejection.calling.unknown", id, professions);
    if (!isOldEnoughToWork(world, person))
      return impossible(world, "rejection.calling.young", { a: mention(world, person) });
    const result = { minds: dislikedIn(world, person, profession).length > 0 };
    return { result, apply: () => changeProfession(world, person, profession) };
  },
});

const setPreference = defineCommand({
  name: "people.set_preference",
  since: 1,
  description:
    "Has a resident take a trade's jobs before others, or only when there is nothing else to do. " +
    "To rule it out, use `work.forbid_trade`.",
  example: `command.people.set_preference({ ${PERSON}, trade = "building", preference = "preferred" })`,
  arguments: z.strictObject({ person: id, trade: z.string().describe("Its id."), preference: z.enum(PREFERENCES) }),
  result: minds,
  rejections: ["not_found", "impossible"],
  prepare(world: World, { person, trade: id, preference }) {
    const trade = world.catalog.trades.find(id);
    if (!isResident(world, person)) return notFound(world, "rejection.person.not_resident");
    if (!trade) return unknown(world, "rejection.trade.unknown", id, world.catalog.trades);
    if (!isOldEnoughToWork(world, person))
      return impossible(world, "rejection.calling.young", { a: mention(world, person) });
    const result = { minds: preference === "preferred" && tasteFor(world, person, trade) === "dislikes" };
    return { result, apply: () => world.preferences.set(person, id, preference) };
  },
});

export const callingCommands = [setProfession, setPreference];

const profession: EffectRules<World, string> = {
  schema: contentId.describe("They take up this profession, if they are old enough to work."),
  apply(world, { event }, id, chosen) {
    for (const person of chosen.filter((each) => isOldEnoughToWork(world, each)))
      changeProfession(world, person, world.catalog.professions.get(id), event);
  },
};

const prefer: EffectRules<World, Record<string, Preference>> = {
  schema: z.record(contentId, z.enum(PREFERENCES)).describe("By trade, whether they take its jobs first or last."),
  apply(world, _, given, chosen) {
    for (const person of chosen)
      for (const [trade, preference] of Object.entries(given)) world.preferences.set(person, trade, preference);
  },
};

export const EFFECTS = { profession, prefer };
