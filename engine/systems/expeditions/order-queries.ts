// Queries about what people have been told to do, and how they take it.
import { z } from "zod";
import { defineQuery } from "../../api/definition.ts";
import { byId, fraction, id, rounded } from "../../api/paging.ts";
import { capitalised, sentence } from "../../api/phrases.ts";
import { NONE, type PersonId } from "../../core/ids.ts";
import { toHundredths } from "../../core/plain.ts";
import { isDown } from "../../kernel/people/presence.ts";
import { amountOf, mention, wareName } from "../../kernel/vocabulary/names.ts";
import { FIRST_PERSON, position } from "../../kernel/vocabulary/shapes.ts";
import { fatigueOf, nerveOf, throughArmour } from "../combat/abilities.ts";
import { type Errand, ERRAND_STATES, type ErrandRequest, MOST_QUEUED } from "../errands/errands.ts";
import { peril, perilOf } from "../health/risk-words.ts";
import { tileOfBeast } from "../wilds/roaming.ts";
import { blockerOf } from "../work/blockers.ts";
import { blockerText, jobTitle } from "../work/job-words.ts";
import { CONTROL_STATES, controlOf } from "./control.ts";
import { manner, mannerOf } from "./manner-words.ts";
import { oddsOfOrder } from "./order-odds.ts";
import { mealsInHand } from "./outfitting.ts";
import { errandKinds } from "./progress.ts";
import { checkOrder, orderArguments } from "./requests.ts";
import type { World } from "./world.ts";

const order = z
  .object({
    id: id.describe("Orders have ids of their own."),
    order: errandKinds.nameSchema,
    text: z.string(),
    target: id.optional(),
    ...position,
    state: z.enum(ERRAND_STATES),
    state_name: z.string(),
    reason: z.string().optional().describe("Why it is held up, interrupted or given up."),
    crisis: z.boolean(),
    players: z.boolean().describe("If not, it comes of their party or of an incident."),
    ended: z.int().optional().describe("The tick."),
  })
  .meta({ title: "Order" });

function orderInWords(world: World, { kind, target, ware }: ErrandRequest): string {
  // A carcass that has been dressed, or has rotted, has no name left.
  const isGone = (kind === "attack" || kind === "butcher") && !world.beasts.find(target) && !world.people.has(target);
  return sentence(world.catalog, `order.${kind}${isGone ? ".gone" : ""}`, {
    target: mention(world, kind === "attend" ? NONE : target),
    good: wareName(world, ware),
  });
}

function reasonInWords(world: World, { kind, target, state, reason, about }: Errand): string | undefined {
  const job = kind === "build" && state === "blocked" ? world.work.jobAt(target, "project") : undefined;
  const blocker = job && blockerOf(world, job);
  if (blocker) return blockerText(world, blocker);
  if (reason === "") return undefined;
  return sentence(world.catalog, `order.reason.${reason}`, { about: mention(world, about) });
}

function orderSnapshot(world: World, errand: Errand): z.output<typeof order> {
  const { id, kind, target, state } = errand;
  const beast = kind === "attack" ? world.beasts.find(target) : undefined;
  const { x, y } = beast ? tileOfBeast(world, beast) : errand;
  return {
    id,
    order: kind,
    text: orderInWords(world, errand),
    target: (kind !== "attend" && target) || undefined,
    x,
    y,
    state,
    state_name: sentence(world.catalog, `order.state.${state}`),
    reason: reasonInWords(world, errand),
    crisis: errand.isCrisis,
    players: errand.isPlayers,
    ended: errand.endedAt || undefined,
  };
}

export const readiness = z.object({
  control: z.enum(CONTROL_STATES),
  control_name: z.string(),
  party: id.optional(),
  health: fraction,
  stamina: fraction,
  nerve: fraction.describe("What is left of it in a fight, or else what they would start one with."),
  fighting: z.boolean(),
  broken: z.boolean().describe("Their nerve has gone, in this fight."),
  down: z.boolean().describe("They cannot walk."),
  lost: z.boolean().describe("Nobody knows where they lie."),
  weapon: z.string().optional().describe("Its name."),
  armour: fraction,
  meals: z.int(),
  order: order.optional().describe("The one that they are at."),
});

export function readinessOf(world: World, person: PersonId): z.output<typeof readiness> {
  const { tick } = world.agenda;
  const control = controlOf(world, person);
  const fighter = world.fights.fighter(person);
  const errand = world.errands.current(person);
  const weapon = world.workers.wearing(person, "weapon", tick);
  return {
    control,
    control_name: sentence(world.catalog, `control.${control}`),
    party: world.parties.of(person)?.id,
    health: toHundredths(world.bodies.health(person, tick)),
    stamina: toHundredths(1 - fatigueOf(world, person)),
    nerve: toHundredths(fighter ? fighter.nerve / 1000 : nerveOf(world, person)),
    fighting: fighter !== undefined,
    broken: Boolean(fighter?.broke),
    down: isDown(world, person),
    lost: world.wayfarers.of(person)?.isLost === true,
    weapon: weapon && capitalised(amountOf(weapon, 1)),
    armour: rounded(1 - throughArmour(world, person)),
    meals: mealsInHand(world, person),
    order: errand && orderSnapshot(world, errand),
  };
}

export const orderQueries = [
  defineQuery({
    name: "people.orders",
    since: 1,
    description:
      "Someone's orders, their state of control, and how well they carry an order out. Nil if the id names no living person.",
    example: `${FIRST_PERSON}\nfor _, line in ipairs(query.people.orders({ id = id }).manner) do\n  print(line.text)\nend`,
    arguments: byId,
    result: readiness
      .extend({
        queue: z.array(order).describe(`At most ${MOST_QUEUED}, the present one first.`),
        ended: z.array(order).describe("The player's last few, newest first."),
        manner: z.array(manner),
        superseded: z.string().optional().describe("What taking control broke off."),
      })
      .meta({ title: "Errands" })
      .optional(),
    run(world: World, { id }) {
      if (!world.people.isAlive(id)) return undefined;
      const party = world.parties.of(id);
      const member = party?.isGuided ? party.members.find(({ person }) => person === id) : undefined;
      const motive = world.catalog.motives.find(member?.superseded ?? "");
      const job = world.work.findJob(member?.job ?? NONE);
      return {
        ...readinessOf(world, id),
        queue: world.errands.queueOf(id).map((errand) => orderSnapshot(world, errand)),
        ended: world.errands
          .endedOf(id)
          .map((errand) => orderSnapshot(world, errand))
          .reverse(),
        manner: mannerOf(world, id),
        superseded: job ? jobTitle(world, job) : motive?.action.includes("{") ? undefined : motive?.action,
      };
    },
  }),
  defineQuery({
    name: "orders.preview",
    since: 1,
    description: "What `orders.give` would do with the same arguments, or why it would not.",
    example: `${FIRST_PERSON}\nprint(query.orders.preview({ people = { id }, target = query.sources.list({}).items[1].id }).text)`,
    arguments: orderArguments,
    result: z
      .object({
        possible: z.boolean(),
        order: errandKinds.nameSchema.optional(),
        text: z.string().describe("The order, or the refusal."),
        peril: peril.optional().describe("Of the way there, and of the fight or of a day of the work."),
      })
      .meta({ title: "OrderPreview" }),
    run(world: World, given) {
      const checked = checkOrder(world, given);
      return "code" in checked
        ? { possible: false, text: checked.message }
        : {
            possible: true,
            order: checked.kind,
            text: orderInWords(world, checked),
            peril: perilOf(world, oddsOfOrder(world, checked)),
          };
    },
  }),
];
