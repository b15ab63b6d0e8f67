// The player's settlement looks ahead each day, warns of what will run out, and works and plans accordingly.
import { type EventId, NONE, type SettlementId } from "../../core/ids.ts";
import { TICKS_PER_DAY } from "../../core/time.ts";
import type { Ware } from "../../kernel/content/wares.ts";
import { recordIn } from "../../kernel/history/record.ts";
import { isLiving } from "../../kernel/people/homes.ts";
import { isCalm } from "../difficulty/chosen.ts";
import type { Domain } from "../planning/kinds.ts";
import type { Alert } from "../planning/alert.ts";
import { DaysAhead } from "./days-ahead.ts";
import { project, type Projection, PROVISIONS, wareOf } from "./projection.ts";
import type { Shortfall } from "./shortfalls.ts";
import type { World } from "./world.ts";

function daysLeft({ agenda }: World, { runsOutAt }: Pick<Shortfall, "runsOutAt">): number {
  return Math.max(0, Math.floor((runsOutAt - agenda.tick) / TICKS_PER_DAY));
}

/** Of all that is expected, only what makes the shortfall larger. */
function causesOf(
  world: World,
  settlement: SettlementId,
  ahead: DaysAhead,
  { ware, shortfall }: Projection,
): EventId[] {
  const shortfallWithout = (event: EventId) =>
    project(world, settlement, new DaysAhead(world, settlement, event), ware).shortfall;
  return [...new Set(ahead.expected.map(({ event }) => event))].filter(
    (event) => shortfallWithout(event) <= shortfall - 1,
  );
}

/** A shortfall is told once, however long it stays in view. */
export function lookAhead(world: World, settlement: SettlementId): void {
  if (!world.settlements.get(settlement).isPlayers) return;
  if (!isLiving(world, settlement)) return world.shortfalls.set(settlement, []);
  const ahead = new DaysAhead(world, settlement);
  const shortfalls = PROVISIONS.flatMap((provision): Shortfall[] => {
    const ware = wareOf(world.catalog, provision);
    const projection = ware && project(world, settlement, ahead, ware);
    if (!ware || projection?.runsOutAt === undefined) return [];
    const { runsOutAt } = projection;
    const amount = daysLeft(world, { runsOutAt });
    let warning = warningOf(world, settlement, ware);
    if (warning === NONE && amount <= world.catalog.tuning.forecast.warns_within_days) {
      const causes = causesOf(world, settlement, ahead, projection);
      warning = recordIn(world, settlement, "warning.shortfall", { good: ware.id, amount, causes });
    }
    return [{ ware: ware.id, runsOutAt, warning }];
  });
  world.shortfalls.set(settlement, shortfalls);
}

/** NONE if the player has not been warned. */
export function warningOf({ shortfalls }: World, settlement: SettlementId, ware: Ware): EventId {
  return shortfalls.in(settlement).find((each) => each.ware === ware.id)?.warning ?? NONE;
}

export function isHeeded(world: World, settlement: SettlementId, ware: Ware): boolean {
  const { wares, tuning } = world.catalog;
  return world.shortfalls
    .in(settlement)
    .some(
      (each) => daysLeft(world, each) < tuning.forecast.heeded_within_days && wares.find(each.ware)?.overlaps(ware),
    );
}

/** Once begun it lasts the season, since the forecast then counts the smaller meals and may call them enough. */
export function isFoodShortOfSpring(world: World, settlement: SettlementId): boolean {
  if (isCalm(world) || !world.settlements.get(settlement).isPlayers) return false;
  if (!world.sky.at(world.agenda.tick).season.is_lean) return false;
  return world.assessments.of(settlement).rationing !== NONE || isHeeded(world, settlement, world.catalog.wares.food);
}

export function weightByForecast(world: World, settlement: SettlementId, domain: Domain): number {
  const { wares, tuning } = world.catalog;
  const ware = domain.presses_with === "hunger" ? wares.food : wares.find(domain.ware ?? "");
  return ware && isHeeded(world, settlement, ware) ? tuning.forecast.heeded_in_plans : 1;
}

/** What is short already has an alert of its own. */
export function alertsOfShortfalls(world: World, settlement: SettlementId): Alert[] {
  const { shortages } = world.assessments.of(settlement);
  return world.shortfalls
    .in(settlement)
    .filter(({ ware, warning }) => warning !== NONE && !(ware in shortages) && world.catalog.wares.find(ware))
    .map((shortfall) => {
      const count = daysLeft(world, shortfall);
      const level = count <= world.catalog.tuning.forecast.presses_within_days ? 2 : 1;
      return {
        key: `forecast.${shortfall.ware}`,
        text: "alert.forecast",
        level,
        about: [],
        count,
        ware: shortfall.ware,
      };
    });
}
