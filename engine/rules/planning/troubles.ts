// What is wrong in a settlement that the player might mend, one entry for each sort. It only reasons.
import { daysUntilLean } from "../../catalog/calendar.ts";
import { NONE, type SettlementId } from "../../core/ids.ts";
import { TICKS_PER_DAY } from "../../core/time.ts";
import { bedless, livingHouseholds } from "../building/housing.ts";
import { isDown } from "../common/presence.ts";
import { mealsPerDay, stockOf } from "../economy/shortages.ts";
import { fatalNeed } from "../mind/body.ts";
import type { KnownWorld } from "../perception/neighbourhoods.ts";

/** Days before the lean season from which it is warned of, and the days of food that are thought enough to meet it. */
const WINTER = { warning: 4, enough: 3 };
const HUNGRY_ANIMAL = 2 * TICKS_PER_DAY;

export interface Trouble {
  /** It stays the same while the trouble lasts. */
  readonly key: string;
  readonly text: string;
  /** 1 can wait, 2 should not, and 3 cannot. */
  readonly level: 1 | 2 | 3;
  /** Whom or what it afflicts. */
  readonly about: readonly number[];
  readonly count: number;
  readonly ware?: string;
}

export function troublesOf(world: KnownWorld, settlement: SettlementId): Trouble[] {
  const { catalog, buildings } = world;
  const { tick } = world.agenda;
  const households = livingHouseholds(world, settlement);
  const untilLean = daysUntilLean(catalog, tick);
  const troubles: Trouble[] = [];
  const note = (key: string, level: Trouble["level"], about: readonly number[], count = about.length) => {
    if (about.length > 0) troubles.push({ key, text: `alert.${key}`, level, about, count });
  };
  const among = (fits: (household: (typeof households)[number]) => unknown) =>
    households.filter(fits).map(({ id }) => id);

  note(
    "fire",
    3,
    world.fires.in(settlement).filter((id) => world.fires.at(id)?.isNoticed),
  );
  note(
    "failing",
    3,
    world.people.residentsOf(settlement).filter((id) => fatalNeed(world, id)),
  );
  note(
    "fight",
    3,
    world.people.residentsOf(settlement).filter((id) => world.fights.fighter(id)),
  );
  note(
    "down",
    2,
    world.people
      .residentsOf(settlement)
      .filter((id) => isDown(world, id) && !world.wayfarers.of(id)?.isLost && world.whereabouts.bearer(id) === NONE),
  );
  note(
    "leaving",
    2,
    among(({ hardship, leaving }) => leaving === NONE && 2 * hardship >= catalog.tuning.hardship_to_leave),
  );
  for (const [ware, { isOut }] of Object.entries(world.prospects.of(settlement).shortages)) {
    troubles.push({
      key: `short.${ware}`,
      text: isOut ? "alert.out" : "alert.short",
      level: isOut ? 2 : 1,
      about: [],
      count: 0,
      ware,
    });
  }
  if (untilLean <= WINTER.warning) {
    const days = Math.floor(stockOf(world, settlement, catalog.wares.food).stored / mealsPerDay(world, settlement));
    if (untilLean > 0 && days < WINTER.enough) note("winter", 1, [settlement], days);
    note(
      "homeless",
      untilLean === 0 ? 2 : 1,
      among((each) => bedless(world, each) && each.isLodging),
      households.reduce((sum, each) => sum + (each.isLodging ? bedless(world, each) : 0), 0),
    );
  }
  const isCold = (home: number) => {
    const { hearth } = buildings.kind(home);
    return (
      hearth &&
      !buildings.isLit(home) &&
      world.sky.at(tick).season.is_lean &&
      world.goods.heldOf(home, catalog.wares.get(hearth.fuel)) === 0
    );
  };
  note(
    "cold_homes",
    2,
    among(({ home, isLodging }) => !isLodging && isCold(home)),
  );
  note(
    "dry_homes",
    1,
    among(({ isWanting }) => isWanting),
  );
  note(
    "animals",
    1,
    world.animals.in(settlement).flatMap(({ id, fedAt }) => (tick - fedAt > HUNGRY_ANIMAL ? id : [])),
  );
  const stalled = world.work
    .stalledIn(settlement)
    .filter((job) => job.kind === "project" && !job.isForbidden && tick - job.since > TICKS_PER_DAY);
  note(
    "stalled",
    1,
    stalled.map(({ building }) => building),
  );
  return troubles.sort((first, second) => second.level - first.level);
}
