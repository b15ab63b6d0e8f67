// The strangers whom a trouble brings. They are visitors, until they are taken in or sent on.
import { z } from "zod";
import { contentId, fraction } from "../../catalog/fields.ts";
import type { PersonId } from "../../core/ids.ts";
import type { Occurrence } from "../stories/setting.ts";
import { addVisitor, hasRoomForVisitor } from "../visitors/arriving.ts";
import { placeToSleep } from "../visitors/lodging.ts";
import { sendOff, settle } from "../visitors/parting.ts";
import { LONGEST_VISIT } from "../visitors/visits.ts";
import { relieveAll } from "../../kernel/mind/body.ts";
import { bounds, condition, isWithin } from "./conditions.ts";
import { effect } from "./effects.ts";
import { GAUGES } from "./gauges.ts";
import { guestsIn } from "./guests.ts";
import type { World } from "./world.ts";

const bringing = z.strictObject({
  trouble: contentId.describe("One that is in hand, whose strangers they are."),
  per_head: fraction.describe(
    "For each resident, times its severity. They come on top of one for each spare bed, and are at least two more.",
  ),
  days: z.int().min(1).max(LONGEST_VISIT).describe("They move on after so many nights, unless they are taken in."),
  hunger: fraction.default(0).describe("Added to their need of food."),
});

function bringStrangers(world: World, { settlement, event }: Occurrence, given: z.output<typeof bringing>): void {
  const trouble = world.troubles.runningIn(settlement).find(({ kind }) => kind === given.trouble);
  if (!trouble) return;
  const heads = world.people.residentsOf(settlement).length;
  const wanted =
    GAUGES.spare_beds.read(world, settlement) +
    Math.max(2, Math.round((given.per_head * heads * trouble.severity) / 100));
  const come: PersonId[] = [];
  while (come.length < wanted && hasRoomForVisitor(world, settlement)) {
    const lodging = placeToSleep(world, settlement);
    if (lodging === undefined) break;
    const person = addVisitor(world, {}, { lodging, days: given.days, coins: 0, cause: event });
    relieveAll(world, person, "food", -given.hunger);
    come.push(person);
  }
  world.troubles.amend(trouble.id, { strangers: [...trouble.strangers, ...come] });
}

export const STRANGER_CONDITIONS = {
  strangers: condition(
    bounds.describe("How many of those whom a trouble has brought are still guests."),
    (world, { settlement }, wanted) => isWithin(guestsIn(world, settlement).length, wanted),
  ),
};

export const STRANGER_EFFECTS = {
  bring_strangers: effect(bringing.describe("More people come up the road than there are beds for."), bringStrangers),
  admit_strangers: effect(
    fraction.describe("This share of a trouble's guests become residents, the healthiest first. It is rounded up."),
    (world, { settlement, event }, share) => {
      const health = (person: PersonId) =>
        world.bodies.health(person, world.agenda.tick) - Number(world.ailments.of(person) !== undefined);
      const guests = guestsIn(world, settlement).sort((first, second) => health(second) - health(first));
      for (const person of guests.slice(0, Math.ceil(share * guests.length))) settle(world, person, event);
    },
  ),
  dismiss_strangers: effect(
    z.literal(true).describe("A trouble's guests take the road at once."),
    (world, { settlement }) => {
      for (const person of guestsIn(world, settlement)) sendOff(world, person, "sent");
    },
  ),
};
