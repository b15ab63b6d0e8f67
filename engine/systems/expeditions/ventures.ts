// The parties that a settlement sends out by itself.
import { type EventId, NONE, type PersonId, type SettlementId } from "../../core/ids.ts";
import { purpose, type RandomStream, streamFor } from "../../core/random.ts";
import { daysPassed, hourOfDay } from "../../core/time.ts";
import { daysUntilLean } from "../../kernel/content/calendar.ts";
import { tradeFor } from "../../kernel/content/trades.ts";
import { sensitivityFor } from "../../kernel/mind/pressure.ts";
import { isLost } from "../../kernel/people/presence.ts";
import { footingNear } from "../../kernel/travel/footing.ts";
import { nerveOf } from "../combat/abilities.ts";
import type { Aim } from "../errands/aims.ts";
import { Fields } from "../wilds/fields.ts";
import { mayPly } from "../work/permission.ts";
import { foodShortage } from "../work/scarcity.ts";
import { searchFor, type Venture, venturesOf, worthOf } from "./destinations.ts";
import { unfitness } from "./fitness.ts";
import { sendParty } from "./parties.ts";
import type { World } from "./world.ts";

const VENTURING = purpose("venturing");

/** The boldest and best suited of those who are fit, and do not dread the place or the way there. */
function volunteers(
  world: World,
  settlement: SettlementId,
  { aim, target }: Venture,
  count: number,
  luck: RandomStream,
): PersonId[] {
  const route = world.routes.between(settlement, target)?.id ?? NONE;
  const hunting = tradeFor(world.catalog, "hunting");
  const isWilling = (person: PersonId) =>
    aim === "search" || !world.memories.dreaded(person).some((place) => place === target || place === route);
  const { volunteering_luck } = world.catalog.tuning.expeditions.ventures;
  const keennessOf = (person: PersonId) =>
    nerveOf(world, person) +
    volunteering_luck * luck.fraction() +
    (aim === "search"
      ? (world.bonds.between(person, target)?.affinity ?? 0)
      : aim === "hunt" || aim === "clear"
        ? world.people.liking(person, hunting.id)
        : sensitivityFor(world, person, "wandering") - 1);
  return world.people
    .residentsOf(settlement)
    .filter(
      (person) =>
        !unfitness(world, person) &&
        !world.wayfarers.has(person) &&
        isWilling(person) &&
        (aim !== "hunt" || mayPly(world, person, hunting)),
    )
    .map((person) => ({ person, keenness: keennessOf(person) }))
    .sort((first, second) => second.keenness - first.keenness)
    .slice(0, count)
    .map(({ person }) => person);
}

/** Returns whether a party went. `lost` is whom a search is for. */
export function venture(
  world: World,
  settlement: SettlementId,
  aim: Aim,
  cause: EventId,
  lost: PersonId = NONE,
): boolean {
  const luck = streamFor(world.seed, VENTURING, settlement, world.agenda.tick + 1);
  const choices =
    aim === "search" ? (isLost(world, lost) ? [searchFor(world, lost)] : []) : venturesOf(world, settlement, aim);
  const green = world.settlements.green(settlement);
  const best = choices
    .map((choice) => ({
      choice,
      worth: aim === "search" ? 1 : worthOf(world, settlement, choice) * (0.5 + luck.fraction()),
    }))
    .sort((first, second) => second.worth - first.worth)
    .find(({ choice, worth }) => worth > 0 && world.navigator.connectsOverland(green, footingNear(world, choice)));
  if (!best) return false;
  const spot = footingNear(world, best.choice);
  const { companion_above_danger, party_sizes } = world.catalog.tuning.expeditions.ventures;
  const isRisky = new Fields(world, settlement, true).danger(spot) > companion_above_danger;
  const people = volunteers(
    world,
    settlement,
    best.choice,
    party_sizes[aim] + Number(isRisky && party_sizes[aim] === 1),
    luck,
  );
  if (people.length < (aim === "search" ? 1 : party_sizes[aim])) return false;
  sendParty(world, { ...best.choice, x: spot.x, y: spot.y, people, isPlayers: false, cause });
  return true;
}

/** On a fair morning, with no other party out. Want sends hunters, and otherwise it is whatever there is. */
export function chanceVenture(world: World, settlement: SettlementId): void {
  const { tick } = world.agenda;
  const { quiet_days, ventures_per_day } = world.catalog.tuning.wilds;
  const tuning = world.catalog.tuning.expeditions.ventures;
  // Country with no sites and no beasts has nothing to set out for.
  if (world.catalog.sites.count + world.catalog.beasts.count === 0) return;
  if (Math.floor(hourOfDay(tick)) !== tuning.sets_out_at || daysPassed(tick) < quiet_days) return;
  const { season, weather } = world.sky.at(tick);
  const luck = streamFor(world.seed, VENTURING, settlement, tick);
  const shortage = foodShortage(world, settlement);
  const canSpare =
    world.people.residentsOf(settlement).filter((person) => !unfitness(world, person)).length >=
    tuning.fewest_fit_people;
  if (
    !canSpare ||
    weather.risk > 0 ||
    world.parties.outFrom(settlement).length > 0 ||
    !luck.chance(ventures_per_day * (shortage === NONE ? 1 : tuning.in_shortage))
  )
    return;
  if (shortage !== NONE || season.is_lean || world.orders.of(settlement).isEssentialsOnly)
    return void (shortage !== NONE && venture(world, settlement, "hunt", shortage));
  const isLayingIn = daysUntilLean(world.catalog, tick) <= tuning.stocks_up_days;
  if (!venture(world, settlement, luck.pick<Aim>([isLayingIn ? "hunt" : "scout", "hunt", "gather"]), NONE))
    venture(world, settlement, "scout", NONE);
}
