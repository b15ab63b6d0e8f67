// Where a person would go for a good that grows: somewhere they remember, or else somewhere they have not looked.
import type { Ware } from "../../kernel/content/wares.ts";
import { type BuildingId, NONE, type SourceId } from "../../core/ids.ts";
import { purpose } from "../../core/random.ts";
import { minutes } from "../../core/time.ts";
import { nearness, type Situation, type Task } from "../../kernel/mind/action.ts";
import { SIGHTINGS_KEPT } from "../../kernel/people/knowledge.ts";
import { rollsOf } from "../../kernel/people/luck.ts";
import { doing, goTo, type Step } from "../../kernel/people/plan.ts";
import { expectedAtSource, lookAtSource } from "../../kernel/perception/sight.ts";
import { calledFor } from "./hooks.ts";
import { banOn, mayPly } from "./permission.ts";
import type { World } from "./world.ts";

const SEARCHING = purpose("searching");
const PLACES_CONSIDERED = 6;
/** What is plainly bare can be seen from a distance, which spares a search most of its wasted walks. */
const FURTHEST_LOOK = 3;

/** Orders bind work. They do not keep a hungry person from a bush. Nothing whose target is met is gathered for a `store`. */
function isOpenTo(situation: Situation<World>, source: SourceId, isWork: boolean, store?: BuildingId): boolean {
  const { world, person, settlement, here } = situation;
  if (
    store &&
    calledFor.first(world, settlement, world.catalog.wares.get(world.sources.kind(source).good), store) === "enough"
  )
    return false;
  if (isWork && world.memories.isDreaded(person, source)) {
    world.deliberation.shunned = source;
    return false;
  }
  if (
    isWork &&
    (banOn(world, source) || !mayPly(world, person, world.catalog.trades.get(world.sources.kind(source).trade)))
  )
    return false;
  return (
    world.directories.of(settlement).canWork(source) &&
    world.navigator.connects(settlement, here, world.places.door(source))
  );
}

/** The remembered source that promises most of `wanted` for the time and the liking, or NONE. */
export function bestKnownSource(
  situation: Situation<World>,
  ware: Ware,
  wanted: number,
  isWork: boolean,
  store?: BuildingId,
): SourceId {
  const { world, person } = situation;
  const { knowledge } = world;
  const { trades } = world.people.profession(person);
  let best: SourceId = NONE;
  let bestWorth = 0;
  for (let slot = 0; slot < SIGHTINGS_KEPT; slot++) {
    const good = knowledge.goodAt(person, slot);
    if (!good || !ware.has(good)) continue;
    const place = knowledge.placeAt(person, slot);
    if (!world.sources.has(place)) continue;
    const near = nearness(situation, place);
    const draw = near * near * (1 + (trades[world.sources.kind(place).trade] ?? 0));
    // Even with plenty, it would be worth less than the best so far.
    if (2 * wanted * draw <= bestWorth) continue;
    const spare = expectedAtSource(world, person, place, slot) - world.claims.reserved(place, good, person);
    const worth = spare > 0 ? (Math.min(spare, wanted) + wanted) * draw : 0;
    if (worth <= bestWorth || !isOpenTo(situation, place, isWork, store)) continue;
    // Never assign these as a pair: an id that has shared an array with a fraction stays boxed, and slows every reader.
    best = place;
    bestWorth = worth;
  }
  return best;
}

/** The steps of a search. Its action must have `lookClosely` as the task `look`. */
export function lookInto(world: World, source: SourceId): Step[] {
  return [goTo(source), doing("gaze", minutes(world.catalog.tuning.handling_minutes), "look")];
}

/** What was seen on arriving may have crowded out the very place that they came to see. */
export const lookClosely: Task<World> = (world, person, { place }) => {
  if (world.sources.has(place)) lookAtSource(world, person, place);
  return true;
};

/** Somewhere in season that they have not lately seen, or NONE. Nearer is likelier. */
export function placeToSearch(situation: Situation<World>, ware: Ware, isWork: boolean, store?: BuildingId): SourceId {
  const { world, person } = situation;
  const { sources } = world;
  const candidates = world.directories.of(situation.settlement).sourcesOf(ware);
  const start = rollsOf(world, person, SEARCHING).between(0, Math.max(0, candidates.length - 1));
  let best: SourceId = NONE;
  let considered = 0;
  for (let step = 0; step < candidates.length && considered < PLACES_CONSIDERED; step++) {
    const source = candidates[(start + step) % candidates.length];
    // Workers tell each other what has been stripped. Someone who forages alone knows only what is out of season.
    const isKnownBare = (isWork || sources.rate(source) === 0) && sources.stock(source, world.agenda.tick) === 0;
    if (
      isKnownBare ||
      (considered >= FURTHEST_LOOK && best !== NONE && nearness(situation, source) <= nearness(situation, best))
    )
      continue;
    if (world.knowledge.slotOf(person, source) >= 0 || !isOpenTo(situation, source, isWork, store)) continue;
    considered++;
    if (best === NONE || nearness(situation, source) > nearness(situation, best)) best = source;
  }
  return best;
}
