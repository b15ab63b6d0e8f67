// The command that says who is to nurse someone.
import { z } from "zod";
import { defineCommand } from "../../api/definition.ts";
import { id } from "../../api/paging.ts";
import { NONE } from "../../core/ids.ts";
import { isAbed } from "../../kernel/people/health.ts";
import { mention } from "../../kernel/vocabulary/names.ts";
import { notFound, rejection } from "../../kernel/vocabulary/rejections.ts";
import { bestHealerFor, canNurse, isByTheHearth, setNurse } from "../health/care.ts";
import type { World } from "./world.ts";

export const nurseCommand = defineCommand({
  name: "people.set_nurse",
  since: 1,
  description:
    "Has someone give up their work to nurse a person who is ill in bed. A skilled healer lessens the danger at a crisis.",
  example: `local result, rejection = command.people.set_nurse({ person = query.people.list({}).items[1].id })\nprint(result and result.nurse or rejection.message)`,
  arguments: z.strictObject({
    person: id.describe("The patient."),
    nurse: id.optional().describe("The most skilled healer who is free, unless given."),
  }),
  result: z.object({ nurse: id }),
  rejections: ["not_found", "impossible"],
  prepare(world: World, { person, nurse: wanted }) {
    const { people, ailments } = world;
    if (!people.isAlive(person) || people.settlement(person) !== world.settlements.players().id)
      return notFound(world, "rejection.person.not_found");
    const refuse = (text: string, about: number) => rejection(world, "impossible", text, { a: mention(world, about) });
    if (!isAbed(world, person)) return refuse("rejection.nurse.well", person);
    if (!isByTheHearth(world, person)) return refuse("rejection.nurse.away", person);
    const nurse = wanted ?? bestHealerFor(world, person);
    if (nurse === NONE) return refuse("rejection.nurse.nobody", person);
    if (!people.isAlive(nurse)) return notFound(world, "rejection.person.not_found");
    if (!canNurse(world, nurse, person)) return refuse("rejection.nurse.unfit", nurse);
    if ((ailments.patientOf(nurse) ?? person) !== person) return refuse("rejection.nurse.busy", nurse);
    return { result: { nurse }, apply: () => setNurse(world, person, nurse) };
  },
});
