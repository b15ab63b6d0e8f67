// What changes in the world when a step of an errand is finished.
import { NONE, type PersonId } from "../../core/ids.ts";
import { TICKS_PER_DAY } from "../../core/time.ts";
import { tradeFor } from "../../kernel/content/trades.ts";
import { createGoods, deposit, withdraw } from "../../kernel/goods/transfers.ts";
import { latestNotable, recordAbout } from "../../kernel/history/record.ts";
import { relieveAll } from "../../kernel/mind/body.ts";
import { homeOf } from "../../kernel/people/homes.ts";
import { isDown, rouse } from "../../kernel/people/presence.ts";
import { brawlOf, joinBrawl } from "../combat/brawls.ts";
import { companyOf } from "../errands/company.ts";
import { endErrand } from "../errands/giving.ts";
import { hostOf } from "../highways/roads.ts";
import { lookOut } from "../wilds/charting.ts";
import { removeBeast } from "../wilds/ecology.ts";
import type { Site } from "../wilds/regions.ts";
import { credit } from "../work/effort.ts";
import { gatherAt } from "../work/supply.ts";
import { cutsFor, defendersOf, denizensOf, isDen } from "./aims.ts";
import { supplyFor } from "./calls.ts";
import { goodsFor } from "./doings.ts";
import { exploring } from "./hooks.ts";
import { awaitOrders } from "./journeys.ts";
import { fetchForTheWay } from "./outfitting.ts";
import { leaveParty } from "./parties.ts";
import { paveStretch } from "./paving.ts";
import type { ErrandTask } from "./progress.ts";
import { logEpisode } from "./reports.ts";
import type { World } from "./world.ts";

function addHaul(world: World, person: PersonId, good: string, amount: number): void {
  const party = world.parties.of(person);
  if (party) world.parties.addHaul(party.id, good, amount);
}

/** A den that nothing defends is stopped up. */
function exploreSite(world: World, person: PersonId, site: Site): void {
  const { tick } = world.agenda;
  const party = world.parties.of(person);
  const isMeant = party?.aim === "clear" || world.errands.current(person)?.isPlayers;
  if (isDen(world, site) && site.clearedAt === 0 && isMeant && defendersOf(world, site).length === 0) {
    world.regions.amendSite(site.id, { clearedAt: tick });
    const causes = [
      party?.log.findLast((id) => world.history.find(id)?.kind === "fight.ended") ?? NONE,
      party?.log[0] ?? NONE,
    ];
    recordAbout(world, "site.cleared", "site.cleared", companyOf(world, person), { place: site.id, causes });
    for (const { id, mode } of denizensOf(world, site)) if (mode !== "fighting") removeBeast(world, id);
  }
  if (site.exploredAt === 0 || tick - site.exploredAt > TICKS_PER_DAY) exploring.run(world, person, site);
  world.regions.amendSite(site.id, { exploredAt: tick });
}

export const TASKS = {
  butcher: (world, person, { target }) => {
    const carcass = world.beasts.find(target);
    if (!carcass) return;
    const yields = { ...carcass.yields };
    for (const good of cutsFor(world, person, carcass)) {
      const taken = createGoods(world, person, good, yields[good.id], "hunted");
      yields[good.id] -= taken;
      addHaul(world, person, good.id, taken);
    }
    if (Object.values(yields).some((left) => left > 0)) world.beasts.amend(target, { yields });
    else removeBeast(world, target);
  },
  lift: (world, person, { target }) => {
    const isFree = world.people.isAlive(target) && isDown(world, target) && world.whereabouts.bearer(target) === NONE;
    if (!isFree) return;
    world.whereabouts.setDown(person, world.agenda.tick);
    world.whereabouts.lift(target, person, world.agenda.tick);
    world.wayfarers.set(target, { isLost: false });
    rouse(world, target);
  },
  bring_in: (world, person, errand) => {
    const patient = world.whereabouts.burden(person);
    endErrand(world, person, errand, "completed");
    if (patient === NONE) return;
    world.wayfarers.set(patient, { lyingUntil: 0 });
    const found = latestNotable(world, person, ({ kind, people }) => kind === "person.found" && people[0] === patient);
    const rescue = recordAbout(world, "person.rescued", "rescued", [patient, person], {
      place: homeOf(world, patient),
      causes: [found?.id ?? NONE, world.ailments.of(patient)?.event ?? NONE],
    });
    if (hostOf(world, person) !== NONE) awaitOrders(world, person);
    // Listeners hear of it only once this tick is over, and by then the party may be.
    logEpisode(world, { event: world.history.get(rescue) });
    leaveParty(world, { person: patient });
    rouse(world, patient);
  },
  gather: (world, person, { target }) => {
    if (world.sources.has(target))
      addHaul(world, person, world.sources.kind(target).good, gatherAt(world, person, target, 1));
  },
  hand_in: (world, person, { target }) => {
    if (!world.buildings.exists(target)) return;
    for (const good of goodsFor(world, person, target)) deposit(world, person, target, good);
  },
  explore: (world, person, errand) => {
    const site = world.regions.site(errand.target);
    if (site) exploreSite(world, person, site);
    const { exploring_tiles } = world.catalog.tuning.expeditions.sight;
    lookOut(world, person, exploring_tiles * (0.75 + world.people.stat(person, "perception") / 20));
    relieveAll(world, person, "wandering", 1);
    endErrand(world, person, errand, "completed");
  },
  provision: (world, person, errand) => {
    if (!fetchForTheWay(world, person, errand)) endErrand(world, person, errand, "completed");
  },
  pave: (world, person, { target }) => {
    const route = world.routes.between(world.people.settlement(person), target);
    if (route) paveStretch(world, route);
    const { paving_minutes } = world.catalog.tuning.expeditions.tasks;
    credit(world, person, undefined, tradeFor(world.catalog, "building"), paving_minutes);
  },
  fetch: (world, person, errand) => {
    const supply = supplyFor(world, person, errand);
    if (supply?.building === world.whereabouts.place(person))
      withdraw(world, person, supply.building, supply.good, Math.min(supply.lacking, supply.spare));
  },

  back_up: (world, person, errand) => {
    const fight = brawlOf(world, errand.target);
    if (fight?.settlement === world.people.settlement(person)) joinBrawl(world, fight, person);
  },
} satisfies Record<string, ErrandTask>;
