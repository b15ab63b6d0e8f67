// Blight takes hold, rots what it lives on, and passes from field to field and into the stores.
import { greatestBy } from "../../core/extremes.ts";
import { type BuildingId, type EventId, NONE, type SettlementId } from "../../core/ids.ts";
import { purpose, type RandomStream, streamFor, wholeUnits } from "../../core/random.ts";
import { useUp } from "../../kernel/goods/transfers.ts";
import { recordIn } from "../../kernel/history/record.ts";
import { dropBatch, USUAL_VIGOUR } from "../economy/batches.ts";
import { type Blight, WHOLLY } from "./blights.ts";
import { blightInFields, blightInStores } from "./figures.ts";
import {
  blightedIn,
  cropGrownAt,
  cropsStoredAt,
  fieldsIn,
  shareLike,
  standingCropAt,
  susceptibilityAt,
  susceptibilityOf,
} from "./hosts.ts";
import type { World } from "./world.ts";

const BLIGHTING = purpose("blighting");

export function strike(
  world: World,
  building: BuildingId,
  crop: string,
  cause: EventId,
  from: BuildingId = NONE,
): void {
  const how = !cropGrownAt(world, building) ? "store" : from === NONE ? "first" : "spread";
  const event = recordIn(world, world.places.settlement(building), "blight.struck", {
    text: `blight.struck.${how}`,
    place: building,
    subject: from,
    good: crop,
    causes: [cause],
  });
  world.blights.set(building, { crop, strength: Math.round(world.catalog.tuning.blight.starts_at * WHOLLY), event });
}

/** In a field of whatever is most grown, and one with a crop in it if there is such. */
export function beginBlight(world: World, settlement: SettlementId, cause: EventId): void {
  const fields = fieldsIn(world, settlement);
  const luck = streamFor(world.seed, BLIGHTING, settlement, world.agenda.tick);
  const field = greatestBy(
    fields.filter((each) => !world.blights.at(each)),
    (each) => (standingCropAt(world, each) ? 2 : 0) + shareLike(world, fields, each) + luck.fraction() / 100,
  );
  const crop = field && cropGrownAt(world, field);
  if (field && crop) strike(world, field, crop.id, cause);
}

function readinessAt(world: World, building: BuildingId, crop: string): number {
  const figure = cropGrownAt(world, building) ? blightInFields : blightInStores;
  return susceptibilityAt(world, building, crop) * figure.factorIn(world, world.places.settlement(building));
}

function rot(
  world: World,
  building: BuildingId,
  { crop, strength, event }: Blight,
  days: number,
  luck: RandomStream,
): void {
  const { crop_lost_per_day, stock_lost_per_day } = world.catalog.tuning.blight;
  const hold = (days * strength) / WHOLLY;
  for (const good of cropsStoredAt(world, building)) {
    const lost = world.goods.held(building, good) * hold * stock_lost_per_day * susceptibilityOf(world, good, crop);
    useUp(world, building, good, wholeUnits(lost, luck.fraction()), "spoiled");
  }
  const [batch, standing] = [world.workshops.batchAt(building), standingCropAt(world, building)];
  if (!batch || !standing) return;
  const vigour =
    batch.vigour - Math.round(USUAL_VIGOUR * hold * crop_lost_per_day * susceptibilityOf(world, standing, crop));
  if (vigour >= USUAL_VIGOUR * world.catalog.tuning.economy.harvest.least_yield)
    return world.workshops.set(building, { ...batch, vigour });
  dropBatch(world, building);
  const loss = { text: "harvest.lost.blight", place: building, good: standing.id, causes: [event] };
  recordIn(world, world.places.settlement(building), "harvest.lost", loss);
  world.signals.emit({ type: "building_changed", building });
}

/** The wind takes it from field to field. Hands and baskets take it to the stores, however far. */
function spread(
  world: World,
  from: BuildingId,
  { crop, strength, event }: Blight,
  days: number,
  luck: RandomStream,
): void {
  const { spreads_per_day, halving_tiles, carried_per_day } = world.catalog.tuning.blight;
  const byWind = (field: BuildingId) =>
    (spreads_per_day * halving_tiles) / (halving_tiles + world.places.distanceFrom(field, world.places.position(from)));
  for (const other of world.buildings.standingIn(world.places.settlement(from))) {
    if (world.blights.at(other) || world.buildings.kind(other).ground === "loose") continue;
    const perDay = !cropGrownAt(world, other) ? carried_per_day : cropGrownAt(world, from) ? byWind(other) : 0;
    if (luck.chance((days * perDay * readinessAt(world, other, crop) * strength) / WHOLLY))
      strike(world, other, crop, event, from);
  }
}

export function stepBlight(world: World, settlement: SettlementId, hours: number): void {
  const { grows_per_day, fades_per_day } = world.catalog.tuning.blight;
  const days = hours / 24;
  for (const building of blightedIn(world, settlement)) {
    const blight = world.blights.at(building);
    if (!blight) continue;
    const luck = streamFor(world.seed, BLIGHTING, building, world.agenda.tick);
    const readiness = readinessAt(world, building, blight.crop);
    const change = readiness > 0 ? grows_per_day * readiness : -fades_per_day;
    const strength = Math.min(WHOLLY, blight.strength + Math.round(WHOLLY * days * change));
    // A bare field keeps a trace for as long as anything might be sown in it.
    const lingers = cropGrownAt(world, building) && !world.sky.at(world.agenda.tick).season.is_lean;
    if (strength <= 0 && !lingers) {
      world.blights.cure(building);
      continue;
    }
    const grown = { ...blight, strength: Math.max(1, strength) };
    world.blights.set(building, grown);
    rot(world, building, grown, days, luck);
    spread(world, building, grown, days, luck);
  }
}

/** Its standing crop is lost. So is a field's stock of it, and of a store's as much as the blight has taken hold of. */
export function burnBlighted(world: World, building: BuildingId, cause: EventId): void {
  const blight = world.blights.at(building);
  if (!blight) return;
  const share = cropGrownAt(world, building) ? 1 : blight.strength / WHOLLY;
  let amount = 0;
  for (const good of cropsStoredAt(world, building)) {
    const touched = world.goods.held(building, good) * share * susceptibilityOf(world, good, blight.crop);
    amount += useUp(world, building, good, Math.ceil(touched), "burnt");
  }
  const text = `blight.burnt.${cropGrownAt(world, building) ? "field" : "store"}`;
  if (standingCropAt(world, building)) dropBatch(world, building);
  world.blights.cure(building);
  const burning = { text, place: building, good: blight.crop, amount, causes: [cause, blight.event] };
  recordIn(world, world.places.settlement(building), "blight.burnt", burning);
  world.signals.emit({ type: "building_changed", building });
}
