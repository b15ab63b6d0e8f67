// Drawing up a charter from the land and from those who sign it, and amending it when a goal goes out of reach.
import { NONE, type PersonId } from "../../core/ids.ts";
import { purpose, type RandomStream, streamFor } from "../../core/random.ts";
import { TICKS_PER_DAY } from "../../core/time.ts";
import type { Clearing } from "../../kernel/base/clearing.ts";
import type { BuildingKind } from "../../kernel/content/kinds.ts";
import { recordIn } from "../../kernel/history/record.ts";
import { ageOf } from "../../kernel/people/ages.ts";
import { isTiedToLand } from "../works/land.ts";
import { Means } from "../works/means.ts";
import { siteFor } from "../works/obstacles.ts";
import { leaveWorksToPlayer } from "../works/raising.ts";
import { placedWorks, workOfKind } from "../works/standing.ts";
import { beginCounting, type Pledged, pledgesOf } from "./course.ts";
import type { Goal } from "./kinds.ts";
import { countOf, isWithinReach, kindsOf } from "./measures.ts";
import { textOfGoal } from "./texts.ts";
import type { World } from "./world.ts";

const DRAWING = purpose("drawing up a charter");

function reachableGoals(world: World, means: Means): Goal[] {
  return world.catalog.goals.all.filter((goal) => isWithinReach(world, goal, means));
}

/** One that names the land's endowments, if there is any, and that asks for nothing that the charter asks already. */
function pickByLand(world: World, stage: string, reachable: readonly Goal[], random: RandomStream): Goal | undefined {
  const pledged = pledgesOf(world).map(({ goal }) => goal);
  const open = reachable.filter((goal) => goal.drawn === "land" && goal.stage === stage && !pledged.includes(goal));
  const tied = open.filter(({ lands }) => isTiedToLand(lands));
  return open.length > 0 ? random.pick(tied.length > 0 ? tied : open) : undefined;
}

/** Nobody hopes for what they have, and two share a hope only when there are no others left. */
function hopeFor(world: World, person: PersonId, reachable: readonly Goal[], random: RandomStream): Goal | undefined {
  const { people } = world;
  const age = ageOf(world, person);
  const open = reachable.filter(
    (goal) =>
      goal.drawn === "hope" &&
      age >= goal.ages.from &&
      age <= goal.ages.until &&
      countOf(world, goal, { person, tally: 0 }) < goal.amount,
  );
  const fresh = open.filter(({ id }) => !world.charter.pledges.some(({ goal }) => goal === id));
  const fit = ({ traits, professions }: Goal) =>
    people.traits(person).filter(({ id }) => traits.includes(id)).length +
    Number(professions.includes(people.profession(person).id));
  const { fitting_hope } = world.catalog.tuning.charter;
  return open.length > 0
    ? random.pickWeighted(fresh.length > 0 ? fresh : open, (goal) => 1 + fitting_hope * fit(goal))
    : undefined;
}

export function drawUpCharter(world: World): void {
  const { catalog, charter } = world;
  const { id: settlement } = world.settlements.players();
  const random = streamFor(world.seed, DRAWING, settlement);
  leaveWorksToPlayer(world);
  const reachable = reachableGoals(world, new Means(world));
  const signatories = world.people.residentsOf(settlement).slice(0, catalog.tuning.charter.most_signatories);
  for (const stage of catalog.charter_stages.all) {
    for (const goal of reachable.filter((each) => each.drawn === "always" && each.stage === stage.id))
      charter.add({ goal: goal.id, stage: stage.id });
    for (let drawn = 0; drawn < stage.land_goals; drawn++) {
      const goal = pickByLand(world, stage.id, reachable, random);
      if (goal) charter.add({ goal: goal.id, stage: stage.id });
    }
  }
  for (const person of signatories) {
    const hope = hopeFor(world, person, reachable, random);
    if (!hope) continue;
    const stage = catalog.charter_stages.find(hope.stage ?? "");
    const written = charter.pledges.filter((pledge) => pledge.person !== undefined && pledge.stage === hope.stage);
    const hasRoom = stage && written.length < stage.hopes && !written.some(({ goal }) => goal === hope.id);
    charter.add({ goal: hope.id, person, ...(hasRoom && { stage: stage.id }) });
  }
  const event = recordIn(world, settlement, "charter.signed", { amount: signatories.length });
  charter.note("signed", { at: world.agenda.tick, event });
  beginCounting(world);
}

/** It asks only for great works that are not begun, and for which the villagers can find no ground. */
function lacksRoom(world: World, goal: Goal): boolean {
  const isCrowdedOut = (kind: BuildingKind) => {
    const work = workOfKind(world.catalog, kind);
    return work?.is_great && !placedWorks(world).some((placed) => placed.work === work) && !siteFor(world, work);
  };
  return goal.measure === "buildings" && kindsOf(world, goal).every(isCrowdedOut);
}

function replacementFor(world: World, { pledge, goal }: Pledged, means: Means): Goal | undefined {
  if (goal.drawn !== "land") return undefined;
  const roomy = reachableGoals(world, means).filter((each) => each.stage === pledge.stage && !lacksRoom(world, each));
  return pickByLand(world, pledge.stage ?? "", roomy, streamFor(world.seed, DRAWING, pledge.id, world.agenda.tick));
}

function amend(world: World, { pledge, goal }: Pledged, next: Goal | undefined): void {
  const { charter } = world;
  const { id: settlement } = world.settlements.players();
  if (pledge.person === undefined) charter.remove(pledge.id);
  else charter.amend(pledge.id, { stage: undefined });
  if (next) charter.add({ goal: next.id, stage: pledge.stage });
  recordIn(world, settlement, "charter.amended", {
    text: next ? "charter.amended.replaced" : "charter.amended",
    causes: [charter.signed?.event ?? NONE],
    cast: { old: `texts/${textOfGoal(goal, "name")}`, ...(next && { goal: `texts/${textOfGoal(next, "name")}` }) },
  });
}

/** A seam may be worked out, or a herd lost. Only the stage in hand is looked at, since a later one's may yet be mended. */
export function amendOutOfReach(world: World, stage: string): void {
  const means = new Means(world);
  const { tick } = world.agenda;
  const patience = world.catalog.tuning.charter.out_of_reach_days * TICKS_PER_DAY;
  for (const pledged of pledgesOf(world).filter(({ pledge }) => pledge.stage === stage && !pledge.met)) {
    const isLost = !isWithinReach(world, pledged.goal, means);
    const isBarred = isLost || lacksRoom(world, pledged.goal);
    const lostAt = isBarred ? (pledged.pledge.lostAt ?? tick) : undefined;
    world.charter.amend(pledged.pledge.id, { lostAt });
    // A flood, or a store that is out of seed, bars a goal only for some days.
    if (lostAt === undefined || tick - lostAt < patience) continue;
    const next = replacementFor(world, pledged, means);
    // The player can clear ground, so want of it strikes nothing out.
    if (isLost || next) amend(world, pledged, next);
  }
}

export function clearPledges({ catalog, charter }: World, clearing: Clearing): void {
  for (const { id, goal, stage, person } of charter.pledges) {
    const hasLostStage = stage !== undefined && !catalog.charter_stages.find(stage);
    if (!catalog.goals.find(goal) || (hasLostStage && person === undefined)) {
      clearing.lose("goals", goal);
      charter.remove(id);
    } else if (hasLostStage) charter.amend(id, { stage: undefined });
  }
}
