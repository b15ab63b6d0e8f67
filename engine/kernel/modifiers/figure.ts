// A figure that can be scaled, such as the pace of work. The rule that uses it and the query that explains it read one list.
import type { Catalog } from "../../catalog/catalog.ts";
import { type Extended, Hook, type Registration, Registry } from "../../core/extensions.ts";
import { clamp } from "../../core/geometry.ts";
import type { BuildingId, EventId, ModifiedId, PersonId, SettlementId } from "../../core/ids.ts";
import { suggestion } from "../../core/refusal.ts";
import { PARTS } from "./modifiers.ts";
import type { World } from "./world.ts";

interface HolderIds {
  person: PersonId;
  building: BuildingId;
  settlement: SettlementId;
}

export type HolderKind = keyof HolderIds;

const SETTLEMENT_OF: { readonly [Of in HolderKind]: (world: World, holder: HolderIds[Of]) => SettlementId } = {
  person: ({ people }, person) => people.settlement(person),
  building: ({ places }, building) => places.settlement(building),
  settlement: (_, settlement) => settlement,
};

export interface Named {
  readonly id: string;
  readonly name: string;
}

export interface Modifier {
  readonly id: string;
  readonly factor: number;
  /** Absent from the game's own. */
  readonly package?: string;
  /** The id of the text that gives the reason, if that is not `modifier.<id>`. */
  readonly because?: string;
  /** The trait, the weather or the like that it comes of. The reason calls it {name}. */
  readonly about?: Named;
  /** Of a figure that has subjects, the one that it scales. */
  readonly subject?: string;
  readonly event?: EventId;
  readonly endsAt?: number;
}

interface Definition<Of extends HolderKind> {
  /** It is named to players by the text `figure.<id>`. */
  readonly id: string;
  readonly of: Of;
  /** For the reference. */
  readonly description: string;
  /** Which way a holder would wish it to go, if either. */
  readonly better?: "higher" | "lower";
  /** There is a figure `<id>.<subject>` for each, in place of the one. */
  readonly subjects?: (catalog: Catalog) => readonly Named[];
  /** Whether it means anything to this person or building, if it does not to all. No list shows it for the others. */
  concerns?(this: void, world: World, holder: HolderIds[Of]): boolean;
  /** Bounds on the product of its modifiers: 0 and 10 unless given. A figure that is divided by must stay above 0. */
  readonly least?: number;
  readonly most?: number;
}

export const MOST_FACTOR = 10;

/** A handler adds to `found` whatever scales the figure of that id throughout a settlement, as a difficulty may any. */
export const everyFigure = new Hook<[figure: string, settlement: SettlementId, found: Modifier[]]>();

export class Figure<Of extends HolderKind = HolderKind> {
  /** A handler adds to `found` whatever in the state of a person or a building scales the figure. */
  readonly byOwnState = new Hook<[holder: HolderIds[Of], found: Modifier[]]>();
  /** The same, for what scales it throughout a settlement. */
  readonly bySettlement = new Hook<[settlement: SettlementId, found: Modifier[]]>();

  constructor(readonly definition: Definition<Of>) {}

  /** The holder's own, and then its settlement's. */
  modifiersOn(world: World, holder: HolderIds[Of]): Modifier[] {
    const { of } = this.definition;
    const found: Modifier[] = [];
    if (of !== "settlement") {
      for (const add of this.byOwnState.handlersIn(world)) add(world, holder, found);
      this.addStored(world, holder, found);
    }
    return this.modifiersIn(world, SETTLEMENT_OF[of](world, holder), found);
  }

  /** Those that hold for everyone and everything there. */
  modifiersIn(world: World, settlement: SettlementId, found: Modifier[] = []): Modifier[] {
    for (const add of this.bySettlement.handlersIn(world)) add(world, settlement, found);
    for (const add of everyFigure.handlersIn(world)) add(world, this.definition.id, settlement, found);
    this.addStored(world, settlement, found);
    return found;
  }

  /** 1 unless something scales it. */
  factorOn(world: World, holder: HolderIds[Of], subject?: string): number {
    return this.productOf(this.modifiersOn(world, holder), subject);
  }

  factorIn(world: World, settlement: SettlementId): number {
    return this.productOf(this.modifiersIn(world, settlement));
  }

  productOf(modifiers: readonly Modifier[], subject?: string): number {
    if (modifiers.length === 0) return 1;
    let product = 1;
    for (const modifier of modifiers) if (modifier.subject === subject) product *= modifier.factor;
    return clamp(product, this.definition.least ?? 0, this.definition.most ?? MOST_FACTOR);
  }

  /** As `modify` takes them. */
  names(catalog: Catalog): string[] {
    const { id, subjects } = this.definition;
    return subjects?.(catalog).map((subject) => `${id}.${subject.id}`) ?? [id];
  }

  private addStored(world: World, holder: ModifiedId, found: Modifier[]): void {
    for (const stored of world.modifiers.on(holder)) {
      const [id, subject] = partsOfName(stored.figure);
      if (id === this.definition.id) found.push({ ...stored, factor: stored.factor / PARTS, subject });
    }
  }
}

export function partsOfName(name: string): [id: string, subject?: string] {
  const dot = name.indexOf(".");
  return dot < 0 ? [name] : [name.slice(0, dot), name.slice(dot + 1)];
}

type Scaling = Pick<Modifier, "factor" | "subject">;

const NO_SCALINGS: readonly Scaling[] = [];
const scalingsByFigure = new WeakMap<object, Map<string, Scaling[]>>();

/** Those of a table in the content that are for one figure. Every use of a figure asks, so each table is sorted once. */
export function factorsOn(factors: Readonly<Record<string, number>>, figure: string): readonly Scaling[] {
  let byFigure = scalingsByFigure.get(factors);
  if (!byFigure) {
    byFigure = new Map();
    for (const [name, factor] of Object.entries(factors)) {
      const [id, subject] = partsOfName(name);
      if (factor !== 1) byFigure.set(id, [...(byFigure.get(id) ?? []), { factor, subject }]);
    }
    scalingsByFigure.set(factors, byFigure);
  }
  return byFigure.get(figure) ?? NO_SCALINGS;
}

export const figures = new Registry<Figure>("figures");

/** For a system's `registers`. */
export function addedFigures(...added: Figure[]): Registration {
  return figures.with(Object.fromEntries(added.map((figure) => [figure.definition.id, figure])));
}

export function figureNamed(world: World, name: string): Figure | undefined {
  const figure = figures.in(world).get(partsOfName(name)[0]);
  return figure?.names(world.catalog).includes(name) ? figure : undefined;
}

/** For a check of content. */
export function faultOfFigureName(extended: Extended, catalog: Catalog, name: string): string | undefined {
  const names = [...figures.in(extended).values()].flatMap((figure) => figure.names(catalog));
  return names.includes(name)
    ? undefined
    : `names "${name}", which is not among the figures.${suggestion(name, names)}`;
}
