// A building site, from pegs in the ground to the last nail.
import { boxAround, contains, forEachTile, type Point, shifted, widened } from "../../core/geometry.ts";
import {
  type BuildingId,
  type EventId,
  type HouseholdId,
  NONE,
  type PersonId,
  type SettlementId,
} from "../../core/ids.ts";
import { footprint, Stage } from "../../kernel/buildings/buildings.ts";
import { OPEN_LETTERS, tilesMarked } from "../../kernel/content/interiors.ts";
import type { BuildingKind } from "../../kernel/content/kinds.ts";
import { pay } from "../../kernel/goods/payments.ts";
import { retireBuilding } from "../../kernel/goods/retiring.ts";
import { useUp } from "../../kernel/goods/transfers.ts";
import { MOST_CAUSES } from "../../kernel/history/event.ts";
import { record } from "../../kernel/history/record.ts";
import { Cover } from "../../kernel/land/terrain.ts";
import { stepAside } from "../../kernel/mind/detours.ts";
import { thinkAgain } from "../../kernel/mind/steps.ts";
import { createJob, removeJob } from "../work/review.ts";
import type { Job } from "../work/work.ts";
import { siteCostFactor } from "./hooks.ts";
import { pave, type Stretch } from "./roads.ts";
import { boxOf, treesIn } from "./siting.ts";
import type { World } from "./world.ts";

const BUILDERS_NAMED = 3;

export function fundingFor(world: World, { labour_hours }: BuildingKind): number {
  return Math.round(labour_hours * world.catalog.tuning.construction.funding_per_hour);
}

export interface Undertaking {
  readonly settlement: SettlementId;
  /** A household, the settlement, or NONE for the player. */
  readonly sponsor: HouseholdId | SettlementId;
  /** The id of the words that tell why. */
  readonly text: string;
  readonly cause: EventId;
  readonly term?: string;
  /** The id of a good or a group that the words name. */
  readonly good?: string;
  /** Whose doing it is. */
  readonly people?: readonly PersonId[];
  /** On its materials and its labour, in place of the usual. */
  readonly costFactor?: number;
}

/** Until it is cleared, anyone can walk across it. */
export function layOut(
  world: World,
  settlement: SettlementId,
  kind: BuildingKind,
  at: Point,
  sponsor: HouseholdId | SettlementId,
  end?: Point,
): BuildingId {
  const building = world.ids.next<BuildingId>();
  const trees = end ? 0 : treesIn(world, widened(footprint(kind, at), 1));
  world.places.add(building, settlement, at);
  const { clearing } = world.catalog.tuning.construction;
  world.buildings.layOut(
    building,
    kind,
    settlement,
    sponsor,
    clearing.minutes + trees * clearing.minutes_per_tree,
    end,
  );
  world.goods.addHolder(building);
  return building;
}

function open(world: World, building: BuildingId, { settlement, sponsor }: Undertaking, cause: EventId): void {
  pay(world, settlement, "funding", sponsor, building, fundingFor(world, world.buildings.kind(building)));
  createJob(world, { kind: "project", settlement, building, cause });
}

function announce(world: World, place: BuildingId, undertaking: Undertaking): EventId {
  const { settlement, sponsor, text, cause, term, good, people = [] } = undertaking;
  const happening = { settlement, people, place, causes: [cause], subject: sponsor, term, good };
  const isRoad = world.buildings.kind(place).ground === "road";
  return record(
    world,
    isRoad
      ? { ...happening, kind: "road.started", text: sponsor === NONE ? "road.started" : "road.started.planned" }
      : { ...happening, kind: "project.started", text },
  );
}

export function startProject(world: World, kind: BuildingKind, at: Point, undertaking: Undertaking): BuildingId {
  const building = layOut(world, undertaking.settlement, kind, at, undertaking.sponsor);
  const factor = undertaking.costFactor ?? siteCostFactor.first(world, undertaking.settlement, kind);
  if (factor !== undefined) world.buildings.setCostFactor(building, factor);
  open(world, building, undertaking, announce(world, building, undertaking));
  return building;
}

/** The stretches of one road are told of once. Each is worked from its start, which is its door. */
export function startRoad(world: World, stretches: readonly Stretch[], undertaking: Undertaking): void {
  const sites = stretches.map(({ kind, from, to }) =>
    layOut(world, undertaking.settlement, kind, { x: from.x, y: from.y - 1 }, undertaking.sponsor, to),
  );
  const event = announce(
    world,
    sites.find((id) => world.buildings.kind(id).ground === "bridge") ?? sites[0],
    undertaking,
  );
  for (const site of sites) open(world, site, undertaking, event);
}

export function breakGround(world: World, building: BuildingId): void {
  const { terrain } = world;
  const { ground, interior } = world.buildings.kind(building);
  const box = boxOf(world, building);
  world.buildings.setStage(building, Stage.building);
  if (ground !== "solid" && ground !== "tilled") return;
  // Trees in front of it would hide it.
  forEachTile({ ...widened(box, 1), bottom: box.bottom + 3 }, (x, y) => {
    if (terrain.cover(x, y) === Cover.none && terrain.landscape.depth(x, y) < 0)
      terrain.setCover(boxAround({ x, y }, 0), Cover.cleared);
  });
  terrain.setCover(box, ground === "solid" ? Cover.built : Cover.tilled);
  for (const tile of interior ? tilesMarked(interior, OPEN_LETTERS) : [])
    terrain.setCover(boxAround(shifted(world.places.position(building), tile), 0), Cover.floor);
  if (ground === "solid") world.signals.emit({ type: "ground_blocked", building, box });
}

function peopleWithin(world: World, building: BuildingId): PersonId[] {
  if (world.buildings.kind(building).ground !== "solid") return [];
  const box = boxOf(world, building);
  return world.people.everyoneIn(world.places.settlement(building)).filter((person) => {
    const { x, y } = world.whereabouts.position(person, world.agenda.tick);
    return contains(box, Math.round(x), Math.round(y));
  });
}

/** Returns whether nobody is left inside. */
function sendEveryoneOut(world: World, building: BuildingId): boolean {
  const inside = peopleWithin(world, building);
  for (const person of inside)
    if (!world.whereabouts.isWalking(person)) stepAside(world, person, world.places.door(building));
  return inside.length === 0;
}

function finishProject(world: World, building: BuildingId): void {
  const { buildings } = world;
  const job = world.work.jobAt(building, "project");
  const settlement = world.places.settlement(building);
  const builders = job ? world.claims.workers(job.id).slice(0, BUILDERS_NAMED) : [];
  for (const good of world.catalog.goods.all) useUp(world, building, good, Infinity, "built");
  const share = Math.floor(world.money.held(building) / Math.max(1, builders.length));
  for (const builder of builders) pay(world, settlement, "earnings", building, builder, share);
  pay(world, settlement, "refund", building, settlement, Infinity);
  if (job) removeJob(world, job);

  const { ground } = buildings.kind(building);
  const happening = { settlement, people: builders, place: building, causes: [job?.cause ?? NONE] };
  if (ground === "road" || ground === "bridge") {
    pave(world, building);
    retireBuilding(world, building);
    const kind = ground === "road" ? "road.finished" : "project.finished";
    world.signals.emit({
      type: "building_lost",
      building,
      event: record(world, { ...happening, kind, text: `road.finished.${ground}` }),
    });
    return;
  }
  buildings.setStage(building, Stage.standing);
  const setbacks = world.history
    .notableIn(settlement)
    .map((id) => world.history.get(id))
    .filter(({ kind, place }) => kind === "work.short_handed" && place === building);
  const setback = setbacks.at(0);
  const event = record(world, {
    ...happening,
    kind: "project.finished",
    text: `project.finished${setback ? ".late" : builders.length > 0 ? "" : ".unseen"}`,
    subject: setback?.people[0],
    causes: [...setbacks.slice(0, MOST_CAUSES - 1).map(({ id }) => id), ...happening.causes],
  });
  world.signals.emit({ type: "building_finished", building, event });
}

/** All at once, for development. Whoever stands where its walls go is put outside its door. */
export function hurryProject(world: World, building: BuildingId): void {
  if (world.buildings.stage(building) === Stage.clearing) {
    for (const person of peopleWithin(world, building)) {
      world.whereabouts.remove(person);
      world.whereabouts.add(person, world.places.door(building), NONE, 0);
      thinkAgain(world, person);
    }
    breakGround(world, building);
  }
  finishProject(world, building);
}

export function labourOnSite(world: World, { building }: Job, minutes: number): void {
  const { buildings } = world;
  buildings.addLabour(building, minutes);
  if (buildings.labourLeft(building) > 0) return;
  if (buildings.stage(building) === Stage.building) finishProject(world, building);
  else if (sendEveryoneOut(world, building)) breakGround(world, building);
}
