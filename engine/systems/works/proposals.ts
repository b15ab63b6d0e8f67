// Rival proposals: who brings them, and what follows from the answer.
import { type BuildingId, type EventId, NONE, type PersonId, type SettlementId } from "../../core/ids.ts";
import { purpose, type RandomStream, streamFor } from "../../core/random.ts";
import { TICKS_PER_DAY } from "../../core/time.ts";
import { recordIn } from "../../kernel/history/record.ts";
import { askChoice } from "../choices/asking.ts";
import type { Choice, Offer } from "../choices/choices.ts";
import { unhoused } from "../housing/housing.ts";
import { isCatchingUp } from "../stories/hooks.ts";
import { isShortOfFood } from "../work/scarcity.ts";
import type { Work } from "./kinds.ts";
import { Means } from "./means.ts";
import { type Obstacle, obstacleTo, siteFor } from "./obstacles.ts";
import { beginWork } from "./raising.ts";
import { type Plea, pleasFor } from "./reasons.ts";
import { allWorks, costFactorOf, hasLargeWorks, placedWorks, plotsOf } from "./standing.ts";
import { textOfWork } from "./texts.ts";
import type { World } from "./world.ts";

const PROPOSING = purpose("proposing");

/** The options of the content's choice that the offers are made from. */
export const TEMPLATES = { build: "build", replace: "replace", decline: "decline" } as const;
export const PROPOSAL_CAST = ["who", "work", "reason", "old"];

/** No two are of one work or from one household. */
function rivalsAmong(world: World, pleas: readonly Plea[], random: RandomStream): Plea[] {
  const { people } = world;
  const rivals: Plea[] = [];
  for (let left = pleas; left.length > 0 && rivals.length < world.catalog.tuning.works.proposals.most;) {
    const plea = random.pickWeighted(left, ({ weight }) => weight);
    const hasRoom = siteFor(world, plea.work) !== undefined;
    if (hasRoom) rivals.push(plea);
    const isHousemate = (person: PersonId) => people.household(person) === people.household(plea.person);
    left = left.filter(({ work, person }) => work !== plea.work && !(hasRoom && isHousemate(person)));
  }
  return rivals;
}

/** With no plot free, one that stands shut would make way, or else any that is finished. */
function plotToTake(world: World, random: RandomStream): BuildingId | undefined {
  const finished = placedWorks(world).filter(
    ({ work, building }) => !work.is_great && !world.buildings.isSite(building),
  );
  const shut = finished.find(({ building }) => world.works.of(building).isShut);
  return finished.length > 0 ? (shut ?? random.pick(finished)).building : undefined;
}

/** Returns the choice, or NONE if there are not two people with a work to speak for. */
export function bringProposals(world: World, settlement: SettlementId): EventId {
  const tuning = world.catalog.tuning.works.proposals;
  const random = streamFor(world.seed, PROPOSING, settlement, world.agenda.tick);
  const [means, { plots, taken }] = [new Means(world), plotsOf(world)];
  const old = taken >= plots ? plotToTake(world, random) : undefined;
  const residents = world.people.residentsOf(settlement).length;
  const { forbiddenBuildings } = world.orders.of(settlement);
  const possible = allWorks(world.catalog).filter(
    (work) =>
      residents >= work.from_residents &&
      (work.is_great || taken < plots || old !== undefined) &&
      !forbiddenBuildings.includes(work.building) &&
      !obstacleTo(world, work, means),
  );
  const pleas = pleasFor(world, settlement, possible);
  const rivals = rivalsAmong(world, pleas, random);
  if (rivals.length < 2) return NONE;

  const isBusy = placedWorks(world).some(({ building }) => world.buildings.isSite(building));
  const offers = rivals.map(({ person, work, reason }): Offer => {
    const replaces = work.is_great ? undefined : old;
    const friends = new Set(pleas.filter((plea) => plea.work === work).map((plea) => plea.person)).size;
    const isStretched = isBusy || replaces !== undefined;
    return {
      id: work.id,
      template: replaces === undefined ? TEMPLATES.build : TEMPLATES.replace,
      cast: {
        who: person,
        ...(replaces !== undefined && { old: replaces }),
        work: `buildings/${work.building}`,
        reason: `texts/${textOfWork(work, "reason", reason.id)}`,
      },
      backers: [person],
      leaning: Math.round(100 * (1 + friends / residents) * (isStretched ? tuning.leaning_when_stretched : 1)),
    };
  });
  return askChoice(world, {
    choice: tuning.choice,
    settlement,
    people: rivals.map(({ person }) => person),
    causes: rivals.map(({ cause }) => cause),
    options: [...offers, { id: TEMPLATES.decline }],
  });
}

/** People who lack a bed or a meal have other things on their minds, and come when that is over. They wait for the player too. */
export function proposeWhenDue(world: World, settlement: SettlementId): void {
  if (!hasLargeWorks(world, settlement) || world.agenda.tick < (world.works.nextProposalsAt ?? Infinity)) return;
  if (isCatchingUp.some(world)) return;
  if (isShortOfFood(world, settlement) || 4 * unhoused(world, settlement) > world.people.residentsOf(settlement).length)
    return;
  bringProposals(world, settlement);
  // The half day lets them come at their hour, whatever the minute.
  world.works.expectProposals(
    world.agenda.tick + (world.catalog.tuning.works.proposals.every_days - 0.5) * TICKS_PER_DAY,
  );
}

export function workOffered({ catalog }: World, choice: Choice, offer: Offer): Work | undefined {
  const isProposal = choice.topic === catalog.tuning.works.proposals.choice;
  return isProposal ? allWorks(catalog).find(({ id }) => id === offer.id) : undefined;
}

/** Another may have been begun, or the ground taken, since it was proposed. */
export function obstacleToOffer(world: World, work: Work): Obstacle | undefined {
  return obstacleTo(world, work, new Means(world));
}

function plotOffered(world: World, { cast = {} }: Offer): BuildingId | undefined {
  const old = placedWorks(world).find(({ building }) => building === cast.old)?.building;
  return old !== undefined && !world.fires.at(old) ? old : undefined;
}

export function actOnAnswer(
  world: World,
  { choice, option, event }: { choice: Choice; option: Offer; event: EventId },
): void {
  if (choice.topic !== world.catalog.tuning.works.proposals.choice) return;
  const { settlement } = choice;
  const chosen = workOffered(world, choice, option);
  const winner = option.backers?.at(0);
  if (chosen && winner !== undefined) {
    const term = `buildings/${chosen.building}`;
    const cause = recordIn(world, settlement, "works.backed", { people: [winner], causes: [event], term });
    const costFactor = costFactorOf(world, chosen, choice.ending?.by === "player");
    const beginning = {
      text: "works.begun.proposed",
      cause,
      proposer: winner,
      costFactor,
      replaces: plotOffered(world, option),
    };
    if (beginWork(world, chosen, beginning) === NONE)
      recordIn(world, settlement, "project.dropped", { text: "works.no_room", causes: [cause], term });
  }
  for (const offer of choice.offers ?? []) {
    const [work, loser] = [workOffered(world, choice, offer), offer.backers?.at(0)];
    if (!work || work === chosen || loser === undefined) continue;
    recordIn(world, settlement, "works.passed_over", {
      text: winner === undefined ? "works.declined" : "works.passed_over",
      people: winner === undefined ? [loser] : [loser, winner],
      causes: [event],
      term: `buildings/${work.building}`,
    });
  }
}
