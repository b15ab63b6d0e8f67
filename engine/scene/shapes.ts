// What the renderer is told about the world. It is plain data, and crosses from the worker to the page.
import type { Box, Point } from "../core/geometry.ts";
import type { Path } from "../core/path.ts";
import type { Layer } from "../kernel/content/art-schema.ts";
import type { BuildingLook } from "../kernel/content/buildings-schema.ts";
import type { Weapon } from "../kernel/content/goods-schema.ts";
import type { Good, Profession, Season, SourceKind, Weather } from "../kernel/content/kinds.ts";
import type { GroundLook } from "../kernel/content/land-schema.ts";
import type { Pose } from "../kernel/content/terms.ts";
import type { SiteKind, Species } from "../systems/wilds/kinds.ts";

/** What the content's outfits put on someone. */
export type Worn = {
  /** Sprites. */
  readonly layers: Readonly<Partial<Record<Layer, string>>>;
  readonly colors: { readonly clothes?: string; readonly hair?: string; readonly skin?: string };
  /** The season's id and its look. */
  readonly seasons: readonly string[];
  readonly isBareheaded: boolean;
  /** The same for the same of all that. */
  readonly key: string;
};

/** Features run from 0 to 255. */
type Side = "left" | "right";

/** What shows of someone's marks and wounds. */
export type Hurts = {
  readonly isFaceScarred?: boolean;
  readonly scarredHand?: Side;
  readonly lostEye?: Side;
  readonly lostHand?: Side;
  /** For life, or until a wound has healed. */
  readonly lameLeg?: Side;
  readonly isHeadBandaged?: boolean;
};

export type Looks = {
  readonly build: number;
  readonly skin: number;
  readonly hair: number;
  readonly hairStyle: number;
  readonly clothes: number;
  readonly beard: number;
  readonly isWoman: boolean;
  readonly isGrey: boolean;
  /** 1 for someone full grown. */
  readonly height: number;
  readonly hat: Profession["hat"];
  readonly apron: string | undefined;
  /** Only under content that has sprites or outfits. */
  readonly worn?: Worn;
  /** Only for someone who has a mark or a wound. */
  readonly hurts?: Hurts;
};

export type GoodLook = Pick<Good, "look" | "color" | "sprite">;

export interface SeenPerson extends Point {
  readonly id: number;
  readonly looks: Looks;
  readonly pose: Pose;
  /** The content's own pose, if they are in one. */
  readonly shownAs: string | undefined;
  /** With it, the page places a walker on every frame. */
  readonly walk: { readonly path: Path; readonly departedAt: number } | undefined;
  /** What they are turned toward. */
  readonly facing: Point | undefined;
  /** The building that they are in, or 0. In one that is walked into, they are simply where they stand. */
  readonly inside: number;
  readonly carrying: GoodLook | undefined;
  /** While they have it out. A blow at `facing` lands at the tick `landsAt`. */
  readonly weapon: (Pick<Weapon, "look" | "sprite"> & { readonly landsAt: number | undefined }) | undefined;
  readonly hurtAt: number;
  readonly isCarried: boolean;
  /** Too hurt to stand. They lie as a sleeper does. */
  readonly isDown: boolean;
  readonly hasCampfire: boolean;
  readonly hasCart: boolean;
  /** `leads` is true for one of the two, so that they take turns. */
  readonly talk: { readonly tone: "conversation" | "support" | "disagreement"; readonly leads: boolean } | undefined;
}

export interface SeenBuilding {
  readonly id: number;
  readonly box: Box;
  readonly look: BuildingLook;
  /** Chooses among the walls and roofs of its look. */
  readonly variant: number;
  /** From 0 to 1. */
  readonly progress: number;
  readonly isFinished: boolean;
  readonly isAbandoned: boolean;
  /** The good that it holds most of, and how full of it it is. */
  readonly stock: (GoodLook & { readonly fullness: number }) | undefined;
  /** How far what is sown there has come, from 0 to 1. */
  readonly growth: number | undefined;
  /** From 0, and up to 1 while it is on fire. */
  readonly blaze: number;
  /** The far end of a stretch of road. */
  readonly end: Point | undefined;
  readonly beds: number;
  /** Its plan, if it is walked into. */
  readonly interior: readonly string[] | undefined;
  /** One of the player's people is within its walls. */
  readonly isVisited: boolean;
  /** Its hearth, its oven or its kiln. */
  readonly isBurning: boolean;
  readonly isWorking: boolean;
  readonly occupants: "none" | "asleep" | "awake";
}

export interface SeenSource extends Point {
  readonly id: number;
  readonly form: SourceKind["form"];
  readonly bears: GoodLook;
  readonly fullness: number;
  /** The trees of a grove that are down. */
  readonly stumps: readonly Point[];
  readonly sprite: string | undefined;
  /** All those of a grove, if it has a sprite for them. */
  readonly trees: readonly Point[];
}

export interface SeenAnimal {
  readonly id: number;
  readonly look: "goat" | "sheep";
  readonly sprite: string | undefined;
  /** The ground that it ambles over. Where it stands on that is no fact of the world's. */
  readonly range: Box;
}

export interface SeenBeast {
  readonly id: number;
  readonly look: Species["look"];
  readonly sprite: string | undefined;
  readonly color: string;
  readonly mode: "roaming" | "stalking" | "fleeing" | "fighting" | "dead";
  readonly path: Path;
  readonly departedAt: number;
  readonly facing: Point | undefined;
  readonly struckAt: number;
  readonly hurtAt: number;
}

export interface SeenSite extends Point {
  readonly id: number;
  readonly look: SiteKind["look"];
  readonly sprite: string | undefined;
  readonly isCleared: boolean;
}

export interface SeenPlaces {
  readonly sites: readonly SeenSite[];
  readonly animals: readonly SeenAnimal[];
  readonly buildings: readonly SeenBuilding[];
  readonly sources: readonly SeenSource[];
  readonly settlements: readonly (Point & { readonly id: number })[];
}

/** The ids of the season and of the weather, and what the content gives that weather. */
export interface Ambience extends Pick<Weather, "light" | "sprite" | "sound"> {
  readonly season: string;
  readonly weather: string;
}

export interface Scene {
  readonly tick: number;
  readonly season: Season["look"];
  readonly weather: Weather["look"];
  readonly ambience: Ambience;
  readonly people: readonly SeenPerson[];
  readonly beasts: readonly SeenBeast[];
  readonly places: SeenPlaces;
}

/** Each chunk's fields reach one tile past it on every side, so that neighbours blend without a seam. */
export const FIELD_SIZE = 34;
/** The depth channel holds this many tiles either side of the bank. */
export const DEPTH_RANGE = 8;

/** The kinds of ground reach further, since their edges wander. */
export const KINDS_MARGIN = 2;
export const KINDS_SIZE = 36;

export interface SeenGround {
  readonly isWater: boolean;
  readonly look: GroundLook;
}

export interface GroundChunk extends Point {
  /** All that its world has, by number. */
  readonly grounds: readonly SeenGround[];
  /** Four bytes a tile: depth of water, woods, road, wear. */
  readonly fields: Uint8Array;
  /** In the river country, four more: how far it is old forest, heath, marsh and fells. */
  readonly country?: Uint8Array;
  /** On a map, four more: the numbers of its dry ground and of its water, and how ragged edges are there. */
  readonly kinds?: Uint8Array;
  /** The same in the river country, if any of its grounds has a sprite. */
  readonly spriteKinds?: Uint8Array;
  /** The number of the ground that roads are drawn as. */
  readonly road?: number;
  /** With the boulders. */
  readonly trees: readonly (Point & { readonly bits: number; readonly isRock: boolean; readonly sprite?: string })[];
  readonly bridges: readonly Box[];
}

export const THICKEST_FOG = 9;

export type Overview = {
  readonly box: { readonly [Side in keyof Box]: number };
  readonly columns: number;
  /** A letter for each cell, row after row. */
  readonly land: string;
  /** By letter. */
  readonly colors: Readonly<Record<string, string>>;
  /** A digit for each, from 0 where it was seen lately to 9 where it is unknown. */
  readonly fog: string;
  /** The x and y of each, in turn. */
  readonly people: readonly number[];
};
