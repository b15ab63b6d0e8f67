// Which buildings a target lacks. It only reasons.
import type { BuildingId, SettlementId } from "../../core/ids.ts";
import { TICKS_PER_DAY } from "../../core/time.ts";
import type { BuildingKind } from "../../kernel/content/kinds.ts";
import type { Ware } from "../../kernel/content/wares.ts";
import { stockOf } from "../economy/shortages.ts";
import type { Wish } from "../planning/hooks.ts";
import { Supplies } from "../planning/supplies.ts";
import type { Target } from "./targets.ts";
import type { World } from "./world.ts";

export interface Lack {
  readonly of: "maker" | "room" | "yield";
  /** Any one of them would help. There may be none. */
  readonly kinds: readonly BuildingKind[];
}

function roomIn({ catalog }: World, kind: BuildingKind, ware: Ware, role: "store" | "output"): number {
  return catalog.holdings[kind.index].finished.all
    .filter((bin) => bin.role === role && bin.ware.overlaps(ware))
    .reduce((sum, { capacity }) => sum + capacity, 0);
}

/** A workshop's shelves do for a few tools, and not for a winter's food. */
export function roomFor(world: World, settlement: SettlementId, ware: Ware): number {
  const { buildings } = world;
  const roomAt = (id: BuildingId) =>
    roomIn(world, buildings.kind(id), ware, "store") +
    (ware.isEssential || buildings.kind(id).recipes.length === 0
      ? 0
      : roomIn(world, buildings.kind(id), ware, "output"));
  return buildings.standingIn(settlement).reduce((sum, id) => sum + roomAt(id), 0);
}

/** By a recipe, or by opening a source that the settlement has. */
function yields(world: World, settlement: SettlementId, kind: BuildingKind, ware: Ware): boolean {
  const { catalog, sources } = world;
  const makes = catalog.holdings[kind.index].recipes.some((recipe) =>
    catalog.ingredients[recipe.index].outputs.some((output) => output.ware.overlaps(ware)),
  );
  const opens = () =>
    sources.in(settlement).some((id) => {
      const { requires = "", good } = sources.kind(id);
      return kind.provides.includes(requires) && ware.has(catalog.goods.get(good));
    });
  return makes || (kind.provides.length > 0 && opens());
}

/** As a field or a coppice does, which time limits and not hands. */
function grows({ catalog }: World, kind: BuildingKind, ware: Ware): boolean {
  return catalog.holdings[kind.index].recipes.some((recipe) => {
    const { inputs, outputs } = catalog.ingredients[recipe.index];
    const isOwnSeed = inputs.every((input) => input.ware.overlaps(ware));
    return (
      recipe.ripens &&
      isOwnSeed &&
      outputs.some((output) => output.ware.overlaps(ware) && output.amount > sumOf(inputs))
    );
  });
}

function sumOf(amounts: readonly { amount: number }[]): number {
  return amounts.reduce((sum, { amount }) => sum + amount, 0);
}

function isFallingBehind(world: World, settlement: SettlementId, { ware, amount, since }: Target): boolean {
  const { expands_after_days, expands_below } = world.catalog.tuning.targets;
  return (
    world.agenda.tick - since >= expands_after_days * TICKS_PER_DAY &&
    !world.sky.at(world.agenda.tick).season.is_lean &&
    stockOf(world, settlement, world.catalog.wares.get(ware)).stored < expands_below * amount
  );
}

/** The most pressing first. */
export function lacksOf(world: World, settlement: SettlementId, target: Target): Lack[] {
  if (target.isMet) return [];
  const { catalog, buildings } = world;
  const ware = catalog.wares.get(target.ware);
  const buildable = catalog.buildings.all.filter(({ is_buildable }) => is_buildable);
  if (!new Supplies(world, settlement).has(ware, Infinity))
    return [{ of: "maker", kinds: buildable.filter((kind) => yields(world, settlement, kind, ware)) }];

  const lacks: Lack[] = [];
  const room = roomFor(world, settlement, ware);
  const { stored } = stockOf(world, settlement, ware);
  // Stores go up as those that stand are filled, so that a target beyond reach does not cover the land in them.
  if (room < target.amount && 2 * stored >= room)
    lacks.push({ of: "room", kinds: buildable.filter((kind) => roomIn(world, kind, ware, "store") > 0) });
  if (!isFallingBehind(world, settlement, target)) return lacks;
  const residents = world.people.residentsOf(settlement).length;
  const hasTooFew = (kind: BuildingKind) =>
    buildings.standingIn(settlement).filter((id) => buildings.kind(id) === kind).length <
    catalog.tuning.targets.expands_to * Math.ceil(residents / kind.one_for);
  const kinds = buildable.filter((kind) => grows(world, kind, ware) && hasTooFew(kind));
  return kinds.length > 0 ? [...lacks, { of: "yield", kinds }] : lacks;
}

export function siteFor({ buildings }: World, settlement: SettlementId, { kinds }: Lack): BuildingId | undefined {
  return buildings.sitesIn(settlement).find((site) => kinds.includes(buildings.kind(site)));
}

/** A store is the better the more it holds and the longer that keeps, and a field the more it gives in a day. */
function meritOf(world: World, { of }: Lack, kind: BuildingKind, ware: Ware): number {
  if (of === "maker") return 1;
  if (of === "room") return roomIn(world, kind, ware, "store") / Math.max(0.1, kind.keeps);
  const { holdings, ingredients, seasons } = world.catalog;
  const perDay = holdings[kind.index].recipes.map(
    ({ index, ripens, seasons: open = seasons.ids }) =>
      (sumOf(ingredients[index].outputs.filter((output) => output.ware.overlaps(ware))) * open.length) /
      (1 + (ripens?.days ?? 0)),
  );
  return Math.max(...perDay);
}

/** One site at a time for each lack. */
export function wishesOfTargets(world: World, settlement: SettlementId): Wish[] {
  return world.targets.in(settlement).flatMap((target) => {
    const ware = world.catalog.wares.get(target.ware);
    const unanswered = lacksOf(world, settlement, target).filter((lack) => !siteFor(world, settlement, lack));
    return unanswered.flatMap((lack) => {
      const merits = lack.kinds.map((kind) => meritOf(world, lack, kind, ware));
      const needOf = (merit: number) => (world.catalog.tuning.targets.building_need * merit) / Math.max(...merits);
      return lack.kinds.map((kind, position) => ({ kind, ware, need: needOf(merits[position]) }));
    });
  });
}
