// What the player can do with an heirloom, and how a package makes a masterwork.
import { z } from "zod";
import { defineCommand, type Rejection } from "../../api/definition.ts";
import { id } from "../../api/paging.ts";
import type { PersonId } from "../../core/ids.ts";
import { isAfield } from "../../kernel/travel/afield.ts";
import { mention } from "../../kernel/vocabulary/names.ts";
import { impossible, isResident, notFound, unknown } from "../../kernel/vocabulary/rejections.ts";
import type { Heirloom } from "../families/heirlooms.ts";
import { freeNames, giveHeirloomTo, makeMasterwork } from "./masterworks.ts";
import type { World } from "./world.ts";

export const oneHeirloom = {
  person: id.describe("The resident who has it."),
  heirloom: z.string().describe("Its `kind_id`, from `heirlooms.list`."),
};

function refuseAway(world: World, person: PersonId): Rejection | undefined {
  return isAfield(world, person)
    ? impossible(world, "rejection.heirloom.away", { a: mention(world, person) })
    : undefined;
}

/** One that a resident has, and could hand over now. */
export function heirloomAtHand(
  world: World,
  { person: holder, heirloom: kind }: { person: number; heirloom: string },
): { holder: PersonId; heirloom: Heirloom } | Rejection {
  if (!isResident(world, holder)) return notFound(world, "rejection.person.not_resident");
  const heirloom = world.heirlooms.of(holder).find((each) => each.kind === kind);
  if (!heirloom) return notFound(world, "rejection.heirloom.not_held", { a: mention(world, holder) });
  return refuseAway(world, holder) ?? { holder, heirloom };
}

const give = defineCommand({
  name: "heirlooms.give",
  since: 1,
  description: "Has one resident give an heirloom to another. A masterwork is worn by whoever has it.",
  example: `local heirloom = query.heirlooms.list({}).items[1]
for _, person in ipairs(query.people.list({ limit = 2 }).items) do
  if person.id ~= heirloom.holder and command.heirlooms.give({ person = heirloom.holder, heirloom = heirloom.kind_id, recipient = person.id }) then
    break
  end
end`,
  arguments: z.strictObject({ ...oneHeirloom, recipient: id }),
  result: z.object({ holder: id }),
  rejections: ["not_found", "impossible"],
  prepare(world: World, { recipient: to, ...given }) {
    const found = heirloomAtHand(world, given);
    if ("code" in found) return found;
    if (!isResident(world, to)) return notFound(world, "rejection.person.not_resident");
    if (to === found.holder) return impossible(world, "rejection.heirloom.theirs", { a: mention(world, to) });
    const apply = () => void giveHeirloomTo(world, found.holder, found.heirloom, to);
    return refuseAway(world, to) ?? { result: { holder: to }, apply };
  },
});

const make = defineCommand({
  name: "dev.make_masterwork",
  since: 1,
  description: "Has a resident make a masterwork out of nothing. It goes to whoever has most use for it.",
  example: `local maker = query.people.list({}).items[1].id\nprint(dev.make_masterwork({ person = maker, good = "iron_tools" }).heirloom_id)`,
  arguments: z.strictObject({ person: id, good: z.string().describe("The id of a tool, a coat or a weapon.") }),
  result: z.object({ heirloom_id: z.string().describe("Its kind, which is its name.") }),
  rejections: ["not_found", "impossible"],
  prepare(world: World, { person, good: name }) {
    const { goods, recipes } = world.catalog;
    const good = goods.find(name);
    if (!isResident(world, person)) return notFound(world, "rejection.person.not_resident");
    if (!good) return unknown(world, "rejection.good.unknown", name, goods);
    const kind = freeNames(world, good).at(0);
    if (kind === undefined) return impossible(world, "rejection.heirloom.no_name");
    const recipe = recipes.all.find(({ outputs }) => good.id in outputs);
    return { result: { heirloom_id: kind }, apply: () => makeMasterwork(world, kind, { maker: person, good, recipe }) };
  },
});

export const craftCommands = [give, make];
