// Fetching something for oneself: a tool, a coat, or a dose for a hurt.
import { GEAR_SLOTS } from "../../kernel/content/goods-schema.ts";
import type { Good } from "../../kernel/content/kinds.ts";
import { settleUp } from "../../kernel/goods/payments.ts";
import { useUp, withdraw } from "../../kernel/goods/transfers.ts";
import { type Action, nearness, type Planner, type Situation, type Task } from "../../kernel/mind/action.ts";
import { updateBody } from "../../kernel/mind/body.ts";
import { handling } from "../../kernel/mind/handling.ts";
import { Band } from "../../kernel/mind/pressure.ts";
import { equip } from "../../kernel/people/gear.ts";
import { goTo } from "../../kernel/people/plan.ts";
import { isGearWithheld } from "../work/hooks.ts";
import { nearestSupply } from "../work/suppliers.ts";
import type { World } from "./world.ts";

function motiveFor({ world, person, pressures }: Situation<World>, good: Good): string | undefined {
  const { id, equips } = good;
  const { tick } = world.agenda;
  if (!equips) return pressures.care.band > Band.nominal ? "outfit.medicine" : undefined;
  const isWanted =
    equips.slot === "weapon"
      ? world.people.profession(person).carries === id
      : equips.slot !== "coat" || world.sky.at(tick).temperature < world.catalog.tuning.needs.gear.coat_below;
  if (!isWanted || world.workers.wearing(person, equips.slot, tick) || isGearWithheld.some(world, person, good))
    return undefined;
  return GEAR_SLOTS.some((slot) => slot === equips.slot) ? `outfit.${equips.slot}` : "outfit.accessory";
}

const fetchIt: Planner<World> = ({ world }, { place }) => [goTo(place), handling(world, "take_up")];

/** At the building that holds it. */
export const takeUp: Task<World> = (world, person, { place, good: id = "" }) => {
  if (!world.buildings.has(place)) return false;
  const good = world.catalog.goods.get(id);
  const { tick } = world.agenda;
  if (withdraw(world, person, place, good, 1) === 0) return false;
  useUp(world, person, good, 1, good.equips ? "equipped" : "used");
  settleUp(
    world,
    person,
    world.buildings.kind(place).recipes.length > 0 ? place : world.people.settlement(person),
    good,
  );
  equip(world, person, good);
  world.bodies.changeHealth(person, tick, good.heals ?? 0);
  updateBody(world, person);
  return true;
};

export const outfit: Action<World> = {
  id: "outfit",

  offer(situation, options) {
    const { world, person, settlement, here, part } = situation;
    if (part !== "leisure") return;
    for (const good of world.directories.of(settlement).personalGoods) {
      const motive = motiveFor(situation, good);
      const supply =
        motive &&
        nearestSupply(
          world,
          settlement,
          here,
          { ware: world.catalog.wares.of(good), use: "essential", fewest: 1 },
          person,
        );
      if (supply)
        options
          .add(motive, fetchIt)
          .worth("want", world.catalog.tuning.needs.gear.appeal * nearness(situation, supply.building))
          .at(supply.building)
          .fetching(good, 1, supply.building);
    }
  },

  tasks: { take_up: takeUp },
};
