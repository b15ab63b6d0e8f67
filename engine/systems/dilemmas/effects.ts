// What scripted content can do to who lives where, and to what two people are to each other.
import { z } from "zod";
import type { EventId, PersonId } from "../../core/ids.ts";
import { valueAt } from "../../core/plain.ts";
import { recordAbout } from "../../kernel/history/record.ts";
import { isGrown } from "../../kernel/people/ages.ts";
import { areNeighbours } from "../../kernel/people/homes.ts";
import { changeRegard, setTie } from "../bonds/regard.ts";
import { REGARDS } from "../bonds/schema.ts";
import type { Choice } from "../choices/choices.ts";
import { settingOfChoice } from "../choices/options.ts";
import type { EffectRules } from "../stories/additions.ts";
import { peopleAffected } from "../stories/effects.ts";
import type { Effect } from "../stories/script-schema.ts";
import { sendOff } from "../visitors/parting.ts";
import { familyOf, isStaying, leave, moveIn, takeHome } from "./moves.ts";
import { takeIn, visitorsAmong } from "./strangers.ts";
import type { World } from "./world.ts";

function effect<Given>(schema: z.ZodType<Given>, apply: EffectRules<World, Given>["apply"]): EffectRules<World, Given> {
  return { schema, apply };
}

/** For what `who` does with the other: the second person for the first, and the first for anyone else. */
function betweenResidents<Given>(
  schema: z.ZodType<Given>,
  apply: (world: World, person: PersonId, other: PersonId, event: EventId, given: Given) => void,
): EffectRules<World, Given> {
  return effect(schema, (world, { people, event }, given, chosen) => {
    for (const person of chosen) {
      const other = people.at(Number(person === people[0]));
      if (
        other !== undefined &&
        isStaying(world, person) &&
        isStaying(world, other) &&
        areNeighbours(world, person, other)
      )
        apply(world, person, other, event, given);
    }
  });
}

function setFeud(world: World, first: PersonId, second: PersonId, cause: EventId, isFeud: boolean): void {
  const { bonds, people } = world;
  const isFree = (person: PersonId) => isGrown(world, person) && !people.has(bonds.tiedTo(person, "feud"));
  const canBegin =
    bonds.tie(first, second) === "none" && isFree(first) && isFree(second) && world.kin.partner(first) !== second;
  if (isFeud ? !canBegin : bonds.tie(first, second) !== "feud") return;
  const { feud_begins_at } = world.catalog.tuning.bonds;
  const resentment = isFeud ? feud_begins_at : -world.catalog.tuning.stories.quests.resentment_forgiven;
  changeRegard(world, first, second, "resentment", resentment);
  changeRegard(world, second, first, "resentment", resentment);
  setTie(world, first, second, isFeud ? "feud" : "none");
  recordAbout(world, isFeud ? "bond.feud" : "bond.reconciled", isFeud ? "feud.began" : "feud.ended", [first, second], {
    causes: [cause],
  });
}

function learnFrom(world: World, pupil: PersonId, teacher: PersonId, cause: EventId): void {
  const profession = world.people.profession(teacher);
  world.kin.setTeacher(pupil, teacher);
  world.people.takeUp(pupil, profession, world.people.routine(teacher));
  recordAbout(world, "person.apprenticed", "apprenticed", [pupil, teacher], {
    causes: [cause],
    term: `professions/${profession.id}`,
  });
}

const terms = z.strictObject({
  as_couple: z.boolean().default(false).describe("The first two are partners."),
  children: z.int().min(0).max(6).default(0).describe("So many of theirs follow them."),
});

export const EFFECTS = {
  take_in: effect(
    terms.describe("The visitors among its people settle, as one household."),
    (world, { people, event }, given) => takeIn(world, visitorsAmong(world, people), given, event),
  ),
  turn_away: effect(
    z.literal(true).describe("The visitors among its people are sent on their way."),
    (world, { people }) => {
      for (const person of visitorsAmong(world, people)) sendOff(world, person, "sent");
    },
  ),
  leave: effect(
    z.literal(true).describe("They leave for good, with their partner and young children."),
    (world, { event }, _, chosen) => {
      for (const person of chosen) leave(world, person, event);
    },
  ),
  regard: betweenResidents(
    z
      .partialRecord(z.enum(REGARDS), z.number().min(-1).max(1))
      .describe("Changes toward the other: the second person for the first, and the first for anyone else."),
    (world, person, other, _, changes) => {
      for (const regard of REGARDS) if (changes[regard]) changeRegard(world, person, other, regard, changes[regard]);
    },
  ),
  feud: betweenResidents(z.boolean().describe("A feud with the other begins, or ends."), setFeud),
  move_in: betweenResidents(z.literal(true).describe("They join the other's household, with their family."), moveIn),
  take_home: betweenResidents(
    z.literal(true).describe("Their household gets the other's home, and that one lodges."),
    takeHome,
  ),
  learn_from: betweenResidents(z.literal(true).describe("They take up the other's profession, as a pupil."), learnFrom),
};

export function residentsGainedBy(world: World, choice: Choice, effects: readonly Effect[]): number {
  const occurrence = { ...settingOfChoice(world, choice), event: choice.id };
  const visitors = visitorsAmong(world, choice.people).length;
  const change = (each: Effect) => {
    const taken = terms.safeParse(valueAt(each, ["take_in"])).data;
    const leavers = valueAt(each, ["leave"])
      ? peopleAffected(world, occurrence, each.who).filter((person) => isStaying(world, person))
      : [];
    return (
      (taken && visitors > 0 ? visitors + taken.children : 0) -
      new Set(leavers.flatMap((person) => familyOf(world, person))).size
    );
  };
  return effects.reduce((sum, each) => sum + change(each), 0);
}
