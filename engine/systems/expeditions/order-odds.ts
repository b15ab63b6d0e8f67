// The risk in an order, and the record that the player gave it.
import { distance, type Point, toward } from "../../core/geometry.ts";
import { NONE, type PersonId } from "../../core/ids.ts";
import { TICKS_PER_MINUTE } from "../../core/time.ts";
import { recordAbout } from "../../kernel/history/record.ts";
import { positionOf } from "../../kernel/people/presence.ts";
import { isHomeGround } from "../../kernel/travel/afield.ts";
import { hostilesIn, packOf } from "../combat/beast-fights.ts";
import { oddsOfFight } from "../combat/odds.ts";
import { anyOf, type Odds, SAFE } from "../health/risk.ts";
import { oddsOfWorking } from "../health/work-odds.ts";
import { speciesOf } from "../wilds/ecology.ts";
import { riskAt } from "../work/permission.ts";
import { wayOdds } from "./hooks.ts";
import type { Order } from "./requests.ts";
import type { World } from "./world.ts";

const MOST_SAMPLES = 24;
const TILES_APART = 12;

/** As the crow flies, since it is asked as the pointer moves. `legs` is 2 for there and back. */
export function oddsOfWalking(
  world: World,
  people: readonly PersonId[],
  to: Point,
  legs: number,
  explored?: Point,
): Odds {
  const from = positionOf(world, people[0]);
  const tiles = distance(from, to);
  const count = Math.min(MOST_SAMPLES, Math.ceil(tiles / TILES_APART));
  const points = Array.from({ length: count }, (_, step) => toward(from, to, (tiles * (step + 1)) / count)).filter(
    (point) => !isHomeGround(world, world.people.settlement(people[0]), point),
  );
  if (points.length === 0) return SAFE;
  const ticks = (legs * TICKS_PER_MINUTE * tiles * points.length) / count / world.catalog.tuning.tiles_per_minute;
  return wayOdds.first(world, people, { points, ticks, explored }) ?? SAFE;
}

function oddsOfAttack(world: World, people: readonly PersonId[], target: number): Odds {
  const beast = world.beasts.find(target);
  if (!beast) return SAFE;
  const fight = beast.mode === "fighting" ? world.fights.get(beast.event) : undefined;
  const others = fight
    ? world.fights.fightersIn(fight.id).flatMap(({ person, broke }) => (broke === NONE ? person : []))
    : [];
  const count = (fight ? hostilesIn(world, fight) : packOf(world, beast)).length;
  const terms = { beastHealth: beast.health / 1000, isFirstBlowTheirs: !fight };
  return oddsOfFight(world, [...new Set([...people, ...others])], speciesOf(world, beast), count, terms);
}

export function oddsOfOrder(world: World, order: Order): Odds {
  const { people, kind, target } = order;
  const isWorked = kind === "gather" && world.sources.has(target) && world.places.settlement(target) !== NONE;
  return anyOf([
    oddsOfWalking(world, people, order, 1, kind === "explore" && world.regions.isSite(target) ? order : undefined),
    kind === "attack" ? oddsOfAttack(world, people, target) : SAFE,
    ...(isWorked
      ? people.map((person) => oddsOfWorking(world, person, world.sources.kind(target), riskAt(world, target), 1))
      : []),
  ]);
}

/** An order that could cost a life is recorded, so that a death that comes of it can name it. */
export function noteOrder(world: World, people: readonly PersonId[], { death }: Odds, quarry?: string): void {
  if (death === 0) return;
  const event = recordAbout(world, "order.given", quarry === undefined ? "order_given" : "order_given.attack", people, {
    term: quarry === undefined ? undefined : `beasts/${quarry}`,
    amount: Math.ceil(100 * death),
  });
  for (const person of people) world.forewarnings.put(person, "sent", event, world.agenda.tick);
}
