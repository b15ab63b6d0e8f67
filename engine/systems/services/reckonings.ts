// What comes later of a shortcut. Every one has something.
import { type EventId, NONE, type PersonId, type PurseId, type SettlementId } from "../../core/ids.ts";
import type { RandomStream } from "../../core/random.ts";
import { hours, TICKS_PER_DAY } from "../../core/time.ts";
import type { PaymentReason } from "../../kernel/goods/money.ts";
import { pay } from "../../kernel/goods/payments.ts";
import { recordAbout } from "../../kernel/history/record.ts";
import { isGrown } from "../../kernel/people/ages.ts";
import { isAfield } from "../../kernel/travel/afield.ts";
import { accountOf, debtsOf, repay } from "../finance/owing.ts";
import { sicken } from "../health/illness.ts";
import { wound } from "../health/wounds.ts";
import { hostOf } from "../highways/roads.ts";
import { takeAnyFromStores } from "../trade/stores.ts";
import { addressOf } from "../wards/blocks.ts";
import { changeStanding } from "../wards/civic-standing.ts";
import { extract } from "../wards/shocks.ts";
import type { Service } from "./kinds.ts";
import { depotOf, type Quote } from "./quotes.ts";
import type { Reckoning, ReckoningKind } from "./tickets.ts";
import type { World } from "./world.ts";

export interface Shortcut {
  readonly town: SettlementId;
  readonly service: Service;
  readonly quote: Quote;
  readonly event: EventId;
}

function kindOf({ catalog }: World, { service, quote }: Shortcut, luck: RandomStream): ReckoningKind {
  if (quote.paying !== "coin") return quote.paying === "debt" ? "collector" : "favour";
  const isSwallowed = ["hunger", "illness", "wound", "home"].includes(service.answers);
  const { tainted_chance } = catalog.tuning.services.reckonings;
  return isSwallowed && luck.chance(tainted_chance * (1.5 - quote.reliability)) ? "tainted" : "squeezed";
}

export function scheduleReckoning(
  world: World,
  person: PersonId,
  reckoning: Omit<Reckoning, "dueAt">,
  luck: RandomStream,
): void {
  const { soonest_days, latest_days } = world.catalog.tuning.services.reckonings;
  const dueAt = world.agenda.tick + luck.between(soonest_days * TICKS_PER_DAY, latest_days * TICKS_PER_DAY);
  world.tickets.setReckonings(person, [...world.tickets.reckoningsOf(person), { ...reckoning, dueAt }]);
  world.agenda.wakeBy("reckoning", person, dueAt);
}

export function scheduleReckoningOfShortcut(
  world: World,
  person: PersonId,
  shortcut: Shortcut,
  luck: RandomStream,
): void {
  const { town, quote, event } = shortcut;
  scheduleReckoning(
    world,
    person,
    {
      kind: kindOf(world, shortcut, luck),
      isExposed: luck.chance(quote.exposure),
      town,
      coins: Math.max(1, quote.obligation || quote.cost >> 1),
      event,
    },
    luck,
  );
}

function takeFrom(world: World, person: PersonId, reason: PaymentReason, to: PurseId, coins: number): number {
  const settlement = world.people.settlement(person);
  return [person, accountOf(world, person)].reduce(
    (taken, purse) => taken + pay(world, settlement, reason, purse, to, coins - taken),
    0,
  );
}

type Tell = (ending: string, amount?: number) => EventId;

/** Nobody is hurt who could not get up from it. */
function beat(world: World, person: PersonId, event: EventId): void {
  const { beating_harm } = world.catalog.tuning.services.reckonings;
  if (isGrown(world, person) && world.bodies.health(person, world.agenda.tick) > 4 * beating_harm)
    wound(world, person, beating_harm, event, "blow");
}

const COMES_DUE: Record<ReckoningKind, (world: World, person: PersonId, reckoning: Reckoning, tell: Tell) => void> = {
  tainted(world, person, _, tell) {
    const ailment = world.catalog.ailments.all.find(({ from_water }) => from_water > 0);
    const event = tell("tainted");
    if (ailment) sicken(world, person, ailment, event);
  },
  squeezed(world, person, { town, coins }, tell) {
    const taken = takeFrom(world, person, "protection", depotOf(world, town, "grey"), coins);
    extract(world, town, addressOf(world, person, town), taken);
    tell(taken > 0 ? "squeezed" : "threatened", taken);
  },
  collector(world, person, _, tell) {
    const debts = debtsOf(world, accountOf(world, person)).filter(({ kind }) => kind === "grey");
    const paid = debts.reduce((sum, debt) => sum + repay(world, debt, Infinity), 0);
    if (debts.every(({ id }) => !world.debts.find(id))) tell(paid > 0 ? "collected" : "square", paid);
    else beat(world, person, tell("beaten"));
  },
  favour(world, person, { town, coins }, tell) {
    const home = world.people.settlement(person);
    const { favour_food_per_coin } = world.catalog.tuning.services.reckonings;
    const taken = takeAnyFromStores(
      world,
      home,
      world.catalog.wares.food,
      favour_food_per_coin * coins,
      depotOf(world, town, "grey"),
    );
    tell(taken > 0 ? "favour" : "threatened", taken);
  },
  revenge(world, person, { town, coins }, tell) {
    beat(world, person, tell("revenge", takeFrom(world, person, "stolen", depotOf(world, town, "grey"), coins)));
  },
};

/** Dealers find people at home or in a town, and not out in the country or in a fight. */
function canBeFound(world: World, person: PersonId): boolean {
  return !world.fights.fighter(person) && (!isAfield(world, person) || hostOf(world, person) !== NONE);
}

/** The wake-up when the soonest comes due. */
export function wakeReckoning(world: World, person: PersonId): void {
  const { retry_hours, found_out_standing, found_out_fine } = world.catalog.tuning.services.reckonings;
  if (world.tickets.reckoningsOf(person)[0].kind !== "tainted" && !canBeFound(world, person))
    return world.agenda.wakeAt("reckoning", person, world.agenda.tick + hours(retry_hours));
  const [due, ...later] = world.tickets.reckoningsOf(person);
  const isPlayers = world.settlements.get(world.people.settlement(person)).isPlayers;
  world.tickets.setReckonings(person, later);
  if (later.length > 0) world.agenda.wakeAt("reckoning", person, later[0].dueAt);
  const tell: Tell = (ending, amount) =>
    recordAbout(world, isPlayers ? "service.came_home" : "service.reckoned", `reckoning.${ending}`, [person], {
      subject: due.town,
      amount,
      causes: [due.event],
    });
  COMES_DUE[due.kind](world, person, due, tell);
  if (due.isExposed)
    changeStanding(
      world,
      person,
      due.town,
      found_out_standing,
      tell("found_out", takeFrom(world, person, "fine", due.town, found_out_fine)),
    );
}
