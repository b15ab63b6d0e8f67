// Founding an outpost, where a caravan of settlers has come to a stop.
import type { BuildingId, DepotId, PersonId, SettlementId } from "../../core/ids.ts";
import { purpose, type RandomStream, streamFor } from "../../core/random.ts";
import type { Scenario } from "../../kernel/content/kinds.ts";
import { recordAbout } from "../../kernel/history/record.ts";
import { scheduleChores } from "../../kernel/land/rounds.ts";
import type { Settlement } from "../../kernel/land/settlements.ts";
import { findSite } from "../construction/siting.ts";
import { endow } from "../endowments/drawing.ts";
import { clearGround } from "../founding/ground-plan.ts";
import { buildingOrder, CAMP_CLEARING, plantAround, raiseAt } from "../founding/settlement.ts";
import { resettle } from "../towns/resettling.ts";
import { watchHomeRegions } from "../wilds/charting.ts";
import { endCaravan, turnForHome } from "./caravan-course.ts";
import { postPrices } from "./market-days.ts";
import { whyNotSettle } from "./outposts.ts";
import type { World } from "./world.ts";

const OUTPOSTS = purpose("outposts");

function raiseCamp(
  world: World,
  outpost: Settlement,
  scenario: Scenario,
  settlers: number,
  random: RandomStream,
): BuildingId[] {
  const kinds = buildingOrder(world, scenario, settlers, []);
  return kinds.flatMap((kind) => {
    // The settlers are standing in the middle.
    const at = findSite(world, outpost, kind, random, 3);
    return at ? raiseAt(world, outpost.id, kind, at) : [];
  });
}

/** A listener. Settlers who have fallen by the way, or been called back, stay the mother settlement's. */
export function foundOutpost(world: World, { caravan: id }: { caravan: DepotId }): void {
  const caravan = world.caravans.get(id);
  const { founding, from, master, log } = caravan;
  if (!founding) return;

  const isAlong = (person: PersonId) =>
    person === master ||
    world.errands.queueOf(person).some(({ kind, target }) => kind === "follow" && target === master);
  const settlers = founding.settlers.filter(isAlong);
  if (whyNotSettle(world, founding) !== undefined) return turnForHome(world, caravan);
  const model = world.catalog.scenarios.get(world.catalog.tuning.region.outposts_live_as);
  const random = streamFor(world.seed, OUTPOSTS, id);
  const { name, x, y } = founding;
  const tuning = world.catalog.tuning.trade.outposts;
  const outpost = {
    id: world.ids.next<SettlementId>(),
    name,
    x,
    y,
    range: tuning.range,
    isPlayers: false,
    names: world.settlements.get(from).names,
    motherland: from,
  };
  world.settlements.found(outpost);
  // Where lands differ, an outpost's is its own, and may have what its mother's lacks.
  const scenario = world.endowedLands.of(from)
    ? endow(world, outpost.id, model, purpose(`${x},${y}`) & 0xffffff)
    : model;
  clearGround(world.terrain, outpost, CAMP_CLEARING);
  const buildings = raiseCamp(world, outpost, scenario, settlers.length, random);
  plantAround(world, outpost, scenario, Math.max(tuning.sources_for_people, settlers.length), CAMP_CLEARING, random);
  world.ways.join(outpost.id, from);
  const event = recordAbout(world, "outpost.founded", "outpost.founded", settlers, {
    subject: outpost.id,
    causes: log.slice(-1),
  });
  world.caravans.amend(id, { to: outpost.id, hasDealt: true, log: [...log, event] });
  endCaravan(world, caravan, outpost.id);
  for (const household of new Set(settlers.map((person) => world.people.household(person))))
    resettle(
      world,
      settlers.filter((person) => world.people.household(person) === household),
      outpost.id,
      event,
    );
  for (const building of buildings) world.signals.emit({ type: "building_finished", building, event });
  world.signals.emit({ type: "orders_changed", settlement: outpost.id });
  scheduleChores(world, outpost.id, random);
  watchHomeRegions(world, outpost.id);
  postPrices(world, outpost.id);
}
