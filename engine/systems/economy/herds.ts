// The animals' own day: moving to better shelter, going hungry, and having young.
import type { Definition } from "../../catalog/catalog.ts";
import { type BuildingId, type EventId, NONE, type SettlementId } from "../../core/ids.ts";
import { purpose, type RandomStream, streamFor } from "../../core/random.ts";
import { TICKS_PER_DAY } from "../../core/time.ts";
import type { EventKind } from "../../kernel/history/event.ts";
import { recentEvent, recordIn } from "../../kernel/history/record.ts";
import { middleOfBuilding } from "../../kernel/vocabulary/kernel-things.ts";
import { spelled } from "../../kernel/vocabulary/names.ts";
import type { PlacedKind } from "../../kernel/vocabulary/things.ts";
import type { Animal } from "../work/animals.ts";
import { createJob, removeJob, reviewJob } from "../work/review.ts";
import type { Job } from "../work/work.ts";
import type { World } from "./world.ts";

const HERDING = purpose("herding");

export function feedingOf(world: World, { id, shelter }: Animal) {
  return world.work.jobsAt(shelter).find((job) => job.subject === id);
}

/** One that is kept up comes before one that is falling apart. NONE if all are full. */
export function shelterWithRoom(world: World, settlement: SettlementId): BuildingId {
  const { buildings } = world;
  const herd = world.animals.in(settlement);
  const roomy = buildings
    .standingIn(settlement)
    .filter((id) => (buildings.kind(id).animals ?? 0) > herd.filter(({ shelter }) => shelter === id).length);
  return roomy.find((id) => buildings.kind(id).is_buildable) ?? roomy.at(0) ?? NONE;
}

function giveFeeding(world: World, { id, settlement, shelter }: Animal): Job {
  return createJob(world, { kind: "feed", settlement, building: shelter, subject: id });
}

export function addAnimal(
  world: World,
  species: Definition<"animals">,
  shelter: BuildingId,
  luck: RandomStream,
): Animal {
  const settlement = world.places.settlement(shelter);
  const taken = world.animals.in(settlement).map(({ name }) => name);
  const free = species.names.filter((name) => !taken.includes(name));
  const name = luck.pick(free.length > 0 ? free : species.names);
  const animal = {
    id: world.ids.next(),
    name,
    species: species.id,
    settlement,
    shelter,
    fedAt: world.agenda.tick,
    isAlive: true,
  };
  world.animals.add(animal);
  giveFeeding(world, animal);
  return animal;
}

/** With nowhere better, they stay tethered where they were. */
export function reshelter(world: World, { building }: { building: BuildingId }): void {
  const { buildings } = world;
  const settlement = world.places.settlement(building);
  for (const animal of world.animals.in(settlement)) {
    const isWellKept = buildings.isFinished(animal.shelter) && buildings.kind(animal.shelter).is_buildable;
    const shelter = isWellKept ? NONE : shelterWithRoom(world, settlement);
    const job = feedingOf(world, animal);
    if (shelter === NONE || shelter === animal.shelter || !job) continue;
    removeJob(world, job);
    world.animals.amend(animal.id, { shelter });
    const { regular, priority, isPinned, isForbidden } = job;
    const moved = giveFeeding(world, world.animals.get(animal.id));
    world.work.amend(moved, { regular, priority, isPinned, isForbidden });
    reviewJob(world, moved);
  }
}

function recordAnimalEvent(
  world: World,
  kind: EventKind,
  text: string,
  { id, settlement, shelter, species }: Animal,
  cause: EventId,
): void {
  recordIn(world, settlement, kind, { text, place: shelter, causes: [cause], subject: id, term: `animals/${species}` });
}

export function loseAnimal(world: World, animal: Animal, text: string, cause: EventId): void {
  const job = feedingOf(world, animal);
  if (job) removeJob(world, job);
  world.animals.amend(animal.id, { isAlive: false });
  recordAnimalEvent(world, "animal.died", text, animal, cause);
}

export function tendHerds(world: World, settlement: SettlementId): void {
  const { tick } = world.agenda;
  const luck = streamFor(world.seed, HERDING, settlement, tick);
  for (const animal of world.animals.in(settlement)) {
    if (tick - animal.fedAt >= world.catalog.animals.get(animal.species).starves_in_days * TICKS_PER_DAY)
      loseAnimal(world, animal, "animal.died", recentEvent(world, settlement, ["goods.ran_out", "season.began"]));
  }
  const { herds } = world.catalog.tuning.economy;
  for (const species of world.catalog.animals.all) {
    const fed = world.animals
      .in(settlement)
      .filter((animal) => animal.species === species.id && tick - animal.fedAt < herds.fed_within_days * TICKS_PER_DAY);
    const shelter =
      fed.length >= 2 && species.births_in.includes(world.sky.at(tick).season.id)
        ? shelterWithRoom(world, settlement)
        : NONE;
    if (shelter !== NONE && luck.chance(herds.birth_per_day))
      recordAnimalEvent(world, "animal.born", "animal.born", addAnimal(world, species, shelter, luck), NONE);
  }
}

export const animalThing: PlacedKind<World> = {
  has: ({ animals }, id) => animals.find(id) !== undefined,
  name: (world, id) => ({ words: spelled(world, world.animals.get(id).name, "animal"), isProper: true }),
  position: (world, id) => middleOfBuilding(world, world.animals.get(id).shelter),
  settlement: ({ animals }, id) => animals.get(id).settlement,
};
