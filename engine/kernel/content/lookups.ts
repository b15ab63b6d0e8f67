// What rules ask of the content at every turn, worked out once.
import { areSame, type Catalog, type Kinds } from "../../catalog/catalog.ts";
import { type Holdings, holdingsOf, type Ingredients, ingredientsOf } from "./holdings.ts";
import type { Feeling, Good, Need, Trait } from "./kinds.ts";
import { AUTHORITIES, byRelief, type Leaning, type Relief } from "./people-schema.ts";
import { Wares } from "./wares.ts";

export function areOpposed(first: Trait, second: Trait): boolean {
  return first.opposes === second.id || second.opposes === first.id;
}

export interface Lookups {
  /** The needs that can break in on a plan, or kill. */
  readonly urgentNeeds: readonly Need[];
  /** Those whose rate depends on what someone is doing, or where. */
  readonly changingNeeds: readonly Need[];
  /** The feelings that change each factor. */
  readonly swayedBy: Readonly<Record<Leaning, readonly Feeling[]>>;
  /** The needs that each kind of action serves. There may be none. */
  readonly servedBy: Readonly<Record<Relief, readonly Need[]>>;
  /** By the index of a kind of building. */
  readonly holdings: Readonly<Record<number, Holdings>>;
  /** By the index of a recipe. */
  readonly ingredients: Readonly<Record<number, Ingredients>>;
  readonly wares: Wares;
  /** The first good that puts out a fire. */
  readonly water: Good | undefined;
}

const GOODS_KINDS = ["goods", "groups", "recipes", "animals", "buildings"] as const;
function goodsLookupsOf({ goods, groups, recipes, animals, buildings }: Kinds) {
  const stuff = { goods, groups, recipes, animals, wares: new Wares(goods, groups) };
  return {
    wares: stuff.wares,
    ingredients: Object.fromEntries(recipes.withFormer.map((recipe) => [recipe.index, ingredientsOf(recipe, stuff)])),
    holdings: Object.fromEntries(buildings.withFormer.map((kind) => [kind.index, holdingsOf(kind, stuff)])),
  };
}

export function lookupsOf(kinds: Kinds, earlier?: Catalog): Lookups {
  const [needs, feelings] = [kinds.needs.all, kinds.feelings.all];
  const { wares, ingredients, holdings } =
    earlier && areSame(GOODS_KINDS, kinds, earlier) ? earlier : goodsLookupsOf(kinds);
  const swaying = (factor: Leaning) => feelings.filter((feeling) => feeling[factor] !== 1);
  return {
    urgentNeeds: needs.filter(
      ({ authority, fatal, bands, follows_health }) =>
        fatal ??
        (bands.critical < 1 &&
          !follows_health &&
          AUTHORITIES.indexOf(authority.critical) > AUTHORITIES.indexOf("want")),
    ),
    changingNeeds: needs.filter(
      ({ per_day, temperature, served_by, follows_health }) =>
        (temperature ?? per_day.asleep ?? per_day.sitting ?? per_day.working) !== undefined ||
        served_by === "food" ||
        follows_health,
    ),
    swayedBy: {
      talk: swaying("talk"),
      quarrel: swaying("quarrel"),
      kindness: swaying("kindness"),
      pace: swaying("pace"),
      romance: swaying("romance"),
    },
    servedBy: byRelief((relief) => needs.filter((need) => need.served_by === relief)),
    wares,
    ingredients,
    holdings,
    water: kinds.goods.all.find(({ douses }) => douses !== undefined),
  };
}
