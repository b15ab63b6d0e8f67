// Giving gear, taking it away and reserving it, by command or by an effect.
import { z } from "zod";
import { defineCommand, type Rejection } from "../../api/definition.ts";
import { id } from "../../api/paging.ts";
import { inSentence } from "../../api/phrases.ts";
import type { Catalog } from "../../catalog/catalog.ts";
import { contentId } from "../../catalog/fields.ts";
import type { PersonId } from "../../core/ids.ts";
import type { Good } from "../../kernel/content/kinds.ts";
import { isOldEnoughToWork } from "../../kernel/people/ages.ts";
import { equip } from "../../kernel/people/gear.ts";
import { isAfield } from "../../kernel/travel/afield.ts";
import { mention } from "../../kernel/vocabulary/names.ts";
import { impossible, isResident, notFound, unknown } from "../../kernel/vocabulary/rejections.ts";
import type { EffectRules } from "../stories/additions.ts";
import { bearsMasterwork, freeFor, layAside, putOn, putOnSpare, takeOff } from "./wearing.ts";
import type { World } from "./world.ts";

const PERSON = "person = query.people.list({}).items[1].id";
const slotId = z.string().describe("Such as `tool`, `coat` or `weapon`.");

export function slotsOf({ goods }: Catalog): string[] {
  return [...new Set(goods.all.flatMap(({ equips }) => equips?.slot ?? []))];
}

function unknownGear(world: World, good: string): Rejection {
  const ids = world.catalog.goods.all.filter(({ equips }) => equips).map(({ id }) => id);
  return unknown(world, "rejection.gear.unknown", good, { ids });
}

function unknownSlot(world: World, slot: string): Rejection | undefined {
  const ids = slotsOf(world.catalog);
  return ids.includes(slot) ? undefined : unknown(world, "rejection.gear.unknown_slot", slot, { ids });
}

/** In the words of the first of these texts whose obstacle holds. */
function refuseIf(
  world: World,
  person: PersonId,
  obstacles: Record<string, boolean>,
  good?: Good,
): Rejection | undefined {
  const why = Object.keys(obstacles).find((each) => obstacles[each]);
  const values = { a: mention(world, person), good: inSentence(world.catalog, good?.name) };
  return why === undefined ? undefined : impossible(world, why, values);
}

const give = defineCommand({
  name: "people.give_gear",
  since: 1,
  description:
    "Gives a resident a piece of gear that the settlement has. A used one, or another person's, is put on at once. " +
    "A new one is kept for them, and they go and fetch it. What it replaces goes among the spares.",
  example: `print(command.people.give_gear({ ${PERSON}, good = "stone_tools" }))`,
  arguments: z.strictObject({
    person: id,
    good: z.string().describe("Its id."),
    from: id.optional().describe("A resident who is wearing one, to take it from."),
  }),
  result: z.object({ person: id }),
  rejections: ["not_found", "impossible"],
  prepare(world: World, { person, good: id, from }) {
    const good = world.catalog.goods.find(id);
    if (!isResident(world, person) || (from !== undefined && !isResident(world, from)))
      return notFound(world, "rejection.person.not_resident");
    if (!good?.equips) return unknownGear(world, id);
    const { slot } = good.equips;
    const hasOne = (wearer: PersonId) => world.workers.wearing(wearer, slot, world.agenda.tick) === good;
    const obstacles = {
      "rejection.gear.young": !isOldEnoughToWork(world, person),
      "rejection.gear.away": isAfield(world, person),
      "rejection.gear.has_one": hasOne(person),
      "rejection.gear.masterwork": bearsMasterwork(world, person, slot),
      "rejection.gear.none": from === undefined && freeFor(world, person, good) === 0,
    };
    const refusal =
      refuseIf(world, person, obstacles, good) ??
      (from &&
        refuseIf(
          world,
          from,
          {
            "rejection.gear.away": isAfield(world, from),
            "rejection.gear.has_none": !hasOne(from),
            "rejection.gear.masterwork": bearsMasterwork(world, from, slot),
          },
          good,
        ));
    const apply = () => {
      world.gear.liftWhere(person, (order) => order.slot === slot && order.good !== id);
      const piece = from && takeOff(world, from, slot);
      if (piece) putOn(world, person, piece);
      else if (!putOnSpare(world, person, good) && !world.gear.ordersFor(person).some((order) => order.good === id))
        world.gear.order(person, { slot, good: id, isStanding: false });
    };
    return refusal ?? { result: { person }, apply };
  },
});

const take = defineCommand({
  name: "people.take_gear",
  since: 1,
  description:
    "Takes what a resident wears in one slot. It goes among the spares, for whoever lacks one. They go without " +
    "until they are given something, or `people.reserve_gear` leaves it to them again.",
  example: `print(command.people.take_gear({ ${PERSON}, slot = "weapon" }))`,
  arguments: z.strictObject({ person: id, slot: slotId }),
  result: z.object({ person: id }),
  rejections: ["not_found", "impossible"],
  prepare(world: World, { person, slot }) {
    if (!isResident(world, person)) return notFound(world, "rejection.person.not_resident");
    const obstacles = {
      "rejection.gear.away": isAfield(world, person),
      "rejection.gear.masterwork": bearsMasterwork(world, person, slot),
      "rejection.gear.bare": !world.workers.wearing(person, slot, world.agenda.tick),
    };
    const apply = () => {
      layAside(world, person, slot);
      world.gear.order(person, { slot, isStanding: true });
    };
    return unknownSlot(world, slot) ?? refuseIf(world, person, obstacles) ?? { result: { person }, apply };
  },
});

const reserve = defineCommand({
  name: "people.reserve_gear",
  since: 1,
  description:
    "Has a resident wear one kind of gear in a slot, and no other. They fetch it whenever they lack it, and others " +
    "leave one in store for them. It need not exist yet.",
  example: `command.people.reserve_gear({ ${PERSON}, slot = "tool", good = "iron_tools" })`,
  arguments: z.strictObject({
    person: id,
    slot: slotId,
    good: z.string().optional().describe("Its id. With none, the slot is left to them again."),
  }),
  result: z.object({ person: id }),
  rejections: ["not_found", "impossible"],
  prepare(world: World, { person, slot, good: id }) {
    const good = world.catalog.goods.find(id ?? "");
    if (!isResident(world, person)) return notFound(world, "rejection.person.not_resident");
    if (id !== undefined && !good?.equips) return unknownGear(world, id);
    const obstacles = {
      "rejection.gear.young": !isOldEnoughToWork(world, person),
      "rejection.gear.misfit": good !== undefined && good.equips?.slot !== slot,
    };
    const apply = () =>
      good
        ? world.gear.order(person, { slot, good: good.id, isStanding: true })
        : world.gear.liftWhere(person, (order) => order.slot === slot);
    return unknownSlot(world, slot) ?? refuseIf(world, person, obstacles, good) ?? { result: { person }, apply };
  },
});

export const gearCommands = [give, take, reserve];

export const equipEffect: EffectRules<World, string> = {
  schema: contentId.describe(
    "They are given a new piece of this gear, unless a masterwork has its slot. What it replaces goes among the spares.",
  ),
  apply(world, _, id, chosen) {
    const good = world.catalog.goods.get(id);
    for (const person of chosen) {
      if (!good.equips || bearsMasterwork(world, person, good.equips.slot)) continue;
      layAside(world, person, good.equips.slot);
      equip(world, person, good);
    }
  },
};
