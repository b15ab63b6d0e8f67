// Taking from people whatever the content no longer has: traits, callings, gear, needs and plans.
import type { PersonId } from "../../core/ids.ts";
import { bestBy } from "../../core/extremes.ts";
import type { Clearing } from "../base/clearing.ts";

import { unmodify } from "../modifiers/modifying.ts";
import { ageOf, stageAt } from "../people/ages.ts";
import { equip } from "../people/gear.ts";
import { rouse } from "../people/presence.ts";
import { resetNeedRates } from "./steps.ts";
import type { World } from "./world.ts";

function living({ people }: World): PersonId[] {
  return people.ids.filter((person) => people.isAlive(person));
}

function clearTraits({ people, catalog }: World, person: PersonId, clearing: Clearing): void {
  const traits = people.traits(person);
  const kept = [...new Set(traits)].filter(({ id }) => !catalog.traits.isFormer(id));
  for (const { id } of traits) if (catalog.traits.isFormer(id)) clearing.lose("traits", id);
  if (kept.length < traits.length) people.setTraits(person, kept);
}

/** They take up whichever profession is most like the one that they had. */
function clearCalling({ people, catalog }: World, person: PersonId, clearing: Clearing): void {
  const [had, routine] = [people.profession(person), people.routine(person)];
  const isLost = catalog.professions.isFormer(had.id);
  if (!isLost && !catalog.routines.isFormer(routine.id)) return;
  const profession = isLost
    ? bestBy(catalog.professions.all, ({ trades }) =>
        Object.entries(trades).reduce((sum, [trade, liking]) => sum + liking * (had.trades[trade] ?? 0), 0),
      )
    : had;
  people.takeUp(person, profession, catalog.routines.find(routine.id) ?? catalog.routines.get(profession.routines[0]));
  if (isLost) clearing.lose("professions", had.id);
}

function clearGear(world: World, person: PersonId, clearing: Clearing): void {
  for (const { slot } of world.workers.piecesOf(person, world.agenda.tick)) {
    const worn = world.workers.wearing(person, slot, world.agenda.tick);
    if (!worn || !world.catalog.goods.isFormer(worn.id)) continue;
    world.workers.equip(person, slot, worn, 0);
    const successor = clearing.successorOf(world.catalog.goods, worn.id);
    if (successor) equip(world, person, successor);
    else clearing.lose("goods", worn.id);
  }
}

function clearModifiers(world: World): void {
  const { needs, wares } = world.catalog;
  for (const holder of world.modifiers.holders())
    for (const modifier of world.modifiers.on(holder)) {
      const subject = modifier.figure.slice(modifier.figure.indexOf(".") + 1);
      if (needs.isFormer(subject) || wares.isFormer(subject)) unmodify(world, holder, modifier);
    }
}

export function clearPeople(world: World, clearing: Clearing): void {
  const { people, catalog } = world;
  for (const person of living(world)) {
    clearTraits(world, person, clearing);
    clearCalling(world, person, clearing);
    clearGear(world, person, clearing);
    if (catalog.life_stages.isFormer(people.stage(person).id))
      people.setStage(person, stageAt(catalog, ageOf(world, person)));
  }
  for (const kind of ["needs", "feelings", "trades"] as const) clearing.loseEvery(kind);
  clearModifiers(world);
}

/** Once all else has been cleared, whoever meant to use any of it thinks again. */
export function clearPlans(world: World, clearing: Clearing): void {
  // A plan does not say which need it serves.
  const hasLostNeed = clearing.gone("needs").length > 0;
  const { motives, goods, sources, needs, traits } = world.catalog;
  const isClosed = (place: number) => world.sources.has(place) && sources.isFormer(world.sources.kind(place).id);
  for (const person of living(world)) {
    if (needs.former.length + traits.former.length > 0) resetNeedRates(world, { holder: person });
    const plan = world.minds.plan(person);
    const isStale =
      plan &&
      (hasLostNeed ||
        motives.isFormer(plan.motive) ||
        goods.isFormer(plan.good) ||
        plan.steps.some((step) =>
          step.kind === "go" ? isClosed(step.place) : "motive" in step && motives.isFormer(step.motive),
        ));
    if (isStale) rouse(world, person);
  }
}
