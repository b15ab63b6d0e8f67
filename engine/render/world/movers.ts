// Keeps an entity for each person, beast and kept animal in the scene, and runs the systems over them.
import type { EntityId } from "bitecs";
import { type Container, Sprite, Texture } from "pixi.js";
import type { Box } from "../../core/geometry.ts";
import type { SeenAnimal, SeenBeast, SeenPerson } from "../../scene/shapes.ts";
import { animalLook, beastLook } from "../art/creatures.ts";
import { effectLook } from "../art/effects.ts";
import type { Look } from "../art/looks.ts";
import { packArt } from "../art/pack-art.ts";
import type { BuildingView } from "./building-view.ts";
import type { Easel } from "./easel.ts";
import {
  Animal,
  Beast,
  Course,
  type Extra,
  Heading,
  Looking,
  Person,
  Place,
  Placed,
  type Posture,
  PulledBy,
  Stage,
  ThrownBy,
} from "./entities.ts";
import { Figure } from "./figure.ts";
import type { Glow, Moment } from "./moment.ts";
import { amble, fly, keepAtHeel, pull, rise, walk } from "./motion.ts";
import { poseAnimals, poseBeasts, posePeople } from "./posing.ts";
import { shelter } from "./sheltering.ts";
import { dressFigures, Jointed, showFigures, showSprites } from "./showing.ts";

const DRAWN_CART_SIZE = 1.3;

function missileOf({ weapon }: SeenPerson): Look {
  return effectLook(weapon?.look === "bow" ? "arrow" : "stone");
}

function extraLook({ sprite, color }: Extra): Look {
  return { sprite: packArt.sprite(sprite), footing: "stands", color, drawn: () => Texture.EMPTY };
}

/** Entities of one sort, by the ids that the world knows them by. */
class Roster<Seen extends { readonly id: number }> {
  readonly entities = new Map<number, EntityId>();

  constructor(
    private readonly add: (seen: Seen) => EntityId,
    private readonly update: (entity: EntityId, seen: Seen) => void,
    private readonly remove: (entity: EntityId) => void,
  ) {}

  set(all: readonly Seen[]): void {
    for (const seen of all) {
      if (!this.entities.has(seen.id)) this.entities.set(seen.id, this.add(seen));
      this.update(this.entities.get(seen.id) ?? 0, seen);
    }
    if (this.entities.size === all.length) return;
    const ids = new Set(all.map(({ id }) => id));
    for (const [id, entity] of this.entities) {
      if (ids.has(id)) continue;
      this.remove(entity);
      this.entities.delete(id);
    }
  }
}

export class Movers {
  readonly stage = new Stage();
  private readonly remove = (entity: EntityId) => this.stage.remove(entity);

  private readonly people = new Roster<SeenPerson>(
    ({ id }) => {
      const figure = new Figure(this.easel);
      const entity = this.stage.add(this.standing.addChild(figure.view), id, Person, Course, Heading, Jointed);
      Jointed[entity] = figure;
      return entity;
    },
    (entity, seen) => {
      Person[entity] = Course.at[entity] = seen;
      Course.path[entity] = seen.walk?.path;
      Course.departedAt[entity] = seen.walk?.departedAt ?? 0;
      Course.toward[entity] = seen.walk ? undefined : seen.facing;
    },
    (entity) => {
      Jointed[entity].undress();
      this.remove(entity);
    },
  );

  private readonly beasts = new Roster<SeenBeast>(
    (seen) => this.addSprite(beastLook(seen), seen.id, Beast, Course, Heading),
    (entity, seen) => {
      Beast[entity] = seen;
      Course.path[entity] = seen.path;
      Course.departedAt[entity] = seen.departedAt;
      Course.toward[entity] = seen.facing;
    },
    this.remove,
  );

  private readonly animals = new Roster<SeenAnimal>(
    (seen) => this.addSprite(animalLook(seen), seen.id, Animal, Heading),
    (entity, seen) => (Animal[entity] = seen),
    this.remove,
  );

  /** These two are by the id of the person whose they are. */
  private readonly carts = new Roster<SeenPerson>(
    ({ id }) => {
      const look = effectLook("cart");
      const entity = this.addSprite(look, id, PulledBy);
      Place.scale[entity] = look.sprite ? 1 : DRAWN_CART_SIZE;
      return entity;
    },
    (entity, { id }) => (PulledBy[entity] = this.people.entities.get(id) ?? 0),
    this.remove,
  );

  private readonly missiles = new Roster<SeenPerson>(
    (seen) => this.addSprite(missileOf(seen), seen.id, ThrownBy),
    (entity, seen) => {
      ThrownBy[entity] = this.people.entities.get(seen.id) ?? 0;
      Looking[entity] = missileOf(seen);
    },
    this.remove,
  );

  private readonly extras = new Roster<Extra>(
    (extra) => this.addSprite(extraLook(extra), extra.id, Placed),
    (entity, extra) => {
      Looking[entity] = extraLook(extra);
      Placed.extra[entity] = extra;
      Placed.leader[entity] = this.entityOf(extra.entity ?? 0);
    },
    this.remove,
  );

  constructor(
    private readonly standing: Container,
    private readonly easel: Easel,
  ) {}

  setPeople(people: readonly SeenPerson[]): void {
    this.people.set(people);
    this.carts.set(people.filter(({ hasCart, hasCampfire }) => hasCart && !hasCampfire));
    this.missiles.set(people.filter(({ weapon }) => weapon && weapon.look !== "spear"));
  }

  setBeasts(beasts: readonly SeenBeast[]): void {
    this.beasts.set(beasts);
  }

  setAnimals(animals: readonly SeenAnimal[]): void {
    this.animals.set(animals);
  }

  setExtras(extras: readonly Extra[]): void {
    this.extras.set(extras);
  }

  animate(moment: Moment, screen: Box, buildings: ReadonlyMap<number, BuildingView>, glows: Glow[]): void {
    const { stage } = this;
    for (const system of [walk, amble, rise, posePeople, poseBeasts, poseAnimals]) system(stage, moment);
    shelter(stage, moment, buildings, glows);
    for (const system of [pull, keepAtHeel, fly, showSprites]) system(stage, moment);
    dressFigures(stage, moment, screen);
    showFigures(stage, moment);
  }

  person(id: number): SeenPerson | undefined {
    const entity = this.people.entities.get(id);
    return entity === undefined ? undefined : Person[entity];
  }

  /** Of a person, a beast or a kept animal. */
  viewOf(id: number): Container | undefined {
    return this.stage.viewOf(this.entityOf(id));
  }

  /** The id of whoever shows and is nearest, among those whose `remoteness` is under 1. */
  nearest(remoteness: (x: number, y: number) => number): number | undefined {
    let nearest: number | undefined;
    let least = 1;
    for (const { entities } of [this.people, this.animals, this.beasts]) {
      for (const [id, entity] of entities) {
        const far = Place.isHidden[entity] ? 1 : remoteness(Place.x[entity], Place.y[entity]);
        if (far < least) [nearest, least] = [id, far];
      }
    }
    return nearest;
  }

  /** Whoever is selected, armed or hurt, and any beast that is selected or is not quietly roaming. */
  watched(selection: readonly number[]): EntityId[] {
    const watched: EntityId[] = [];
    for (const [id, entity] of this.people.entities)
      if (Person[entity].weapon ?? (Person[entity].hurtAt > 0 || selection.includes(id))) watched.push(entity);
    for (const [id, entity] of this.beasts.entities)
      if (Beast[entity].mode !== "roaming" || selection.includes(id)) watched.push(entity);
    return watched;
  }

  private entityOf(id: number): EntityId | undefined {
    const { people, beasts, animals } = this;
    return people.entities.get(id) ?? beasts.entities.get(id) ?? animals.entities.get(id);
  }

  private addSprite(look: Look<Posture>, seed: number, ...components: object[]): EntityId {
    return this.stage.addSprite(this.standing.addChild(new Sprite()), look, seed, ...components);
  }
}
