// Standing one's ground in a fight, or running from it.
import { leastBy } from "../../core/extremes.ts";
import { clamp, distance, nearestTile, type Point, toward } from "../../core/geometry.ts";
import { NONE, type PersonId } from "../../core/ids.ts";

import type { Action, Planner, Situation, Task } from "../../kernel/mind/action.ts";
import { doing, goToTile, type Step } from "../../kernel/people/plan.ts";
import { positionOf } from "../../kernel/people/presence.ts";
import { footingNear } from "../../kernel/travel/footing.ts";
import type { Beast } from "../wilds/beasts.ts";
import { tileOfBeast } from "../wilds/roaming.ts";
import { hostilesIn } from "./beast-fights.ts";
import { canStrike, isInReach, strike } from "./blows.ts";
import type { Fighter } from "./fights.ts";
import { paceOnFoot, RUNNING, ticksForBlow, weaponOf } from "./abilities.ts";
import type { World } from "./world.ts";

/** In tiles: a stride toward a beast that is near, and how near that is. */
const STRIDE = 3;
const CLOSE = 16;
const A_BREATH = 6;

/** A blow if it is in reach, and otherwise some of the way there. The action must have `strikeTask` as `strike`. */
export function closeOn(world: World, person: PersonId, there: Point, hurry: number): Step[] {
  const weapon = weaponOf(world, person);
  if (isInReach(world, person, there)) return [doing("strike", ticksForBlow(world, person, weapon), "strike")];
  const here = nearestTile(positionOf(world, person));
  const away = distance(here, there);
  const tiles =
    away > CLOSE ? Math.max(STRIDE, Math.min(away - CLOSE, away / 2)) : clamp(away - weapon.reach + 0.7, 1, STRIDE);
  const ahead = toward(here, there, tiles);
  // With something in the way, the pathfinder is given the whole of it.
  return [goToTile(world.navigator.isClear(here, ahead) ? ahead : there, paceOnFoot(world, person, hurry))];
}

export function closeWith(world: World, person: PersonId, beast: Beast): Step[] {
  return closeOn(world, person, tileOfBeast(world, beast), beast.mode === "roaming" ? 1 : RUNNING);
}

export const strikeTask: Task<World> = (world, person, { subject }) => {
  strike(world, person, subject);
  return true;
};

function nearestFoe({ world, here }: Situation<World>, fighter: Fighter): Beast | undefined {
  const away = (beast: Beast) => distance(here, tileOfBeast(world, beast));
  return leastBy(hostilesIn(world, world.fights.get(fighter.fight)), away);
}

const standAndFight: Planner<World> = ({ world, person, here }, { subject }) => {
  const beast = world.beasts.get(subject);
  const { meets_beast_within } = world.catalog.tuning.combat.defence;
  const isWaiting =
    !canStrike(world, person, beast) &&
    (beast.foe === person || distance(here, tileOfBeast(world, beast)) > meets_beast_within);
  return isWaiting ? [doing("stand", A_BREATH)] : closeWith(world, person, beast);
};

/** Away from it, and by preference homeward. */
const runAway: Planner<World> = ({ world, person, here, settlement }, { subject }) => {
  const beast = tileOfBeast(world, world.beasts.get(subject));
  const { flight_tiles } = world.catalog.tuning.combat.defence;
  if (distance(here, beast) > flight_tiles) return [doing("cower", 4 * A_BREATH)];
  const tile = footingNear(
    world,
    toward(toward(here, beast, -flight_tiles), world.settlements.green(settlement), flight_tiles / 2),
  );
  return [goToTile(tile, paceOnFoot(world, person, RUNNING)), doing("cower", A_BREATH)];
};

export const defend: Action<World> = {
  id: "defend",
  suitsVisitors: true,
  isBreak: true,
  worksAfield: true,
  bravesHeat: true,
  offer(situation, options) {
    const fighter = situation.world.fights.fighter(situation.person);
    const beast = fighter && nearestFoe(situation, fighter);
    if (!beast) return;
    const { stand_appeal, flee_appeal } = situation.world.catalog.tuning.combat.defence;
    if (fighter.broke === NONE)
      options.add("fight.stand", standAndFight).worth("danger", stand_appeal).concerning(beast.id);
    else options.add("fight.flee", runAway).worth("survival", flee_appeal).concerning(beast.id).swayedBy(fighter.broke);
  },
  tasks: { strike: strikeTask },
};
