// The picture's entities, with no pixels.
import { expect, it } from "vitest";
import { straightPath } from "../../engine/core/path.ts";
import {
  Course,
  Heading,
  Person,
  Place,
  Placed,
  Posed,
  PulledBy,
  Stage,
  ThrownBy,
} from "../../engine/render/world/entities.ts";
import { fly, keepAtHeel, pull, walk } from "../../engine/render/world/motion.ts";

const VIEW = { destroy() {} };

/** Someone who walks ten tiles east in a hundred ticks, and lands a shot at the tile 5, 4 at tick 53. */
function scene() {
  const stage = new Stage();
  const walker = stage.add(VIEW, 1, Person, Course, Heading);
  Person[walker] = { x: 5, y: 0, facing: { x: 5, y: 4 }, weapon: { look: "bow", landsAt: 53 } };
  Course.path[walker] = straightPath({ x: 0, y: 0 }, { x: 10, y: 0 }, 100);
  Course.departedAt[walker] = 0;
  const frame = (tick: number) => {
    for (const system of [walk, pull, keepAtHeel, fly]) system(stage, { tick, seconds: 0, elapsed: 0.1, isFar: false });
  };
  return { stage, walker, frame };
}

it("a cart keeps behind its puller, and an arrow shows only while it flies", () => {
  const { stage, walker, frame } = scene();
  const [cart, arrow] = [stage.add(VIEW, 2, PulledBy), stage.add(VIEW, 3, ThrownBy)];
  PulledBy[cart] = ThrownBy[arrow] = walker;
  const shown = [40, 54, 50].map((tick) => (frame(tick), Place.alpha[arrow]));
  expect(shown).toEqual([0, 0, 1]);
  expect([Place.x[walker], Place.x[cart], Place.y[arrow], Place.rotation[arrow]]).toEqual([160, 124, 30, Math.PI / 2]);
});

it("a follower trots after its leader, stands once it is at heel, and is hidden with them", () => {
  const { stage, walker, frame } = scene();
  const dog = stage.add(VIEW, 2, Placed);
  Placed.extra[dog] = { id: 2, sprite: "dog", entity: 1 };
  Placed.leader[dog] = walker;
  frame(100);
  expect([Posed[dog].states, Math.round(Place.x[walker] - Place.x[dog])]).toEqual([["walking"], 66]);
  for (let count = 0; count < 20; count++) frame(100);
  expect([Posed[dog].states, Math.round(Place.x[walker] - Place.x[dog])]).toEqual([undefined, 26]);
  Place.isHidden[walker] = true;
  frame(100);
  expect(Place.isHidden[dog]).toBe(true);
});

it("an entity that takes the number of one that has gone keeps nothing of it", () => {
  const { stage, walker, frame } = scene();
  frame(50);
  Place.isHidden[walker] = true;
  stage.remove(walker);
  const next = stage.add(VIEW, 2);
  frame(60);
  expect([next, Place.x[next], Place.isHidden[next]]).toEqual([walker, 0, false]);
});
