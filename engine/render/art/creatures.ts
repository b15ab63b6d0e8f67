// How each beast and kept animal looks.
import type { SeenAnimal, SeenBeast } from "../../scene/shapes.ts";
import { ANIMAL_FRAME, COATS, paintAnimal } from "./animals.ts";
import { bake, Gallery } from "./bake.ts";
import { BEAST_FRAME, type Gait, paintBeast, paintCarcass } from "./beasts.ts";
import type { Look } from "./looks.ts";
import { packArt } from "./pack-art.ts";
import type { Showing } from "./variants.ts";

const gallery = new Gallery();

export function beastLook(seen: SeenBeast): Look<Showing & Gait> {
  const { look, color, sprite } = seen;
  return {
    sprite: packArt.sprite(sprite),
    footing: "stands",
    color,
    drawn(gait) {
      const isDead = gait.states?.[0] === "dead";
      return gallery.get(`${look} ${color} ${isDead || `${gait.stride} ${gait.isHeadDown}`}`, () =>
        bake(BEAST_FRAME, (brush) => (isDead ? paintCarcass(brush, seen) : paintBeast(brush, seen, gait)), 3),
      );
    },
  };
}

export function animalLook({ id, look, sprite }: SeenAnimal): Look<Showing & Gait> {
  const coat = COATS[look][id % COATS[look].length];
  return {
    sprite: packArt.sprite(sprite),
    footing: "stands",
    color: coat,
    drawn: ({ isHeadDown }) =>
      gallery.get(`${look} ${coat} ${isHeadDown}`, () =>
        bake(ANIMAL_FRAME, (brush) => paintAnimal(brush, look, coat, isHeadDown), 4),
      ),
  };
}
