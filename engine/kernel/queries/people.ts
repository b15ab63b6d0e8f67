// Queries about who people are and how they fare.
import { z } from "zod";
import { defineQuery } from "../../api/definition.ts";
import {
  byId,
  fraction,
  id,
  keysOf,
  listArguments,
  page,
  pageSchema,
  rounded,
  sorted,
  type SortKeys,
} from "../../api/paging.ts";
import { languageOf } from "../../catalog/translation/speaking.ts";
import { NONE, type PersonId } from "../../core/ids.ts";
import type { Trade } from "../content/kinds.ts";
import { moodOf } from "../mind/feelings.ts";
import type { World } from "../mind/world.ts";
import { ageOf } from "../people/ages.ts";
import { homeOf } from "../people/homes.ts";
import { EMIGRATED } from "../people/people.ts";
import { activityOf } from "../vocabulary/doings.ts";
import { fieldSortKeys, fieldsSchema, fieldValues } from "../vocabulary/fields.ts";
import { settlementsIn } from "../vocabulary/listing.ts";
import { agreeing, familyName, fullName, givenName, roleOf, titleOf } from "../vocabulary/names.ts";
import { position, stack, stacksHeldBy } from "../vocabulary/shapes.ts";

const person = z
  .object({
    id,
    name: z.string(),
    given_name: z.string(),
    family_name: z.string(),
    has_left: z.boolean().describe("Whether they have gone away for good, and not died."),
    visitor: z.boolean().describe("Whether they are, or were to the last, a visitor. `people.list` has none."),
    age: z.int().describe("In years. For the dead, their age at death."),
    alive: z.boolean().describe("False also for someone who has left for good."),
    profession: z
      .string()
      .describe("Its name. For a child, their stage of life. For someone with a role in a town, that."),
    profession_id: z.string().describe("The id of the profession that they follow, or will."),
    stage: z.string().describe("The id of their stage of life."),
    mood: z.number().describe("From -1 to 1."),
    ailment: z.string().optional().describe("Its name."),
    ailment_id: z.string().optional(),
    settlement: id,
    household: id,
    ...position,
    activity: z.string().describe("What they are doing, in words."),
    asleep: z.boolean(),
    destination: z
      .object({ id, name: z.string(), ...position })
      .optional()
      .describe("The place that they are walking to."),
    job: id.optional().describe("The job that they hold."),
    health: fraction,
    traits: z.array(z.string()).describe("Their names."),
    trait_ids: z.array(z.string()).describe("In the same order. Compare these, since a pack may reword a name."),
    carrying: z.array(stack),
    needs: z.record(z.string(), fraction).describe("By the need's id. 1 is desperate."),
    skills: z
      .record(z.string(), z.number())
      .optional()
      .describe('By the trade\'s id, from 0 to 10, if `people.list` was asked for them. Sort by one as "skills.<id>".'),
    fields: fieldsSchema,
  })
  .meta({ title: "Person" });

function isAsleep({ minds }: World, id: PersonId): boolean {
  const plan = minds.plan(id);
  const step = plan?.steps[plan.step];
  return step?.kind === "do" && step.pose === "sleep";
}

function snapshotOf(world: World, id: PersonId): z.output<typeof person> {
  const { people, whereabouts, bodies, places } = world;
  const { tick } = world.agenda;
  const alive = people.isAlive(id);
  // The dead and the lost are looked for where they lived.
  const { x, y } =
    alive && !world.wayfarers.of(id)?.isLost ? whereabouts.position(id, tick) : places.position(homeOf(world, id));
  const goal = whereabouts.isWalking(id) ? whereabouts.place(id) : NONE;
  return {
    id,
    name: fullName(world, id),
    given_name: givenName(world, id),
    family_name: familyName(world, id),
    has_left: people.death(id)?.cause === EMIGRATED,
    visitor: people.isVisitor(id),
    age: ageOf(world, id),
    alive,
    profession: roleOf(world, id),
    profession_id: people.profession(id).id,
    stage: people.stage(id).id,
    mood: rounded(moodOf(world, id)),
    ailment: world.catalog.ailments.find(world.ailments.of(id)?.ailment ?? "")?.name,
    ailment_id: world.ailments.of(id)?.ailment,
    settlement: people.settlement(id),
    household: people.household(id),
    x: rounded(x),
    y: rounded(y),
    activity: activityOf(world, id),
    asleep: isAsleep(world, id),
    destination: goal === NONE ? undefined : { id: goal, name: titleOf(world, goal), ...places.position(goal) },
    job: world.claims.of(id)?.job,
    health: rounded(bodies.health(id, tick)),
    traits: people.traits(id).map((trait) => agreeing(world, id, trait.name)),
    trait_ids: people.traits(id).map((trait) => trait.id),
    carrying: stacksHeldBy(world, id),
    needs: Object.fromEntries(world.catalog.needs.all.map((need) => [need.id, rounded(bodies.level(id, need, tick))])),
    fields: fieldValues(world, "person", id),
  };
}

function skillOf({ workers }: World, id: PersonId, trade: Trade): number {
  return Math.floor(workers.skill(id, trade) * 10) / 10;
}

function withSkills(world: World, id: PersonId): z.output<typeof person> {
  const skills = Object.fromEntries(world.catalog.trades.all.map((trade) => [trade.id, skillOf(world, id, trade)]));
  return { ...snapshotOf(world, id), skills };
}

/** For sorting and searching, which must not depend on the order in which a language puts the two names. */
function spellingsOf(world: World, id: PersonId): string[] {
  const [given, family] = [givenName(world, id), familyName(world, id)];
  return [`${given} ${family}`, `${family} ${given}`];
}

/** The common keys skip the snapshot, so that sorting thousands stays quick. */
function sortKeys(world: World): SortKeys<PersonId> {
  const needs = world.catalog.needs.all.map((need): [string, (id: PersonId) => number] => [
    `needs.${need.id}`,
    (id) => rounded(world.bodies.level(id, need, world.agenda.tick)),
  ]);
  const skills = world.catalog.trades.all.map((trade): [string, (id: PersonId) => number] => [
    `skills.${trade.id}`,
    (id) => skillOf(world, id, trade),
  ]);
  return {
    ...keysOf(person, (id) => snapshotOf(world, id)),
    ...Object.fromEntries([...needs, ...skills]),
    ...fieldSortKeys(world, "person"),
    name: (id) => spellingsOf(world, id)[0],
    age: (id) => ageOf(world, id),
    profession: (id) => roleOf(world, id),
    household: (id) => world.people.household(id),
  };
}

const LASTING_SORTS = ["id", "name", "household"];
const MOST_ORDERS_KEPT = 8;
const orders = new WeakMap<World, Map<string, PersonId[]>>();

/** An order is kept for as long as it must hold, so that scrolling through ten thousand sorts them once. */
function inOrder(world: World, given: z.output<typeof listArguments> & { search: string }): PersonId[] {
  const { settlement, sort = "id", descending } = given;
  const search = given.search.toLowerCase();
  const { serial, isSpellingOff } = languageOf(world.catalog);
  const key = JSON.stringify([
    serial,
    isSpellingOff,
    settlement,
    search,
    sort,
    descending,
    LASTING_SORTS.includes(sort) ? world.people.revision : world.effort.changes,
  ]);
  const known = orders.get(world) ?? new Map<string, PersonId[]>();
  let order = known.get(key);
  if (!order) {
    const ids = settlementsIn(world, settlement)
      .flatMap((each) => world.people.residentsOf(each))
      .filter((id) => search === "" || spellingsOf(world, id).some((name) => name.toLowerCase().includes(search)));
    order = sorted(ids, given, sortKeys(world));
  }
  known.delete(key);
  orders.set(world, new Map([...known, [key, order] as const].slice(-MOST_ORDERS_KEPT)));
  return order;
}

export const peopleQueries = [
  defineQuery({
    name: "people.list",
    since: 1,
    description: "The living.",
    example: `local hungriest = query.people.list({ sort = "needs.hunger", descending = true, limit = 3 })
for _, person in ipairs(hungriest.items) do
  print(person.name, person.needs.hunger)
end`,
    arguments: listArguments.extend({
      search: z.string().default("").describe("A plain part of the name, in any case."),
      skills: z.boolean().optional().describe("Whether to give each one's `skills`."),
      position_of: id.optional().describe("Someone whose `position` to give, as for scrolling a list to them."),
    }),
    result: pageSchema(person).extend({
      position: z.int().optional().describe("Where `position_of` stands before paging, from 1, if they are listed."),
    }),
    run(world: World, given) {
      const order = inOrder(world, given);
      const snapshot = given.skills ? withSkills : snapshotOf;
      const index = given.position_of === undefined ? -1 : order.findIndex((id) => id === given.position_of);
      return { ...page(order, given, (id) => snapshot(world, id)), position: index < 0 ? undefined : index + 1 };
    },
  }),
  defineQuery({
    name: "people.get",
    since: 1,
    description: "One person, living or dead, or nil if the id names none.",
    example: `local id = query.people.list({}).items[1].id\nprint(query.people.get({ id = id }).activity)`,
    arguments: byId,
    result: person.optional(),
    run: (world: World, { id }) => (world.people.has(id) ? snapshotOf(world, id) : undefined),
  }),
];
