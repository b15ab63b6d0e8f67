// Passing from one stage of life to the next, and dying of old age.
import { greatestBy } from "../../core/extremes.ts";
import { type EventId, NONE, type PersonId } from "../../core/ids.ts";
import { purpose } from "../../core/random.ts";
import { hours } from "../../core/time.ts";
import { recordAbout } from "../../kernel/history/record.ts";
import type { Action, Planner } from "../../kernel/mind/action.ts";
import { ageOf, isGrown, stageAt } from "../../kernel/people/ages.ts";
import { areNeighbours } from "../../kernel/people/homes.ts";
import { rollsOf } from "../../kernel/people/luck.ts";
import { doing, goTo } from "../../kernel/people/plan.ts";
import type { Bond } from "../bonds/bonds.ts";
import { standings } from "../memory/reputation.ts";
import { OLD_AGE } from "../../kernel/people/people.ts";
import { die } from "./death.ts";
import { deathChance } from "./figures.ts";
import { showAround } from "./making.ts";
import type { World } from "./world.ts";

const AGEING = purpose("ageing");

/** The best thought of for their work, among those whom the child knows. A parent has the edge. */
function apprentice(world: World, child: PersonId, cause: EventId): void {
  const { people } = world;
  const standingOf = standings(world, people.settlement(child), "teaching");
  const { apprenticeship } = world.catalog.tuning.families;
  const claimOf = ({ other, affinity }: Bond) =>
    standingOf(other).value +
    apprenticeship.affinity * affinity +
    (world.kin.parents(child).includes(other) ? apprenticeship.parent : 0);
  const known = world.bonds
    .of(child)
    .filter(({ other }) => areNeighbours(world, child, other) && isGrown(world, other));
  const teacher = greatestBy(known, claimOf)?.other;
  if (teacher === undefined) return;
  const profession = people.profession(teacher);
  world.kin.setTeacher(child, teacher);
  people.takeUp(child, profession, people.routine(teacher));
  recordAbout(world, "person.apprenticed", "apprenticed", [child, teacher], {
    causes: [standingOf(teacher).cause, cause],
    term: `professions/${profession.id}`,
  });
}

export function growOlder(world: World, person: PersonId): void {
  const { people } = world;
  const luck = rollsOf(world, person, AGEING);
  const [before, stage] = [people.stage(person), stageAt(world.catalog, ageOf(world, person))];
  if (stage !== before) {
    people.setStage(person, stage);
    const kind = stage.standing === "adult" && before.standing !== "adult" ? "person.came_of_age" : "person.grew";
    const event = recordAbout(world, kind, `grew.${stage.id}`, [person], {
      term: `professions/${people.profession(person).id}`,
      amount: ageOf(world, person),
    });
    if (stage.standing === "apprentice" && before.standing !== "apprentice") apprentice(world, person, event);
    if (stage.standing !== before.standing) showAround(world, person, luck);
  }
  if (luck.chance(stage.mortality * deathChance.factorOn(world, person))) die(world, person, OLD_AGE, NONE);
}

const stayInTheCradle: Planner<World> = ({ home }) => [
  goTo(home),
  doing("sleep", hours(4), undefined, { indoors: true }),
];

export const infancy: Action<World> = {
  id: "infancy",
  offer({ world, person, home }, options) {
    if (world.people.stage(person).standing === "infant")
      options.add("infant.home", stayInTheCradle).worth("order", 1).at(home);
  },
};
