// Checking what the player asks of people, for the commands that do it and the queries that preview it.
import { z } from "zod";
import type { Rejection } from "../../api/definition.ts";
import { id } from "../../api/paging.ts";
import { sentence, type Values } from "../../api/phrases.ts";
import { nearestTile, type Point } from "../../core/geometry.ts";
import { NONE, type PersonId } from "../../core/ids.ts";
import { rising } from "../../core/sorted-ids.ts";
import { isOldEnoughToWork } from "../../kernel/people/ages.ts";
import { EMIGRATED } from "../../kernel/people/people.ts";
import { isDown } from "../../kernel/people/presence.ts";
import { footingNear } from "../../kernel/travel/footing.ts";
import { tileOfSpot } from "../../kernel/travel/spots.ts";
import { mention } from "../../kernel/vocabulary/names.ts";
import { impossible, impossibleInWords, isResident, rejection, unknown } from "../../kernel/vocabulary/rejections.ts";
import { locate } from "../../kernel/vocabulary/things.ts";
import { brawlOf } from "../combat/brawls.ts";
import { type Aim, AIMS } from "../errands/aims.ts";
import { type ErrandKind, type ErrandRequest, MOST_QUEUED, PLAYERS_ORDERS } from "../errands/errands.ts";
import { errandAt } from "../errands/giving.ts";
import { MOST_MEMBERS } from "../errands/parties.ts";
import { foodShortage } from "../work/scarcity.ts";
import { aimsAt, searchFor, type Venture } from "./destinations.ts";
import { goodsFor } from "./doings.ts";
import { isIncapable, unfitness } from "./fitness.ts";
import type { Muster } from "./parties.ts";
import { canGetTo } from "./progress.ts";
import type { World } from "./world.ts";

const MOST_ORDERED = 200;

const coordinate = z.number().min(-1e6).max(1e6).optional();
export const peopleArgument = z.array(id).max(MOST_ORDERED).describe("Their order does not matter.");
export const whereArguments = {
  target: id.optional(),
  x: coordinate.describe("A tile, if there is no target."),
  y: coordinate,
};

export const orderArguments = z.strictObject({
  people: peopleArgument,
  ...whereArguments,
  order: z
    .enum(PLAYERS_ORDERS)
    .optional()
    .describe("Whatever suits the target, unless given. `retreat` needs no target."),
  queue: z.boolean().default(false).describe("After their other orders, and not in their place."),
  crisis: z
    .boolean()
    .default(false)
    .describe(
      "At a run, with no hesitation, through hunger and panic. It leaves them shaken. A retreat always is one.",
    ),
});

export const expeditionArguments = z.strictObject({
  people: peopleArgument,
  aim: z.enum(AIMS),
  ...whereArguments,
  leader: id.optional().describe("The best suited, unless given."),
  quarry: z.string().optional().describe("For a hunt, the id of a kind of beast. Any game unless given."),
});

export function orderRefusal(world: World, code: Rejection["code"], text: string, values: Values = {}): Rejection {
  return rejection(world, code, `order.refusal.${text}`, values);
}

/** In rising order, so that what comes of a command does not depend on how they were selected. */
export function checkPeople(world: World, given: readonly number[], most = MOST_ORDERED): PersonId[] | Rejection {
  const people = [...new Set(given)].sort(rising);
  if (people.length === 0) return orderRefusal(world, "impossible", "nobody");
  if (people.length > most) return orderRefusal(world, "out_of_range", "too_many", { count: most });
  if (!people.every((person) => isResident(world, person))) return orderRefusal(world, "not_found", "stranger");
  const incapable = people.find((person) => isIncapable(world, person));
  return incapable === undefined ? people : impossibleInWords(unfitnessInWords(world, incapable) ?? "");
}

export function unfitnessInWords(world: World, person: PersonId): string | undefined {
  const reason = unfitness(world, person);
  return reason && sentence(world.catalog, `unfit.${reason}`, { a: mention(world, person) });
}

/** The first is what a right click means. */
function ordersFor(world: World, people: readonly PersonId[], target: number): ErrandKind[] {
  const beast = world.beasts.find(target);
  if (beast) return [beast.mode === "dead" ? "butcher" : "attack", "move"];
  if (world.people.isAlive(target)) {
    if (isDown(world, target)) return ["carry", "move"];
    if (brawlOf(world, target)?.rivals.includes(target)) return ["attack", "move"];
    if (people.includes(target) || !isOldEnoughToWork(world, target) || world.catalog.dialogues.count === 0)
      return ["move"];
    return isResident(world, target) ? ["move", "talk"] : ["talk", "move"];
  }
  // What belongs to another settlement is not theirs to work.
  if (world.places.has(target) && ![NONE, world.settlements.players().id].includes(world.places.settlement(target)))
    return ["move"];
  if (world.sources.has(target)) return ["gather", "move", "explore"];
  if (world.regions.site(target)) return ["explore", "move"];
  if (world.buildings.isSite(target)) return ["build", "move", "deliver"];
  if (!world.buildings.exists(target)) return ["move", "explore"];
  return people.some((person) => goodsFor(world, person, target).length > 0)
    ? ["deliver", "move"]
    : ["move", "deliver"];
}

function spotOf(world: World, { target, x, y }: { target?: number; x?: number; y?: number }): Point | Rejection {
  if (target === undefined)
    return x === undefined || y === undefined ? orderRefusal(world, "impossible", "nowhere") : nearestTile({ x, y });
  const thing = locate(world, target);
  if (!thing || (world.buildings.has(target) && !world.buildings.exists(target)))
    return orderRefusal(world, "not_found", "gone");
  const isWild = world.regions.site(target) ?? world.regions.find(target);
  if (isWild && !world.charts.sighting(world.settlements.players().id, target))
    return orderRefusal(world, "not_found", "unknown");
  if (world.buildings.isFinished(target) && world.buildings.kind(target).interior) return tileOfSpot(world, target, 0);
  return world.places.has(target) ? world.places.door(target) : footingNear(world, nearestTile(thing));
}

function objectionTo(
  world: World,
  people: readonly PersonId[],
  kind: ErrandKind,
  target: number,
): Rejection | undefined {
  const refuse = (text: string, person: PersonId = NONE) =>
    orderRefusal(world, "impossible", text, { target: mention(world, target), a: mention(world, person) });
  const isDead =
    (world.people.has(target) && !world.people.isAlive(target)) ||
    (kind === "attack" && world.beasts.find(target)?.mode === "dead");
  if (isDead) return refuse(world.people.death(target)?.cause === EMIGRATED ? "gone" : "dead");
  if (!ordersFor(world, people, target).includes(kind)) return refuse(target === NONE ? "unsuited.ground" : "unsuited");
  if (world.wayfarers.of(target)?.isLost) return refuse("lost");
  if (kind === "carry" && people.length > 1) return refuse("bearers");
  if (
    kind === "gather" &&
    world.sources.has(target) &&
    !world.directories.of(world.settlements.players().id).canWork(target)
  )
    return refuse("means");
  if (kind !== "deliver" || !world.buildings.has(target)) return undefined;
  if (people.some((person) => goodsFor(world, person, target).length > 0)) return undefined;
  return refuse(people.length > 1 ? "empty_handed.all" : "empty_handed", people[0]);
}

export interface Order extends ErrandRequest {
  readonly people: readonly PersonId[];
}

export function checkOrder(world: World, given: z.output<typeof orderArguments>): Order | Rejection {
  const people = checkPeople(world, given.people);
  if (!Array.isArray(people)) return people;
  const isRetreat = given.order === "retreat";
  const target = isRetreat ? NONE : (given.target ?? NONE);
  const spot = isRetreat ? world.settlements.green(world.settlements.players().id) : spotOf(world, given);
  if ("code" in spot) return spot;
  const kind = given.order ?? ordersFor(world, people, target)[0];
  const objection = isRetreat ? undefined : objectionTo(world, people, kind, target);
  if (objection) return objection;
  const barred = people.find((person) => !canGetTo(world, person, spot));
  if (barred !== undefined) return orderRefusal(world, "impossible", "unreachable", { a: mention(world, barred) });
  const busy = given.queue
    ? people.find((person) => world.errands.queueOf(person).length + Number(kind === "talk") >= MOST_QUEUED)
    : undefined;
  if (busy !== undefined)
    return orderRefusal(world, "out_of_range", "queue", { a: mention(world, busy), count: MOST_QUEUED });
  return { ...errandAt(kind, spot, target), people, isCrisis: given.crisis || isRetreat, isPlayers: true };
}

/** What can be done with a site, a region, a bare tile or someone who is lost. The first is what it is best for. */
export function aimsFor(world: World, target: number): Aim[] {
  const site = world.regions.site(target);
  if (site) return aimsAt(world, world.settlements.players().id, site);
  if (!world.people.has(target)) return ["scout", "hunt"];
  return world.wayfarers.of(target)?.isLost ? ["search"] : [];
}

export function checkDestination(
  world: World,
  given: Omit<z.output<typeof expeditionArguments>, "people">,
): Venture | Rejection {
  const { aim, target = NONE, quarry } = given;
  const spot = spotOf(world, given);
  if ("code" in spot) return spot;
  if (!aimsFor(world, target).includes(aim))
    return orderRefusal(world, "impossible", target === NONE ? "unsuited.ground" : "unsuited", {
      target: mention(world, target),
    });
  if (quarry !== undefined && !world.catalog.beasts.find(quarry))
    return unknown(world, "rejection.beast.unknown", quarry, world.catalog.beasts);
  const venture =
    aim === "search" && world.people.has(target)
      ? searchFor(world, target)
      : { aim, target: world.regions.site(target) ? target : NONE, ...footingNear(world, spot) };
  const green = world.settlements.green(world.settlements.players().id);
  return world.navigator.connectsOverland(green, venture) ? venture : impossible(world, "order.reason.unreachable");
}

export function checkExpedition(world: World, given: z.output<typeof expeditionArguments>): Muster | Rejection {
  const venture = checkDestination(world, given);
  if ("code" in venture) return venture;
  const people = checkPeople(world, given.people, MOST_MEMBERS);
  if (!Array.isArray(people)) return people;
  const leader = people.find((person) => person === given.leader);
  if (given.leader !== undefined && leader === undefined)
    return orderRefusal(world, "impossible", "no_member", { a: mention(world, given.leader) });
  const cause =
    venture.aim === "hunt"
      ? foodShortage(world, world.settlements.players().id)
      : (world.ailments.of(venture.target)?.event ?? NONE);
  return { ...venture, people, leader, quarry: given.quarry, isPlayers: true, cause };
}

export const companyArguments = {
  person: id.describe("Who leads, and speaks for the rest."),
  companions: peopleArgument
    .default([])
    .describe("They go wherever that one does, until that one has nothing more to do."),
};

export interface Company {
  readonly person: PersonId;
  readonly companions: PersonId[];
}

/** The companions, without the one who leads. */
export function checkCompany(
  world: World,
  { person, companions }: { person: number; companions: readonly number[] },
  bound: Point,
): Company | Rejection {
  const people = checkPeople(world, [person, ...companions], MOST_MEMBERS);
  if (!Array.isArray(people)) return people;
  const barred = people.find((each) => !canGetTo(world, each, footingNear(world, nearestTile(bound))));
  if (barred !== undefined) return orderRefusal(world, "impossible", "unreachable", { a: mention(world, barred) });
  const [leader] = people.filter((each) => each === person);
  return { person: leader, companions: people.filter((each) => each !== leader) };
}
