// Commands that tell particular people what to do, and that take them under control.
import { z } from "zod";
import { defineCommand } from "../../api/definition.ts";
import { id } from "../../api/paging.ts";
import { idOf } from "../../api/references.ts";
import { rising } from "../../core/sorted-ids.ts";
import { rouse } from "../../kernel/people/presence.ts";
import { placeInFile } from "../../kernel/travel/footing.ts";
import { position } from "../../kernel/vocabulary/shapes.ts";
import { endErrand, giveErrand } from "../errands/giving.ts";
import { MOST_MEMBERS } from "../errands/parties.ts";
import { partyOfAll, releaseControl, takeControl } from "./control.ts";
import { goodsFor } from "./doings.ts";
import { beingOrdered } from "./hooks.ts";
import { callOn, clearTheWay, goAlong } from "./journeys.ts";
import { noteOrder, oddsOfOrder } from "./order-odds.ts";
import { errandKinds } from "./progress.ts";
import { checkOrder, checkPeople, type Order, orderArguments, orderRefusal, peopleArgument } from "./requests.ts";
import type { World } from "./world.ts";

const TWO_PEOPLE = "local people = query.people.list({ limit = 2 }).items\nlocal ids = { people[1].id, people[2].id }";

function giveOrder(world: World, order: Order, isQueued: boolean): void {
  const { people, ...request } = order;
  const quarry = order.kind === "attack" ? world.beasts.find(order.target)?.species : undefined;
  noteOrder(world, people, oddsOfOrder(world, order), quarry);
  people.forEach((person, number) => {
    if (!isQueued) beingOrdered.run(world, person);
    clearTheWay(world, person, isQueued);
    const { kind, target } = request;
    if (kind === "talk" && world.people.has(target))
      return number === 0
        ? callOn(world, person, target, "talk", request)
        : goAlong(world, person, people[0], request, true);
    // Whoever has nothing to hand in goes along with those who have.
    const isEmptyHanded =
      kind === "deliver" && !isQueued && world.buildings.has(target) && goodsFor(world, person, target).length === 0;
    const onlyWalks = kind === "move" || isEmptyHanded;
    giveErrand(
      world,
      person,
      onlyWalks ? { ...request, kind: "move", ...placeInFile(world, request, number) } : request,
    );
  });
}

const give = defineCommand({
  name: "orders.give",
  since: 1,
  description:
    "Tells people to go somewhere or do something. It outranks all but danger and survival, and under control all but survival. " +
    "If any of them cannot, nobody is told. `orders.preview` tells beforehand what it would be.",
  example: `${TWO_PEOPLE}\nlocal result, rejection = command.orders.give({ people = ids, x = people[1].x + 1, y = people[1].y + 2 })\nprint(result and result.order or rejection.message)`,
  arguments: orderArguments,
  result: z.object({ order: errandKinds.nameSchema, ...position }),
  rejections: ["not_found", "impossible", "out_of_range"],
  prepare(world: World, given) {
    const order = checkOrder(world, given);
    return "code" in order
      ? order
      : { result: { order: order.kind, x: order.x, y: order.y }, apply: () => giveOrder(world, order, given.queue) };
  },
});

const cancel = defineCommand({
  name: "orders.cancel",
  since: 1,
  description: "Calls off the orders that the player has given these people, or one of them.",
  example: `${TWO_PEOPLE}\ncommand.orders.give({ people = ids, order = "retreat" })\ncommand.orders.cancel({ people = ids })`,
  arguments: z.strictObject({ people: peopleArgument, order: idOf("order").optional().describe("An order's `id`.") }),
  result: z.object({ cancelled: z.int() }),
  rejections: ["not_found"],
  prepare(world: World, { people, order }) {
    const found = [...new Set(people)]
      .filter((person) => world.people.has(person))
      .sort(rising)
      .flatMap((person) =>
        world.errands
          .queueOf(person)
          .flatMap((errand) => (errand.isPlayers && errand.id === (order ?? errand.id) ? { person, errand } : [])),
      );
    if (found.length === 0) return orderRefusal(world, "not_found", "no_order");
    const apply = () => {
      for (const { person, errand } of found) {
        if (world.errands.current(person)?.id === errand.id) rouse(world, person);
        endErrand(world, person, errand, "invalidated", "cancelled");
      }
    };
    return { result: { cancelled: found.length }, apply };
  },
});

const take = defineCommand({
  name: "control.take",
  since: 1,
  description:
    `Takes up to ${MOST_MEMBERS} people under direct control, as one party. If they are all in one that is out already, it is stepped into whole. ` +
    "They then do nothing but what they are told, until they are released or have had no order for 12 hours, by default.",
  example: `${TWO_PEOPLE}\nprint(command.control.take({ people = ids }).party)`,
  arguments: z.strictObject({ people: peopleArgument }),
  result: z.object({ party: id }),
  rejections: ["not_found", "impossible", "out_of_range"],
  prepare(world: World, given) {
    const people = checkPeople(world, given.people, MOST_MEMBERS);
    if (!Array.isArray(people)) return people;
    return {
      result: { party: partyOfAll(world, people)?.id ?? world.parties.nextId },
      apply: () => takeControl(world, people),
    };
  },
});

const release = defineCommand({
  name: "control.release",
  since: 1,
  description:
    "Lets go of the parties that these people are in. An expedition goes on, others come home, and a job that was broken off is taken up again if it is still theirs.",
  example: `${TWO_PEOPLE}\ncommand.control.take({ people = ids })\ncommand.control.release({ people = ids })`,
  arguments: z.strictObject({
    people: peopleArgument.optional().describe("Everyone who is under control, unless given."),
  }),
  result: z.object({ parties: z.array(id) }),
  rejections: ["impossible"],
  prepare(world: World, { people }) {
    const guided = world.parties.outFrom(world.settlements.players().id).filter(({ isGuided }) => isGuided);
    const parties = guided.filter((party) => people?.some((person) => world.parties.of(person) === party) ?? true);
    if (parties.length === 0) return orderRefusal(world, "impossible", "free");
    return {
      result: { parties: parties.map((party) => party.id) },
      apply: () => parties.forEach((party) => releaseControl(world, party)),
    };
  },
});

export const orderCommands = [give, cancel, take, release];
