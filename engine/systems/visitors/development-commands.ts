// Bringing people in from outside, and arranging their visits.
import { z } from "zod";
import { defineCommand, type Rejection } from "../../api/definition.ts";
import { id } from "../../api/paging.ts";
import { NONE } from "../../core/ids.ts";
import { tidied } from "../../core/names.ts";
import type { Trait } from "../../kernel/content/kinds.ts";
import { areOpposed } from "../../kernel/content/lookups.ts";
import { pay } from "../../kernel/goods/payments.ts";
import { nameArgument, refuseName } from "../../kernel/queries/renaming.ts";
import { impossible, notFound, outOfRange, unknown } from "../../kernel/vocabulary/rejections.ts";
import { addSettler, addVisitor, grownUpFrom, hasRoomForVisitor, nextOutsiderId, type Outsider } from "./arriving.ts";
import { FOR_A_VISITOR, isVisiting } from "./commands.ts";
import { givesShelter, placeToSleep } from "./lodging.ts";
import { prolong, sendOff, settle } from "./parting.ts";
import { LONGEST_VISIT, MOST_VISITORS } from "./visits.ts";
import type { World } from "./world.ts";

/** As many as anyone is born with, which leaves room for those that are learnt. */
const MOST_TRAITS_GIVEN = 3;
const MOST_COINS = 10_000;

const personArguments = z.strictObject({
  given: nameArgument.optional(),
  family: nameArgument.optional(),
  age: z.int().min(0).max(120).optional().describe("In years. A visitor is a grown-up, and a settler is past infancy."),
  is_woman: z.boolean().optional(),
  profession: z.string().optional().describe("Its id. The one that is most wanted unless given."),
  traits: z.array(z.string()).max(MOST_TRAITS_GIVEN).optional().describe("Their ids."),
  as: z.enum(["settler", "visitor"]).default("settler"),
  days: z.int().min(1).max(LONGEST_VISIT).optional().describe("The nights that a visitor stays."),
  coins: z.int().min(0).max(MOST_COINS).optional().describe("What a visitor brings."),
  at: id.optional().describe("The building where a visitor lodges. Otherwise an inn, or whatever gives shelter."),
});
type Given = z.output<typeof personArguments>;

function refuseTraits(world: World, ids: readonly string[]): Rejection | undefined {
  const { traits } = world.catalog;
  const stray = ids.find((each) => !traits.find(each));
  if (stray !== undefined) return unknown(world, "rejection.newcomer.trait", stray, traits);
  const clashes = (trait: Trait, at: number, all: Trait[]) =>
    all.slice(0, at).some((other) => other === trait || areOpposed(other, trait));
  return ids.map((each) => traits.get(each)).some(clashes) ? impossible(world, "rejection.newcomer.traits") : undefined;
}

function refuseNature(world: World, { given, family, age, profession, traits = [], as }: Given): Rejection | undefined {
  const { professions, life_stages } = world.catalog;
  const least =
    as === "visitor" ? grownUpFrom(world) : (life_stages.all.find(({ standing }) => standing !== "infant")?.from ?? 0);
  if (age !== undefined && age < least) return outOfRange(world, "rejection.newcomer.age", { least });
  if (profession !== undefined && !professions.find(profession))
    return unknown(world, "rejection.newcomer.profession", profession, professions);
  const names = [given, family].filter((name) => name !== undefined);
  return names.map((name) => refuseName(world, name)).find(Boolean) ?? refuseTraits(world, traits);
}

function outsiderOf({ catalog }: World, { given, family, age, is_woman, profession, traits }: Given): Outsider {
  return {
    given: given && tidied(given),
    family: family && tidied(family),
    age,
    isWoman: is_woman,
    profession: catalog.professions.find(profession ?? ""),
    traits: traits?.map((each) => catalog.traits.get(each)),
  };
}

const addPerson = defineCommand({
  name: "dev.add_person",
  since: 1,
  description: `Has someone walk in by the road, to settle or to visit. What is not given is left to chance. A settlement holds ${MOST_VISITORS} visitors at most.`,
  example: `dev.add_person({ given = "Ottilie", is_woman = true, as = "visitor", days = 3, coins = 20 })`,
  arguments: personArguments,
  result: z.object({ person: id }),
  rejections: ["not_found", "out_of_range", "impossible"],
  prepare(world: World, given) {
    const { as, days, coins, at } = given;
    const home = world.settlements.players().id;
    const refusal = refuseNature(world, given);
    if (refusal) return refusal;
    if (as === "settler" && (days ?? coins ?? at) !== undefined) return impossible(world, "rejection.newcomer.terms");
    if (as === "visitor" && !hasRoomForVisitor(world, home))
      return impossible(world, "rejection.visitor.too_many", { most: MOST_VISITORS });
    const lodging = at ?? placeToSleep(world, home) ?? NONE;
    if (!world.buildings.has(lodging) || world.places.settlement(lodging) !== home)
      return notFound(world, "rejection.visitor.no_building");
    if (at !== undefined && !givesShelter(world, lodging)) return impossible(world, "rejection.visitor.no_shelter");
    const outsider = outsiderOf(world, given);
    return {
      result: { person: nextOutsiderId(world) },
      apply: () =>
        void (as === "settler"
          ? addSettler(world, lodging, outsider)
          : addVisitor(world, outsider, { lodging, days, coins })),
    };
  },
});

const settleVisitor = defineCommand({
  name: "dev.settle_visitor",
  since: 1,
  description: "Makes a visitor a resident, whatever speaks against it.",
  example: `${FOR_A_VISITOR}\n  dev.settle_visitor({ person = visitor.id })\nend`,
  arguments: z.strictObject({ person: id }),
  result: z.object({ person: id }),
  rejections: ["not_found"],
  prepare: (world: World, { person }) =>
    isVisiting(world, person)
      ? { result: { person }, apply: () => settle(world, person) }
      : notFound(world, "rejection.visitor.not_found"),
});

const dismissVisitor = defineCommand({
  name: "dev.dismiss_visitor",
  since: 1,
  description: "Sends a visitor on their way, whatever speaks against it.",
  example: `${FOR_A_VISITOR}\n  dev.dismiss_visitor({ person = visitor.id })\nend`,
  arguments: z.strictObject({ person: id }),
  result: z.object({ person: id }),
  rejections: ["not_found"],
  prepare: (world: World, { person }) =>
    isVisiting(world, person)
      ? { result: { person }, apply: () => sendOff(world, person, "sent") }
      : notFound(world, "rejection.visitor.not_found"),
});

const prolongVisit = defineCommand({
  name: "dev.prolong_visit",
  since: 1,
  description: `Has a visitor stay some nights longer, even if they had set out. No visit has more than ${LONGEST_VISIT} to come.`,
  example: `${FOR_A_VISITOR}\n  dev.prolong_visit({ person = visitor.id, days = 1 })\nend`,
  arguments: z.strictObject({ person: id, days: z.int().min(1).max(LONGEST_VISIT) }),
  result: z.object({ person: id }),
  rejections: ["not_found"],
  prepare: (world: World, { person, days }) =>
    isVisiting(world, person)
      ? { result: { person }, apply: () => prolong(world, person, days) }
      : notFound(world, "rejection.visitor.not_found"),
});

const chargeVisitor = defineCommand({
  name: "dev.charge_visitor",
  since: 1,
  description: "Has a visitor pay the treasury for their lodging, with as much of it as they have.",
  example: `${FOR_A_VISITOR}\n  print(dev.charge_visitor({ person = visitor.id, coins = 2 }).paid)\nend`,
  arguments: z.strictObject({ person: id, coins: z.int().min(0).max(MOST_COINS) }),
  result: z.object({ paid: z.int() }),
  rejections: ["not_found"],
  prepare(world: World, { person, coins }) {
    if (!isVisiting(world, person)) return notFound(world, "rejection.visitor.not_found");
    const settlement = world.people.settlement(person);
    const paid = Math.min(coins, world.money.held(person));
    return { result: { paid }, apply: () => void pay(world, settlement, "lodging", person, settlement, paid) };
  },
});

export const visitorDevelopmentCommands = [addPerson, settleVisitor, dismissVisitor, prolongVisit, chargeVisitor];
