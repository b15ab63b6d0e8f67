// The systems that give each entity's view its place and its textures.
import { query } from "bitecs";
import { type Box, contains } from "../../core/geometry.ts";
import { showTexture } from "../art/bake.ts";
import { textureOf } from "../art/looks.ts";
import { Looking, Person, Place, Posed, Shown, type Stage } from "./entities.ts";
import { type Figure, STRUCK } from "./figure.ts";
import type { Moment } from "./moment.ts";

/** A person is shown as many sprites, which this holds together. */
export const Jointed: Figure[] = [];

export function showSprites({ world }: Stage, moment: Moment): void {
  for (const entity of query(world, [Shown])) {
    const sprite = Shown[entity];
    // By alpha, since a change of visibility makes Pixi build the whole picture's batches again.
    sprite.alpha = Place.isHidden[entity] ? 0 : Place.alpha[entity];
    if (sprite.alpha === 0) continue;
    const look = Looking[entity];
    const posture = Posed[entity];
    const scale = Place.scale[entity];
    // A sprite with no picture of its death lies on its back.
    const isUpturned = posture.states?.[0] === "dead" && look.sprite?.strips.every(({ when }) => when.state !== "dead");
    showTexture(sprite, textureOf(look, posture, moment));
    sprite.scale.set(scale * posture.mirror, isUpturned ? -0.6 * scale : scale);
    sprite.position.set(Place.x[entity], Place.y[entity] - (isUpturned ? sprite.height * 0.6 : 0));
    sprite.zIndex = Place.depth[entity];
    sprite.rotation = Place.rotation[entity];
    sprite.tint = posture.isStruck ? STRUCK : (look.wash ?? 0xffffff);
  }
}

/** The scene reaches past the edges of the screen, and those out there can wait for their turn at the easel. */
export function dressFigures({ world }: Stage, moment: Moment, screen: Box): void {
  for (const entity of query(world, [Jointed])) {
    const seen = Person[entity];
    if (!seen.inside && contains(screen, seen.x, seen.y)) Jointed[entity].dress(seen.looks, moment);
  }
}

export function showFigures({ world }: Stage, moment: Moment): void {
  for (const entity of query(world, [Jointed])) {
    const figure = Jointed[entity];
    const { view } = figure;
    view.visible = !Place.isHidden[entity];
    view.position.set(Place.x[entity], Place.y[entity]);
    if (!view.visible) continue;
    view.zIndex = Place.depth[entity];
    figure.show(Person[entity], Posed[entity], moment);
  }
}
