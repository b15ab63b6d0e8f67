// How each person appears: their looks, their pose, what they carry and which way they face.
import { middleOf, type Point } from "../core/geometry.ts";
import { NONE, type PersonId } from "../core/ids.ts";
import type { World } from "../game/world.ts";
import { footprint } from "../kernel/buildings/buildings.ts";
import { poseOf } from "../kernel/mind/steps.ts";
import { ageOf, isGrown, isOldEnoughToWork } from "../kernel/people/ages.ts";
import { isDown, roomOf } from "../kernel/people/presence.ts";
import { hasCampfire } from "../kernel/perception/temperature.ts";
import type { Talk } from "../systems/bonds/bonds.ts";
import { brawlOf } from "../systems/combat/brawls.ts";
import { weaponOf } from "../systems/combat/abilities.ts";
import { cargoOf } from "../systems/work/deliver.ts";
import { hurtsOf } from "./hurts.ts";
import { wornBy } from "./outfits.ts";
import type { Looks, SeenPerson } from "./shapes.ts";

const GREY_AT = 58;

export function looksOf(world: World, id: PersonId): Looks {
  const { people } = world;
  const { hat, apron } = isOldEnoughToWork(world, id)
    ? people.profession(id)
    : { hat: "none" as const, apron: undefined };
  const features = people.features(id);
  const worn = world.catalog.sprites.count + world.catalog.outfits.count > 0 ? wornBy(world, id) : undefined;
  const hurts = hurtsOf(world, id);
  const beard = isGrown(world, id) ? features.beard : 0;
  return {
    ...features,
    beard,
    isWoman: people.isWoman(id),
    isGrey: ageOf(world, id) >= GREY_AT,
    height: people.stage(id).height,
    hat: worn?.isBareheaded ? "none" : hat,
    apron,
    worn,
    ...(hurts && { hurts }),
  };
}

function talkOf({ conversations, bonds, agenda }: World, id: PersonId): Pick<Talk, "partner" | "tone"> | undefined {
  const partner = conversations.partnerOf(id);
  return partner === NONE ? bonds.talk(id, agenda.tick) : { partner, tone: "conversation" };
}

function facingOf(world: World, id: PersonId, at: Point): Point | undefined {
  const { whereabouts, places, buildings, sources } = world;
  const foe = brawlOf(world, id) && world.minds.plan(id)?.subject;
  const partner = foe ?? talkOf(world, id)?.partner ?? NONE;
  if (whereabouts.has(partner)) return whereabouts.position(partner, world.agenda.tick);
  const beast = world.beasts.find(world.minds.plan(id)?.subject ?? NONE);
  if (beast) return world.beasts.position(beast, world.agenda.tick);
  const place = whereabouts.place(id);
  if (world.offices.of(id)?.building === place && place !== NONE) return places.door(place);
  if (buildings.has(place)) return middleOf(footprint(buildings.kind(place), places.position(place)));
  if (!sources.has(place)) return undefined;
  // A woodcutter stands just west of the tree.
  return sources.kind(place).form === "grove" ? { x: at.x + 1, y: at.y } : places.position(place);
}

export function figureOf(world: World, id: PersonId): SeenPerson {
  const { whereabouts } = world;
  const { tick } = world.agenda;
  const at = whereabouts.position(id, tick);
  const walker = whereabouts.bearer(id) || id;
  const path = whereabouts.path(walker);
  const pose = poseOf(world, id);
  const step = world.minds.step(id);
  const fighter = world.fights.fighter(id);
  const isArmed =
    pose === "strike" ||
    (pose !== "sleep" && (fighter ?? world.parties.of(id)) && world.workers.wearing(id, "weapon", tick));
  const talk = talkOf(world, id);
  const cargo = cargoOf(world, id);
  return {
    id,
    x: at.x,
    y: at.y,
    looks: looksOf(world, id),
    pose,
    shownAs: step?.kind === "do" ? step.shownAs : undefined,
    walk: path && { path, departedAt: whereabouts.departedAt(walker) },
    weapon: isArmed
      ? {
          look: weaponOf(world, id).look,
          sprite: weaponOf(world, id).sprite,
          landsAt: pose === "strike" ? world.agenda.dueAt("step", id) : undefined,
        }
      : undefined,
    hurtAt: fighter?.hurtAt ?? 0,
    isCarried: walker !== id,
    isDown: isDown(world, id),
    hasCampfire: hasCampfire(world, id),
    hasCart: world.errands.current(id)?.kind === "drive" && !whereabouts.isIndoors(id),
    facing: facingOf(world, id, at),
    inside: whereabouts.isIndoors(id) && roomOf(world, id) === NONE ? whereabouts.place(id) : NONE,
    carrying: cargo && { look: cargo.look, color: cargo.color, sprite: cargo.sprite },
    talk: talk && { tone: talk.tone, leads: id < talk.partner },
  };
}
