// What each kind of building takes and holds, with the goods looked up once instead of at every decision.
import type { Catalog } from "../../catalog/catalog.ts";
import type { BuildingKind, Recipe } from "./kinds.ts";
import type { Amount, Ware } from "./wares.ts";

/** Stores and outputs supply others. The rest hold what is for the building's own use. */
export const BIN_ROLES = ["store", "output", "hearth", "home", "input", "material", "wares"] as const;
export type BinRole = (typeof BIN_ROLES)[number];

export interface Bin {
  readonly ware: Ware;
  readonly capacity: number;
  readonly role: BinRole;
  /** How much of it nobody may fetch away, such as a field's seed. */
  readonly kept: number;
}

export interface Bins {
  readonly all: readonly Bin[];
  /** By a good's index. */
  readonly ofGood: readonly (Bin | undefined)[];
}

export interface Holdings {
  readonly asSite: Bins;
  readonly finished: Bins;
  readonly recipes: readonly Recipe[];
}

export interface Ingredients {
  readonly inputs: readonly Amount[];
  readonly outputs: readonly Amount[];
}

/** A workshop holds this many batches of what it uses and of what it makes, unless they are large. */
const BATCHES_HELD = 3;
const LARGE_BATCH = 20;
const DAYS_HELD_AT_HOME = 3;
const HOURS_WELLED_UP = 4;
const SHELF_CAPACITY = 100;
const HEAP_CAPACITY = 1_000_000;

type Content = Pick<Catalog, "wares" | "goods" | "recipes" | "animals">;

export function ingredientsOf({ inputs, outputs }: Recipe, { wares }: Content): Ingredients {
  return { inputs: wares.amounts(inputs), outputs: wares.amounts(outputs) };
}

/** Where two bins would take the same good, the earlier has it. */
function binsFrom(wanted: readonly Bin[], { goods }: Content): Bins {
  const all: Bin[] = [];
  for (const bin of wanted) {
    const twin = all.findIndex(({ ware }) => bin.ware.goods.every((good) => ware.has(good)));
    if (twin < 0) all.push(bin);
    else
      all[twin] = {
        ...all[twin],
        capacity: Math.max(all[twin].capacity, bin.capacity),
        kept: Math.max(all[twin].kept, bin.kept),
      };
  }
  return { all, ofGood: [undefined, ...goods.all.map((good) => all.find(({ ware }) => ware.has(good)))] };
}

const scaledSites = new WeakMap<Bins, Map<number, Bins>>();

/** The same materials, at so many hundredths of their amounts. */
export function scaledBins(bins: Bins, percent: number, content: Content): Bins {
  if (percent === 100) return bins;
  const known = scaledSites.get(bins) ?? new Map<number, Bins>();
  const scale = (bin: Bin) => ({ ...bin, capacity: Math.ceil((bin.capacity * percent) / 100) });
  const scaled = known.get(percent) ?? binsFrom(bins.all.map(scale), content);
  scaledSites.set(bins, known.set(percent, scaled));
  return scaled;
}

export function holdingsOf(kind: BuildingKind, content: Content): Holdings {
  const { wares } = content;
  const bins = (role: BinRole, amounts: readonly Amount[], sizeOf = (amount: number) => amount): Bin[] =>
    amounts.map(({ ware, amount }) => ({
      ware,
      role,
      capacity: Math.ceil(sizeOf(amount)),
      kept: role === "input" ? amount : 0,
    }));
  const batches = (amount: number) => amount * (amount >= LARGE_BATCH ? 2 : BATCHES_HELD);
  const recipes = kind.recipes.flatMap((id) => content.recipes.find(id) ?? []);
  const ingredients = recipes.map((recipe) => ingredientsOf(recipe, content));
  const herd = kind.animals ?? 0;
  const everything = (amount: number) => content.goods.all.map((good) => ({ ware: wares.of(good), amount }));
  const finished = [
    ...bins("wares", kind.is_shop ? everything(SHELF_CAPACITY) : []),
    ...bins("store", wares.amounts(kind.stores)),
    ...bins("output", kind.ground === "loose" ? everything(HEAP_CAPACITY) : []),
    ...bins("output", wares.amounts(kind.wells_up), (amount) => amount * HOURS_WELLED_UP),
    ...bins(
      "output",
      ingredients.flatMap(({ outputs }) => outputs),
      batches,
    ),
    ...bins("output", herd ? content.animals.all.flatMap(({ yields }) => wares.amounts(yields)) : [], (amount) =>
      batches(amount * herd),
    ),
    ...bins("hearth", wares.amounts(kind.hearth && { [kind.hearth.fuel]: kind.hearth.capacity })),
    ...bins("home", wares.amounts(kind.household), (amount) => amount * (kind.beds ?? 1) * DAYS_HELD_AT_HOME),
    ...bins(
      "input",
      ingredients.flatMap(({ inputs }) => inputs),
      batches,
    ),
    ...bins("input", wares.amounts(kind.visit?.serves === undefined ? {} : { [kind.visit.serves]: 4 }), batches),
  ];
  return {
    asSite: binsFrom(bins("material", wares.amounts(kind.materials)), content),
    finished: binsFrom(finished, content),
    recipes,
  };
}
