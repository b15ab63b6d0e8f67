// A building on fire: it grows, burns what it holds, spreads, and is noticed sooner by anyone awake.
import { leastBy } from "../../core/extremes.ts";
import { distance, middleOf, overlaps, widened } from "../../core/geometry.ts";
import { type BuildingId, type EventId, NONE, type PersonId, type SettlementId } from "../../core/ids.ts";
import { purpose, streamFor } from "../../core/random.ts";
import { minutes } from "../../core/time.ts";
import { Stage } from "../../kernel/buildings/buildings.ts";
import { type Fire, FULL_BLAZE } from "../../kernel/buildings/fires.ts";
import { daysInYear } from "../../kernel/content/calendar.ts";
import { useUp } from "../../kernel/goods/transfers.ts";
import { recordIn } from "../../kernel/history/record.ts";
import { feelSurroundings } from "../../kernel/mind/body.ts";
import { rankOf } from "../../kernel/mind/pressure.ts";
import { poseOf, thinkAgain } from "../../kernel/mind/steps.ts";
import { SCORCHING_TILES, temperatureAround, TOO_HOT, UNBEARABLE } from "../../kernel/perception/temperature.ts";
import { raze } from "../construction/razing.ts";
import { boxOf, takesRoom } from "../construction/siting.ts";
import { isOnPatrol } from "../work/patrol.ts";
import { createJob, removeJob } from "../work/review.ts";
import { fireChance } from "./figures.ts";
import type { World } from "./world.ts";

const SPARKS = purpose("sparks");
const SPREADING = purpose("spreading");

function scorchedBy(world: World, building: BuildingId) {
  return widened(boxOf(world, building), SCORCHING_TILES);
}

export function canBurn(world: World, building: BuildingId): boolean {
  const { buildings } = world;
  return (
    takesRoom(world, building) &&
    buildings.stage(building) !== Stage.clearing &&
    buildings.kind(building).flammability > 0 &&
    !world.fires.at(building)
  );
}

export function ignite(
  world: World,
  building: BuildingId,
  why: "sparks" | "spread" | "set" | "embers",
  cause: EventId,
  from: BuildingId = NONE,
): void {
  const settlement = world.places.settlement(building);
  const event = recordIn(world, settlement, "fire.started", {
    text: `fire.started.${why}`,
    place: building,
    causes: [cause],
    subject: from,
  });
  const { starting_strength } = world.catalog.tuning.fire;
  world.fires.start(building, {
    settlement,
    strength: starting_strength,
    isNoticed: false,
    cause: event,
    fighters: [],
  });
  world.terrain.countBlaze(scorchedBy(world, building), 1);
  world.agenda.wakeAt("blaze", building, world.agenda.tick + 1);
  world.signals.emit({ type: "ground_blocked", building, box: scorchedBy(world, building) });
  world.signals.emit({ type: "building_changed", building });
}

/** Only what has a flame in it throws sparks. */
export function chanceSparks(world: World, settlement: SettlementId, hours: number): void {
  const { buildings } = world;
  const luck = streamFor(world.seed, SPARKS, settlement, world.agenda.tick);
  const share = hours / (24 * daysInYear(world.catalog));
  for (const building of buildings.standingIn(settlement)) {
    const { sparks } = buildings.kind(building);
    const hasFlame = sparks > 0 && (buildings.isLit(building) || world.workshops.batchAt(building) !== undefined);
    if (hasFlame && luck.chance(sparks * share * fireChance.factorOn(world, building)) && canBurn(world, building))
      ignite(world, building, "sparks", NONE);
  }
}

function end(world: World, building: BuildingId): void {
  const job = world.work.jobAt(building, "douse");
  if (job) removeJob(world, job);
  world.fires.end(building);
  world.terrain.countBlaze(scorchedBy(world, building), -1);
  world.agenda.cancel("blaze", building);
  world.signals.emit({ type: "building_changed", building });
}

/** By a share of a full blaze. */
export function dampen(world: World, building: BuildingId, by: number): void {
  const fire = world.fires.at(building);
  if (!fire) return;
  const strength = Math.min(FULL_BLAZE, fire.strength - Math.round(by * FULL_BLAZE));
  if (strength > 0) return world.fires.amend(building, { strength });
  end(world, building);
  const text = fire.fighters.length > 0 ? "fire.out.fought" : "fire.out";
  recordIn(world, fire.settlement, "fire.out", { text, people: fire.fighters, place: building, causes: [fire.cause] });
}

function witnessOf(world: World, building: BuildingId, fire: Fire): PersonId | undefined {
  const middle = middleOf(boxOf(world, building));
  const present = world.people.everyoneIn(fire.settlement);
  const away = (person: PersonId) => distance(world.whereabouts.position(person, world.agenda.tick), middle);
  const { noticing } = world.catalog.tuning.fire;
  const sees = (person: PersonId) =>
    poseOf(world, person) !== "sleep" &&
    away(person) <= (isOnPatrol(world, person) ? noticing.patrol_tiles : noticing.awake_tiles);
  const witnesses = present.filter(
    (person) =>
      fire.strength >= noticing.wakes_everyone_at || sees(person) || temperatureAround(world, person) > TOO_HOT,
  );
  return leastBy(witnesses, away);
}

function raiseAlarm(world: World, building: BuildingId, fire: Fire, witness: PersonId): void {
  const { settlement } = fire;
  const text = isOnPatrol(world, witness)
    ? "fire.noticed.patrol"
    : poseOf(world, witness) === "sleep"
      ? "fire.noticed.woken"
      : "fire.noticed";
  const cause = recordIn(world, settlement, "fire.noticed", {
    text,
    people: [witness],
    place: building,
    causes: [fire.cause],
  });
  world.fires.amend(building, { isNoticed: true, cause });
  createJob(world, { kind: "douse", settlement, building, cause });
}

function spread(world: World, building: BuildingId, fire: Fire): void {
  const luck = streamFor(world.seed, SPREADING, building, world.agenda.tick);
  const { spread_tiles, spread_per_step } = world.catalog.tuning.fire;
  const reach = widened(boxOf(world, building), spread_tiles);
  const fierceness = fire.strength / FULL_BLAZE;
  for (const other of world.buildings.allIn(fire.settlement)) {
    if (!canBurn(world, other) || !overlaps(reach, boxOf(world, other))) continue;
    const readiness = world.buildings.kind(other).flammability * fireChance.factorOn(world, other);
    if (luck.chance(spread_per_step * fierceness * fierceness * readiness))
      ignite(world, other, "spread", fire.cause, building);
  }
}

/** Everyone thinks again at the alarm. After that, only those whom the heat has reached. */
function stirPeople(world: World, settlement: SettlementId, isAlarm: boolean): void {
  for (const person of world.people.everyoneIn(settlement)) {
    const temperature = temperatureAround(world, person);
    const plan = world.minds.plan(person);
    const isHeeding = (plan?.authority ?? 0) >= rankOf("danger");
    const mustRun = temperature >= UNBEARABLE && !world.whereabouts.isWalking(person);
    if (mustRun || (!isHeeding && (isAlarm || temperature > TOO_HOT))) thinkAgain(world, person);
    else feelSurroundings(world, person, poseOf(world, person));
  }
}

/** The wake-up of a burning building. */
export function burn(world: World, building: BuildingId): void {
  const before = world.fires.at(building);
  if (!before) return;
  const { dryness } = world.sky.at(world.agenda.tick).weather;
  const { growth_per_step, damage_per_step, goods_burnt_per_step, step_minutes } = world.catalog.tuning.fire;
  // In a downpour the growth is less than nothing.
  dampen(
    world,
    building,
    (-growth_per_step * (world.buildings.kind(building).flammability * (0.5 + dryness) - 0.35)) / FULL_BLAZE,
  );
  const fire = world.fires.at(building);
  if (!fire) return;

  const fierceness = fire.strength / FULL_BLAZE;
  world.buildings.changeCondition(building, -damage_per_step * fierceness);
  const isLost = world.buildings.condition(building) === 0;
  for (const good of world.catalog.goods.all)
    useUp(
      world,
      building,
      good,
      Math.round(world.goods.held(building, good) * (isLost ? 1 : goods_burnt_per_step * fierceness)),
      "burnt",
    );
  if (isLost) {
    end(world, building);
    const event = recordIn(world, fire.settlement, "building.burnt", { place: building, causes: [fire.cause] });
    return raze(world, building, event, 0);
  }
  spread(world, building, fire);
  const witness = fire.isNoticed ? undefined : witnessOf(world, building, fire);
  if (witness !== undefined) raiseAlarm(world, building, fire, witness);
  world.agenda.wakeAt("blaze", building, world.agenda.tick + minutes(step_minutes));
  stirPeople(world, fire.settlement, witness !== undefined);
}
