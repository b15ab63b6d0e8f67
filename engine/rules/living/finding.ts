// Where a person would go for a good that grows: somewhere they remember, or else somewhere they have not looked.
import type { Good } from "../../catalog/catalog.ts";
import { NONE, type SourceId } from "../../core/ids.ts";
import { purpose } from "../../core/random.ts";
import { luckOf } from "../common/luck.ts";
import { nearness, type Situation } from "../mind/action.ts";
import { expectedAtSource } from "../perception/sight.ts";

const SEARCHING = purpose("searching");
const PLACES_CONSIDERED = 8;

/** The remembered source that promises most of `wanted` for the walk, or NONE. */
export function bestKnownSource(situation: Situation, good: Good, wanted: number): SourceId {
  const { world, person } = situation;
  let best = NONE;
  let bestWorth = 0;
  for (const sighting of world.knowledge.sightingsOf(person, good)) {
    const { place } = sighting;
    const near = nearness(situation, place);
    // Even with plenty, it would be worth less than the best so far.
    if (2 * wanted * near * near <= bestWorth || !world.sources.has(place)) continue;
    const spare = expectedAtSource(world, sighting) - world.claims.reserved(place, good, person);
    const worth = spare > 0 ? (Math.min(spare, wanted) + wanted) * near * near : 0;
    if (worth > bestWorth && world.navigator.connects(situation.settlement, situation.here, world.places.door(place))) {
      best = place;
      bestWorth = worth;
    }
  }
  return best;
}

/** Somewhere that the good might grow and they have not lately seen, or NONE. Nearer is likelier. */
export function placeToSearch(situation: Situation, good: Good): SourceId {
  const { world, person } = situation;
  const sources = world.sources.in(situation.settlement);
  const luck = luckOf(world, person, SEARCHING);
  let best = NONE;
  for (let tries = 0; tries < Math.min(PLACES_CONSIDERED, sources.length); tries++) {
    const source = luck.pick(sources);
    if (world.sources.kind(source).good !== good.id || world.knowledge.recall(person, source, good)) continue;
    if (best === NONE || nearness(situation, source) > nearness(situation, best)) best = source;
  }
  return best;
}
