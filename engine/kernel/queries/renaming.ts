// Commands that give a person or the settlement another name.
import { z } from "zod";
import { defineCommand, type Rejection } from "../../api/definition.ts";
import { id } from "../../api/paging.ts";
import { faultInName, LONGEST_NAME, tidied } from "../../core/names.ts";
import { renameSettlement } from "../history/renaming.ts";
import type { World } from "../mind/world.ts";
import { impossible, isResident, notFound, outOfRange } from "../vocabulary/rejections.ts";

export const nameArgument = z
  .string()
  .describe(`Up to ${LONGEST_NAME} characters in any script. Space at either end is dropped.`);

export function refuseName(world: World, text: string): Rejection | undefined {
  const fault = faultInName(text);
  if (fault === "length") return outOfRange(world, "rejection.name.length", { most: LONGEST_NAME });
  return fault ? impossible(world, "rejection.name.unprintable") : undefined;
}

export const nameCommands = [
  defineCommand({
    name: "people.rename",
    since: 1,
    description: "Renames someone in the player's settlement. The chronicle uses the new name throughout.",
    example: `command.people.rename({ person = query.people.list({}).items[1].id, given_name = "Wren" })`,
    arguments: z.strictObject({
      person: id,
      given_name: nameArgument.optional(),
      family_name: nameArgument.optional(),
    }),
    result: z.object({ person: id }),
    rejections: ["not_found", "out_of_range", "impossible"],
    prepare(world: World, { person, ...changes }) {
      const { people } = world;
      if (!isResident(world, person)) return notFound(world, "rejection.person.not_resident");
      const given = changes.given_name ?? people.name(person).given;
      const family = changes.family_name ?? people.name(person).family;
      return (
        refuseName(world, given) ??
        refuseName(world, family) ?? {
          result: { person },
          apply: () => people.rename(person, { given: tidied(given), family: tidied(family) }),
        }
      );
    },
  }),
  defineCommand({
    name: "settlements.rename",
    since: 1,
    description:
      "Renames the player's settlement. Once its first moment has passed, older entries of the chronicle keep the old name.",
    example: `command.settlements.rename({ name = "Far Enough" })`,
    arguments: z.strictObject({ name: nameArgument }),
    result: z.object({ name: z.string() }),
    rejections: ["out_of_range", "impossible"],
    prepare: (world: World, given) =>
      refuseName(world, given.name) ?? {
        result: { name: tidied(given.name) },
        apply: () => renameSettlement(world, world.settlements.players().id, tidied(given.name)),
      },
  }),
];
