// The shape of a system's declaration: what it needs, and all that it adds to the engine.
import type { Command, Query } from "../api/definition.ts";
import type { Catalog } from "../catalog/catalog.ts";
import type { ContentRules, KindSchemas } from "../catalog/content-schema.ts";
import type { TuningShape } from "../catalog/tuning.ts";
import type { Added, Additions, Intersection, SystemId } from "../core/additions.ts";
import type { Extended, Extensions, Handler, Registration } from "../core/extensions.ts";
import type { SettlementId } from "../core/ids.ts";
import type { Migration } from "../core/migrations.ts";
import type { Owner } from "../core/store.ts";
import type { Agency } from "./base/agency.ts";
import type { Beginning } from "./base/beginnings.ts";
import type { Clearing } from "./base/clearing.ts";
import type { Signal, SignalOf, World as BaseWorld, WorldWith } from "./base/world.ts";
import type { EventRules } from "./history/event.ts";
import type { Action } from "./mind/action.ts";
import type { World as KernelWorld } from "./mind/world.ts";

/** By their place among those of every system, lowest first. Leave gaps, so that a later system can come between. */
export type InOrder<Item> = Readonly<Record<number, Item>>;

/** Within a tick the land goes first, then bodies, then minds. */
export const Phase = { land: 0, bodies: 1, minds: 2 } as const;

/** Of any kind. `System` holds each to its own kind of id, and the agenda wakes it with no other. */
export interface WakeUpRules<World> {
  readonly phase: number;
  run(world: World, id: number): void;
}

/** What an owner may be made from. */
export interface Groundwork {
  readonly seed: number;
  readonly catalog: Catalog;
  readonly extensions: Extensions;
  readonly agency: Agency;
}

/** The parts of a declaration that depend only on the type of its world. */
export interface Rules<World extends KernelWorld> {
  /** By their names in a content file. A function is given what other systems have registered. */
  readonly kinds?: KindSchemas | ((extended: Extended) => KindSchemas);
  readonly tuning?: TuningShape;
  readonly content?: ContentRules | ((extended: Extended) => ContentRules);
  /** By owner, oldest first. The first takes its stores from version 1 to 2. Never change one that has been released. */
  readonly migrations?: Readonly<Record<string, readonly Migration[]>>;
  /** By owner, the name under which older saves hold it. */
  readonly formerNames?: Readonly<Record<string, string>>;
  readonly events?: Readonly<Record<string, EventRules>>;
  /** Of two options with the same score, the earlier action's wins. */
  readonly actions?: InOrder<Action<World>>;
  readonly listeners?: { readonly [Type in Signal["type"]]?: InOrder<(world: World, signal: SignalOf<Type>) => void> };
  readonly chores?: {
    readonly hourly?: InOrder<(world: World, settlement: SettlementId) => void>;
    readonly daily?: InOrder<(world: World, settlement: SettlementId) => void>;
    /** After every wake-up of every tick. It is polled, so it must cost next to nothing when it has nothing to do. */
    readonly endOfTick?: (world: World) => void;
    /** The steps of making a new world. */
    readonly founding?: InOrder<(world: World, beginning: Beginning) => void>;
    /** For a world that was saved before this system had any owner in it. It runs before `contentChanged`. */
    readonly joining?: (world: World) => void;
    /**
     * For an old world whose content, or whose engine, has changed. Those below 10 clear away what is made of former
     * definitions. All else that is there must be left as it is.
     */
    readonly contentChanged?: InOrder<(world: World, clearing: Clearing) => void>;
  };
  readonly hooks?: readonly Handler<World>[];
  readonly registers?: readonly Registration[];
  /** One whose name begins with `dev.` is only for development packages. */
  readonly queries?: readonly Query<World>[];
  readonly commands?: readonly Command<World>[];
  /** Each gives a sentence for every invariant that does not hold. */
  readonly audits?: readonly ((world: World) => Iterable<string>)[];
}

type WorldOf<Id extends SystemId> = Additions[Id]["world"];
type NeedsOf<Id extends SystemId> = Additions[Id] extends { needs: infer Needs extends readonly SystemId[] }
  ? Needs
  : undefined;
type Below<Id extends SystemId> =
  NeedsOf<Id> extends readonly SystemId[]
    ? WorldWith<NeedsOf<Id>>
    : BaseWorld & Pick<KernelWorld, "actions" | "deliberation">;

/** The fields that a system adds to the world, of those that are owners or of those that are not. */
type Fields<Id extends SystemId, IsOwner> = {
  [
    Name in Exclude<keyof WorldOf<Id>, keyof Below<Id>> as (
      WorldOf<Id>[Name] extends Owner ? true : false
    ) extends IsOwner
      ? Name
      : never
  ]: WorldOf<Id>[Name];
};
type Makers<Made, From> = { readonly [Name in keyof Made]: (from: From) => Made[Name] };

type WakeUps<World, Subjects> = {
  readonly [Kind in keyof Subjects]: {
    readonly phase: number;
    readonly run: (world: World, id: Subjects[Kind]) => void;
  };
};

/** It must be given unless it would be empty. */
type Section<Name extends string, Table> = [keyof Table] extends [never] ? unknown : Readonly<Record<Name, Table>>;

/** The compiler holds a declaration to what the system's `world.ts` says that it adds. */
export type System<Id extends SystemId> = Rules<WorldOf<Id>> & { readonly id: Id } & (NeedsOf<Id> extends undefined
    ? unknown
    : { readonly needs: NeedsOf<Id> }) &
  Section<"owners", Makers<Fields<Id, true>, Groundwork>> &
  Section<"caches", Makers<Fields<Id, false>, WorldOf<Id>>> &
  Section<"wakeUps", WakeUps<WorldOf<Id>, Intersection<Added<"wakeUp", Id>>>>;

/** Any system of an engine whose whole world is `World`. */
export interface AnySystem<World extends KernelWorld> extends Rules<World> {
  readonly id: string;
  readonly needs?: readonly string[];
  /** Their stores are all that is saved and hashed. */
  readonly owners?: Readonly<Record<string, (groundwork: Groundwork) => Owner>>;
  /** A cache may change speed, and never a result. */
  readonly caches?: Readonly<Record<string, (world: World) => object>>;
  readonly wakeUps?: Readonly<Record<string, WakeUpRules<World>>>;
}
