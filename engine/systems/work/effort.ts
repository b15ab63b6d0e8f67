// How fast someone works, and what the work does to them.
import { NONE, type PersonId } from "../../core/ids.ts";
import type { Trade } from "../../kernel/content/kinds.ts";
import { recordAbout } from "../../kernel/history/record.ts";
import { relieveAll, strainUnderOrders } from "../../kernel/mind/body.ts";
import type { Modifier } from "../../kernel/modifiers/figure.ts";
import { isGrown } from "../../kernel/people/ages.ts";
import { workPace } from "./figures.ts";
import { worked } from "./hooks.ts";
import type { Job } from "./work.ts";
import type { World } from "./world.ts";

const RANKS_TOLD = 3;

/** 1 for an ordinary worker with no skill and no tool. */
export function paceOf(world: World, person: PersonId, trade: Trade): number {
  const { people, workers, catalog } = world;
  const own =
    (0.75 + people.stat(person, trade.stat) / 20) *
    people.stage(person).pace *
    (1 + catalog.tuning.pace_per_skill * workers.skill(person, trade));
  return own * workPace.factorOn(world, person);
}

export function paceByToolAndWant(world: World, person: PersonId, found: Modifier[]): void {
  const tool = world.workers.wearing(person, "tool", world.agenda.tick);
  const factor = tool?.equips?.pace ?? 1;
  if (factor !== 1) found.push({ id: "tool", factor, about: tool });
  for (const { good } of world.workers.accessoriesOf(person, world.agenda.tick)) {
    const about = world.catalog.goods.get(good);
    if (about.equips && about.equips.pace !== 1) found.push({ id: "tool", factor: about.equips.pace, about });
  }
  if (world.households.get(world.people.household(person)).isWanting)
    found.push({ id: "want", factor: world.catalog.tuning.wanting_pace });
}

export function practise(world: World, person: PersonId, trade: Trade, minutes: number): void {
  const tierOf = () => Math.floor(world.workers.skill(person, trade) / RANKS_TOLD);
  const before = tierOf();
  const isTaught = !isGrown(world, person) && world.people.isAlive(world.kin.teacher(person));
  world.workers.practise(
    person,
    trade,
    minutes * (isTaught ? 1 + world.workers.skill(world.kin.teacher(person), trade) / RANKS_TOLD : 1),
  );
  if (tierOf() === before) return;
  recordAbout(world, "person.skilled", `skilled.${tierOf()}`, [person], {
    place: world.whereabouts.place(person),
    term: `trades/${trade.id}`,
  });
}

/** Work for the settlement earns wages. Work for one's own household does not. */
export function credit(world: World, person: PersonId, job: Job | undefined, trade: Trade, minutes: number): void {
  practise(world, person, trade, minutes);
  worked.run(world, person, job, trade, minutes);
  relieveAll(world, person, "work", minutes / world.catalog.tuning.work.satisfying_minutes);
  if (job && world.workers.assignment(person) === job.id) strainUnderOrders(world, person, minutes / 60);
  if (job?.household === NONE) world.workers.addUnpaid(person, minutes);
}
