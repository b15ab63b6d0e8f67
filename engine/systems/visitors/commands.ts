// What the player can do about a visitor.
import { z } from "zod";
import { defineCommand, type Rejection } from "../../api/definition.ts";
import { id } from "../../api/paging.ts";
import type { PersonId, Vouched } from "../../core/ids.ts";
import { isAbed } from "../../kernel/people/health.ts";
import { isLiving } from "../../kernel/people/homes.ts";
import { isDown } from "../../kernel/people/presence.ts";
import { isAfield } from "../../kernel/travel/afield.ts";
import { mention } from "../../kernel/vocabulary/names.ts";
import { impossible, notFound } from "../../kernel/vocabulary/rejections.ts";
import { unhoused } from "../housing/housing.ts";
import { callingOf, incidentCalledFor } from "./callers.ts";
import { awaitsTerms } from "./hooks.ts";
import { isLeaving, sendOff, settle } from "./parting.ts";
import type { World } from "./world.ts";

export const FOR_A_VISITOR = "for _, visitor in ipairs(query.visitors.list({ limit = 1 }).items) do";

export function isVisiting({ people }: World, person: number): person is Vouched<PersonId> {
  return people.isAlive(person) && people.isVisitor(person);
}

/** In the words of the first of these texts whose obstacle holds. */
function refuseIf(world: World, person: PersonId, obstacles: Record<string, boolean>): Rejection | undefined {
  const why = Object.keys(obstacles).find((each) => obstacles[each]);
  return why === undefined ? undefined : impossible(world, why, { a: mention(world, person) });
}

const invite = defineCommand({
  name: "visitors.invite",
  since: 1,
  description:
    "Asks a visitor to stay for good, as a resident. They refuse if they have a calling elsewhere or have been sent away, or if the settlement is deserted, short of food or short of beds.",
  example: `${FOR_A_VISITOR}\n  print(command.visitors.invite({ person = visitor.id }))\nend`,
  arguments: z.strictObject({ person: id }),
  result: z.object({ person: id }),
  rejections: ["not_found", "impossible"],
  prepare(world: World, { person }) {
    if (!isVisiting(world, person)) return notFound(world, "rejection.visitor.not_found");
    const settlement = world.people.settlement(person);
    const refusal = refuseIf(world, person, {
      "rejection.visitor.has_calling": callingOf(world, person)?.may_settle === false,
      "rejection.visitor.waiting": incidentCalledFor(world, person) !== undefined || awaitsTerms.some(world, person),
      "rejection.visitor.leaving": world.visits.of(person)?.parting !== "done" || isAfield(world, person),
      "rejection.visitor.deserted": !isLiving(world, settlement),
      "rejection.visitor.hungry": world.catalog.wares.food.id in world.assessments.of(settlement).shortages,
      "rejection.visitor.crowded": unhoused(world, settlement) > 0,
    });
    return refusal ?? { result: { person }, apply: () => settle(world, person) };
  },
});

const sendAway = defineCommand({
  name: "visitors.send_away",
  since: 1,
  description:
    "Sends a visitor on their way. Nobody is turned out of a sickbed, or while their incident waits for an answer.",
  example: `${FOR_A_VISITOR}\n  print(command.visitors.send_away({ person = visitor.id }))\nend`,
  arguments: z.strictObject({ person: id }),
  result: z.object({ person: id }),
  rejections: ["not_found", "impossible"],
  prepare(world: World, { person }) {
    if (!isVisiting(world, person)) return notFound(world, "rejection.visitor.not_found");
    const refusal = refuseIf(world, person, {
      "rejection.visitor.leaving": isLeaving(world, person),
      "rejection.visitor.waiting": incidentCalledFor(world, person) !== undefined || awaitsTerms.some(world, person),
      "rejection.visitor.ill": isAbed(world, person) || isDown(world, person),
    });
    return refusal ?? { result: { person }, apply: () => sendOff(world, person, "sent") };
  },
});

export const visitorCommands = [invite, sendAway];
