// What someone thinks of each trade, whatever they have been told to do. It only reasons.
import type { PersonId } from "../../core/ids.ts";
import { mix, purpose } from "../../core/random.ts";
import type { Profession, Trade } from "../../kernel/content/kinds.ts";
import type { World } from "./world.ts";

export const TASTES = ["likes", "indifferent", "dislikes"] as const;
export type Taste = (typeof TASTES)[number];

export function ownProfession({ callings, people, catalog }: World, person: PersonId): Profession {
  return catalog.professions.find(callings.changeOf(person)?.own ?? "") ?? people.profession(person);
}

function likingByNature(world: World, person: PersonId, { id }: Trade): number {
  const byCalling = ownProfession(world, person).trades[id] ?? 0;
  return world.people.traits(person).reduce((sum, { trades }) => sum + (trades[id] ?? 0), byCalling);
}

/** Born with them, among the trades that nothing draws them to. */
function aversionsOf(world: World, person: PersonId): Trade[] {
  const rankOf = ({ id }: Trade) => mix(world.people.birthSeed(person), purpose(id)) >>> 0;
  return world.catalog.trades.all
    .filter((trade) => likingByNature(world, person, trade) === 0)
    .sort((first, second) => rankOf(first) - rankOf(second))
    .slice(0, world.catalog.tuning.callings.aversions);
}

export function tasteFor(world: World, person: PersonId, trade: Trade): Taste {
  const { likes_from, reconciled_at_skill } = world.catalog.tuning.callings;
  const liking = likingByNature(world, person, trade);
  if (liking >= likes_from) return "likes";
  if (world.workers.skill(person, trade) >= reconciled_at_skill) return "indifferent";
  return liking < 0 || aversionsOf(world, person).includes(trade) ? "dislikes" : "indifferent";
}

export function isPartOf({ catalog }: World, { trades }: Profession, trade: Trade): boolean {
  return (trades[trade.id] ?? 0) >= catalog.tuning.callings.likes_from;
}

/** Those of its trades that they dislike. */
export function dislikedIn(world: World, person: PersonId, profession: Profession): Trade[] {
  return world.catalog.trades.all.filter(
    (trade) => isPartOf(world, profession, trade) && tasteFor(world, person, trade) === "dislikes",
  );
}
