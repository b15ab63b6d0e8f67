// What moves in the picture, as entities: people, beasts, kept animals, carts, missiles and smoke.
// An entity's number is recycled with its old data, so whoever adds a component sets all of it.
import { addEntity, createWorld, type EntityId, removeEntity } from "bitecs";
import type { Container, Sprite } from "pixi.js";
import type { Point } from "../../core/geometry.ts";
import type { Path } from "../../core/path.ts";
import type { SpriteState } from "../../core/sprite-states.ts";
import type { Pose } from "../../kernel/content/terms.ts";
import type { SeenAnimal, SeenBeast, SeenPerson } from "../../scene/shapes.ts";
import type { Gait } from "../art/beasts.ts";
import type { Facing } from "../art/heads.ts";
import type { Look } from "../art/looks.ts";
import type { Showing } from "../art/variants.ts";

/** How one is held in this frame. Drawn art and a pack's sprite are both chosen by it. */
export interface Posture extends Showing, Gait {
  seconds: number;
  states: Showing["states"];
  poses: Showing["poses"];
  facing: Facing;
  /** -1 when it is turned to the left. */
  mirror: number;
  isStruck: boolean;
  stride: Gait["stride"];
  isHeadDown: boolean;
  /** These two are a person's. */
  pose: Pose;
  isSpeaking: boolean;
}

/** Puffs that rise from one spot, one after another. Its owner sets the strength, which is 0 for none. */
export interface Plume {
  strength: number;
  /** Of a puff's life. */
  readonly seconds: number;
  /** Where a puff is, how large and how clear, at an age from 0 to 1. */
  shape(age: number, puff: number): Point & { readonly scale: number; readonly alpha: number };
}

/** A sprite that a package has put in the world, on a tile or at the heel of `entity`. */
export interface Extra extends Partial<Point> {
  readonly id: number;
  readonly sprite: string;
  readonly color?: string;
  readonly state?: SpriteState;
  readonly entity?: number;
}

/** What the worker last said. */
export const Person: SeenPerson[] = [];
export const Beast: SeenBeast[] = [];
export const Animal: SeenAnimal[] = [];

/** In the units of the art. `depth` orders it among what stands. */
export const Place = {
  x: new Array<number>(),
  y: new Array<number>(),
  depth: new Array<number>(),
  rotation: new Array<number>(),
  scale: new Array<number>(),
  alpha: new Array<number>(),
  isHidden: new Array<boolean>(),
};

/** In tiles. With no path it stays `at`. At rest it is turned `toward` something, if anything. */
export const Course = {
  path: new Array<Path | undefined>(),
  departedAt: new Array<number>(),
  at: new Array<Point>(),
  toward: new Array<Point | undefined>(),
};

export const Heading = { across: new Array<number>(), down: new Array<number>(), isMoving: new Array<boolean>() };

/** The entity of whoever pulls it, and of whoever threw or shot it. */
export const PulledBy: EntityId[] = [];
export const ThrownBy: EntityId[] = [];

/** `leader` is the entity that it follows, if that is in the scene. */
export const Placed = { extra: new Array<Extra>(), leader: new Array<EntityId | undefined>() };

export const Puff = { plume: new Array<Plume>(), number: new Array<number>(), phase: new Array<number>() };

export const Posed: Posture[] = [];
/** Whatever is shown as one sprite has these two. */
export const Looking: Look<Posture>[] = [];
export const Shown: Sprite[] = [];

/** The entities of one picture. */
export class Stage {
  readonly world = createWorld();
  private readonly views = new Map<EntityId, Container>();

  /** `view` is destroyed with it. */
  add(view: Container, seed: number, ...components: object[]): EntityId {
    const entity = addEntity(this.world, Place, Posed, ...components);
    this.views.set(entity, view);
    Place.x[entity] = Place.y[entity] = Place.depth[entity] = Place.rotation[entity] = 0;
    Place.scale[entity] = Place.alpha[entity] = 1;
    Place.isHidden[entity] = false;
    Posed[entity] = {
      seed,
      seconds: 0,
      states: undefined,
      poses: undefined,
      facing: "front",
      mirror: 1,
      isStruck: false,
      stride: 0,
      isHeadDown: false,
      pose: "stand",
      isSpeaking: false,
    };
    return entity;
  }

  addSprite(sprite: Sprite, look: Look<Posture>, seed: number, ...components: object[]): EntityId {
    const entity = this.add(sprite, seed, Looking, Shown, ...components);
    Looking[entity] = look;
    Shown[entity] = sprite;
    return entity;
  }

  viewOf(entity: EntityId | undefined): Container | undefined {
    return entity === undefined ? undefined : this.views.get(entity);
  }

  remove(entity: EntityId): void {
    this.views.get(entity)?.destroy({ children: true });
    this.views.delete(entity);
    removeEntity(this.world, entity);
  }
}
