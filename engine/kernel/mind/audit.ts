// The living have somewhere to be and something to wake for. The dead hold nothing.
import { Cost } from "../land/grounds.ts";
import { costOf } from "../navigation/local-map.ts";
import type { World } from "./world.ts";

export function* auditLives(world: World): Iterable<string> {
  const { people, agenda, whereabouts } = world;
  const holders = new Set(world.goods.holders);
  for (const person of people.ids) {
    if (people.isAlive(person)) {
      if ((agenda.dueAt("step", person) ?? 0) <= agenda.tick) yield `person ${person} is alive and has no wake-up`;
      if (!world.minds.plan(person)) yield `person ${person} is alive and has no plan`;
      const { x, y } = whereabouts.position(person, agenda.tick);
      if (costOf(world.terrain, Math.round(x), Math.round(y)) === Cost.blocked) {
        yield `person ${person} stands in a wall or in water`;
      }
    } else {
      const isWoken = agenda.dueAt("step", person) ?? agenda.dueAt("body", person);
      const hasBody = world.bodies.has(person) || whereabouts.has(person) || holders.has(person);
      if (isWoken || hasBody || world.minds.plan(person)) yield `person ${person} is dead and still holds something`;
    }
  }
}
