// What someone wears in each slot, and what they could be given.
import { z } from "zod";
import { defineQuery } from "../../api/definition.ts";
import { byId, id, rounded } from "../../api/paging.ts";
import { sentence } from "../../api/phrases.ts";
import type { PersonId } from "../../core/ids.ts";
import { TICKS_PER_DAY } from "../../core/time.ts";
import { mention } from "../../kernel/vocabulary/names.ts";
import { FIRST_PERSON } from "../../kernel/vocabulary/shapes.ts";
import { slotsOf } from "./commands.ts";
import { freeFor } from "./wearing.ts";
import type { World } from "./world.ts";

const MOST_WEARERS = 8;

const kind = { good: z.string(), name: z.string(), icon: z.string() };

const slot = z
  .object({
    id: z.string(),
    name: z.string(),
    worn: z.object({ ...kind, days_left: z.number() }).optional(),
    order_id: z.enum(["free", "given", "reserved", "without"]).describe("`given` is one that they have yet to fetch."),
    ordered_id: z.string().optional().describe("The good that is given or reserved."),
    choices: z.array(
      z.object({
        ...kind,
        free: z.int().describe("New and used ones that are not kept for someone else."),
        wearers: z.array(z.object({ id, name: z.string() })).describe(`Up to ${MOST_WEARERS} others who have one.`),
      }),
    ),
  })
  .meta({ title: "GearSlot" });

function slotRecord(world: World, person: PersonId, id: string): z.output<typeof slot> {
  const { catalog, workers, people } = world;
  const { tick } = world.agenda;
  const kindOf = (good: string) => ({ good, name: catalog.goods.get(good).name, icon: catalog.goods.get(good).icon });
  const piece = workers.piecesOf(person, tick).find((each) => each.slot === id);
  const order = world.gear.ordersFor(person).find((each) => each.slot === id);
  const ordered = order?.isStanding ? "reserved" : "given";
  const others = people.residentsOf(people.settlement(person)).filter((other) => other !== person);
  return {
    id,
    name: sentence(catalog, `gear_slot.${id}`),
    worn: piece && { ...kindOf(piece.good), days_left: rounded((piece.wornOutAt - tick) / TICKS_PER_DAY) },
    order_id: order ? (order.good === undefined ? "without" : ordered) : "free",
    ordered_id: order?.good,
    choices: catalog.goods.all
      .filter(({ equips }) => equips?.slot === id)
      .map((good) => ({
        ...kindOf(good.id),
        free: freeFor(world, person, good),
        wearers: others
          .filter((other) => workers.wearing(other, id, tick) === good)
          .slice(0, MOST_WEARERS)
          .map((other) => ({ id: other, name: mention(world, other).text })),
      })),
  };
}

export const gearQuery = defineQuery({
  name: "people.gear",
  since: 1,
  description: "What someone wears in each slot, and what else could go there. Nil if the id names no living person.",
  example: `${FIRST_PERSON}\nfor _, slot in ipairs(query.people.gear({ id = id }).slots) do\n  print(slot.name, slot.worn and slot.worn.name)\nend`,
  arguments: byId,
  result: z.object({ slots: z.array(slot) }).optional(),
  run(world: World, { id: person }) {
    if (!world.people.isAlive(person)) return undefined;
    return { slots: slotsOf(world.catalog).map((id) => slotRecord(world, person, id)) };
  },
});
