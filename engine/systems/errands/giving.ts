// Giving someone something to do, and its ending.
import type { Point } from "../../core/geometry.ts";
import { NONE, type PersonId } from "../../core/ids.ts";
import { TICKS_PER_HOUR } from "../../core/time.ts";
import { strainUnderOrders } from "../../kernel/mind/body.ts";
import { stir } from "../../kernel/mind/feelings.ts";
import { timidity } from "../../kernel/mind/pressure.ts";
import { rouse } from "../../kernel/people/presence.ts";
import type { Errand, ErrandKind, ErrandRequest } from "./errands.ts";
import type { World } from "./world.ts";

export function endErrand(
  world: World,
  person: PersonId,
  errand: Errand,
  state: "completed" | "invalidated",
  reason = "",
): void {
  const { tick } = world.agenda;
  world.errands.end(person, errand, state, reason, tick);
  if (errand.kind === "carry" && world.whereabouts.burden(person) === errand.target)
    world.whereabouts.setDown(person, tick);
  if (!errand.isPlayers || errand.begunAt === 0) return;
  const { crisis_strain_hours, crisis_fear } = world.catalog.tuning.errands;
  strainUnderOrders(
    world,
    person,
    (tick - errand.begunAt) / TICKS_PER_HOUR + (errand.isCrisis ? crisis_strain_hours : 0),
  );
  const fear = errand.isCrisis ? world.catalog.feelings.all.find(({ role }) => role === "fear") : undefined;
  if (fear) stir(world, person, fear, crisis_fear * (1 + timidity(world, person)));
}

export function dropErrands(world: World, person: PersonId, reason: string): void {
  for (const errand of world.errands.queueOf(person)) endErrand(world, person, errand, "invalidated", reason);
}

/** After whatever else they have to do, unless it comes `first`. */
export function giveErrand(world: World, person: PersonId, request: ErrandRequest, isFirst = false): void {
  const isIdle = !world.errands.current(person);
  world.errands.add(person, request, world.agenda.tick, isFirst);
  if (isIdle || isFirst) rouse(world, person);
}

export function errandAt(kind: ErrandKind, { x, y }: Point, target: number = NONE): ErrandRequest {
  return { kind, target, x: Math.round(x), y: Math.round(y) };
}

/** Those that are for a good which the content no longer has. */
export function clearErrands(world: World): void {
  for (const person of world.people.ids)
    for (const errand of world.errands.queueOf(person).filter(({ ware }) => world.catalog.wares.isFormer(ware))) {
      endErrand(world, person, errand, "invalidated", "gone");
      rouse(world, person);
    }
}
