// How far a goal has come, and whether it could be met at all. It only reasons.
import { NONE, type PersonId, type SettlementId } from "../../core/ids.ts";
import { TICKS_PER_DAY } from "../../core/time.ts";
import type { BuildingKind } from "../../kernel/content/kinds.ts";
import type { Ware } from "../../kernel/content/wares.ts";
import { ageOf } from "../../kernel/people/ages.ts";
import { stockOf } from "../economy/shortages.ts";
import { unhoused } from "../housing/housing.ts";
import { suitsLand } from "../works/land.ts";
import type { Means } from "../works/means.ts";
import { lastingObstacleTo } from "../works/obstacles.ts";
import { allWorks, placedWorks, workOfKind } from "../works/standing.ts";
import type { Pledge } from "./charter.ts";
import type { Goal } from "./kinds.ts";
import type { World } from "./world.ts";

export function wareOf({ catalog }: World, goal: Goal): Ware | undefined {
  return catalog.wares.find(goal.good ?? "");
}

export function kindsOf({ catalog }: World, goal: Goal): BuildingKind[] {
  return goal.buildings.flatMap((id) => catalog.buildings.find(id) ?? []);
}

export function housedIn(world: World, settlement: SettlementId): number {
  return world.people.residentsOf(settlement).length - unhoused(world, settlement);
}

function bestSkillOf({ catalog, workers, people }: World, person: PersonId): number {
  return people.isAlive(person)
    ? Math.floor(Math.max(0, ...catalog.trades.all.map((trade) => workers.skill(person, trade))))
    : 0;
}

/** Its whole count, from before it was pledged too. */
function totalOf(world: World, goal: Goal, person: PersonId): number {
  const { people, kin, buildings } = world;
  const { id: settlement } = world.settlements.players();
  const ware = wareOf(world, goal);
  const isNamed = (kind: BuildingKind) => goal.buildings.includes(kind.id);
  switch (goal.measure) {
    case "housed":
      return housedIn(world, settlement);
    case "buildings":
      return buildings.standingIn(settlement).filter((id) => isNamed(buildings.kind(id))).length;
    case "works":
      return new Set(
        placedWorks(world).flatMap(({ building, work }) =>
          buildings.isFinished(building) && !work.is_great ? work : [],
        ),
      ).size;
    case "stock":
      return ware ? stockOf(world, settlement, ware).stored : 0;
    case "made": {
      const { ledger } = world.goods;
      const ways = ["made", "harvested", "hunted"] as const;
      return (ware?.goods ?? [])
        .flatMap((good) => ways.map((way) => ledger.total(settlement, way, good)))
        .reduce((sum, each) => sum + each, 0);
    }
    case "animals":
      return world.animals.in(settlement).length;
    case "events":
      return 0;
    case "days_without":
      return world.agenda.tick;
    case "skill":
      return Math.max(0, ...people.residentsOf(settlement).map((each) => bestSkillOf(world, each)));
    case "own_partner":
      return Number(people.isAlive(person) && people.isAlive(kin.partner(person)));
    case "own_children":
      return kin.children(person).length;
    case "own_grandchildren":
      return kin.children(person).flatMap((child) => kin.children(child)).length;
    case "own_skill":
      return bestSkillOf(world, person);
    case "own_home": {
      const household = people.isAlive(person) ? world.households.get(people.household(person)) : undefined;
      return (
        Number(
          household &&
            !household.isLodging &&
            buildings.isFinished(household.home) &&
            isNamed(buildings.kind(household.home)),
        ) || 0
      );
    }
    case "own_age":
      return ageOf(world, person);
  }
}

const COUNTED_FROM_PLEDGE: readonly Goal["measure"][] = ["made", "days_without", "own_children", "own_grandchildren"];

/** What its measure counts from, if it were pledged now. */
export function startOf(world: World, goal: Goal, person: PersonId = NONE): number {
  return COUNTED_FROM_PLEDGE.includes(goal.measure) ? totalOf(world, goal, person) : 0;
}

export function countOf(
  world: World,
  goal: Goal,
  { person = NONE, from, tally }: Pick<Pledge, "person" | "from" | "tally">,
): number {
  const count = totalOf(world, goal, person) - (from ?? startOf(world, goal, person)) + tally;
  return Math.max(0, goal.measure === "days_without" ? Math.floor(count / TICKS_PER_DAY) : count);
}

export function canBeBuilt(world: World, kind: BuildingKind, means: Means): boolean {
  const work = workOfKind(world.catalog, kind);
  const stands = world.directories.of(world.settlements.players().id).buildingsOfKind(kind.id).length > 0;
  return stands || (work ? !lastingObstacleTo(world, work, means) : means.canHave(kind));
}

/** From the settlement's own land, with no trade. */
export function isWithinReach(world: World, goal: Goal, means: Means): boolean {
  if (!suitsLand(world, goal.lands)) return false;
  const ware = wareOf(world, goal);
  switch (goal.measure) {
    case "buildings":
    case "own_home":
      return kindsOf(world, goal).some((kind) => canBeBuilt(world, kind, means));
    case "works":
      return (
        allWorks(world.catalog).filter(
          (work) => !work.is_great && canBeBuilt(world, world.catalog.buildings.get(work.building), means),
        ).length >= goal.amount
      );
    case "stock":
    case "made":
      return ware !== undefined && means.yields(ware);
    case "animals": {
      const herd = world.animals.in(world.settlements.players().id);
      return herd.some((animal) => herd.some((other) => other !== animal && other.species === animal.species));
    }
    default:
      return true;
  }
}
