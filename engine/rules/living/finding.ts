// Where a person would go for a good that grows: somewhere they remember, or else somewhere they have not looked.
import type { Good } from "../../catalog/catalog.ts";
import { NONE, type SourceId } from "../../core/ids.ts";
import { purpose } from "../../core/random.ts";
import { luckOf } from "../common/luck.ts";
import { nearness, type Situation } from "../mind/action.ts";
import { expectedAtSource } from "../perception/sight.ts";
import { canReach } from "../travel/walking.ts";

const SEARCHING = purpose("searching");
const PLACES_CONSIDERED = 4;

/** The remembered source that promises most of `wanted` for the walk, or NONE. */
export function bestKnownSource(situation: Situation, good: Good, wanted: number): SourceId {
  const { world, person } = situation;
  let best = NONE;
  let bestWorth = 0;
  for (const sighting of world.knowledge.sightingsOf(person, good)) {
    if (!world.sources.has(sighting.place)) continue;
    const spare = expectedAtSource(world, sighting) - world.work.reserved(sighting.place, good.id, person);
    if (spare <= 0) continue;
    const near = nearness(situation, sighting.place);
    const worth = (Math.min(spare, wanted) + wanted) * near * near;
    if (worth > bestWorth && canReach(world, person, world.places.door(sighting.place))) {
      best = sighting.place;
      bestWorth = worth;
    }
  }
  return best;
}

/** Somewhere that the good might grow and they have not lately seen, or NONE. Nearer is likelier. */
export function placeToSearch(situation: Situation, good: Good): SourceId {
  const { world, person } = situation;
  const unseen = world.sources
    .in(world.people.settlement(person))
    .filter((source) => world.sources.kind(source).good === good.id && !world.knowledge.recall(person, source, good));
  if (unseen.length === 0) return NONE;
  const luck = luckOf(world, person, SEARCHING);
  const considered = Array.from({ length: PLACES_CONSIDERED }, () => luck.pick(unseen));
  return considered.reduce((best, next) => (nearness(situation, next) > nearness(situation, best) ? next : best));
}
