// Who holds a ward. Factions gain on the trouble that suits them, and pay the more to keep it the more they have.
import { greatestBy } from "../../core/extremes.ts";
import { type EventId, NONE, type SettlementId } from "../../core/ids.ts";
import { purpose, streamFor } from "../../core/random.ts";
import { goodsIn } from "../../kernel/goods/contents.ts";
import { useUp } from "../../kernel/goods/transfers.ts";
import { recordIn } from "../../kernel/history/record.ts";
import { isKnownFaction, townKindOf } from "../towns/allegiance.ts";
import { REST, strainOf } from "./measures.ts";
import { POINT, type Ward } from "./wards.ts";
import type { World } from "./world.ts";

const SABOTAGE = purpose("sabotage");

/** By faction. Where the content gives none, all that are known have the same. */
export function territoryOf(world: World, town: SettlementId): Readonly<Record<string, number>> {
  const known = world.catalog.factions.all.filter(({ is_hidden }) => !is_hidden);
  return townKindOf(world, town)?.territory ?? Object.fromEntries(known.map(({ id }) => [id, 1]));
}

export function normalised(weights: Readonly<Record<string, number>>): Record<string, number> {
  const total = Object.values(weights).reduce((sum, each) => sum + each, 0);
  return Object.fromEntries(Object.entries(weights).map(([id, weight]) => [id, Math.round((POINT * weight) / total)]));
}

/** "" where no faction has a share. */
export function holderOfShares({ catalog }: World, control: Ward["control"], holder = ""): string {
  const claimOf = (id: string) => control[id] + (id === holder ? catalog.tuning.wards.control.lead_to_take_over : 0);
  return greatestBy(Object.keys(control), claimOf) ?? "";
}

/** In thousandths of the ward a day, for a share in thousandths. It rises with the square. */
export function upkeepOf({ catalog }: World, share: number): number {
  return (catalog.tuning.wards.control.upkeep * share * share) / (POINT * POINT);
}

export function sabotageChance({ catalog }: World, { extraction }: Ward): number {
  const share = Math.min(1, extraction / catalog.tuning.wards.control.sabotage_certain_at);
  return share * share;
}

function sabotage(world: World, ward: Ward): EventId {
  const stash = world.depots.firstIn(ward.town, "stash");
  const { stock_lost_to_sabotage } = world.catalog.tuning.wards.control;
  for (const good of goodsIn(world, stash))
    useUp(world, stash, good, Math.floor(stock_lost_to_sabotage * world.goods.held(stash, good)), "lost");
  return recordIn(world, ward.town, "ward.sabotaged", { subject: ward.id, causes: [ward.strained.grey ?? NONE] });
}

function contest(world: World, ward: Ward): void {
  const roots = normalised(territoryOf(world, ward.town));
  const isStruck = streamFor(world.seed, SABOTAGE, ward.id, world.agenda.tick).chance(sabotageChance(world, ward));
  const blow = isStruck ? sabotage(world, ward) : NONE;
  const tuning = world.catalog.tuning.wards.control;
  const shares = Object.keys(roots).map((id): [string, number] => {
    const { thrives_on: measure } = world.catalog.factions.get(id);
    const share = (ward.control[id] ?? 0) * (isStruck && id === ward.holder ? 1 - tuning.control_lost_to_sabotage : 1);
    const trouble = measure === undefined ? 0 : Math.max(0, strainOf(ward, measure) - REST) / 100;
    return [
      id,
      share +
        (tuning.gain_from_members * roots[id]) / POINT +
        tuning.gain_from_trouble * trouble -
        upkeepOf(world, share),
    ];
  });
  const control = normalised(Object.fromEntries(shares));
  const holder = holderOfShares(world, control, ward.holder);
  const faded = Object.entries(ward.blocks).map(
    ([block, trouble]) => [block, Math.floor(trouble * tuning.trouble_kept_per_day)] as const,
  );
  world.wards.amend(ward.id, {
    control,
    holder,
    extraction: isStruck ? 0 : Math.floor(ward.extraction * tuning.extraction_kept_per_day),
    blocks: Object.fromEntries(faded.filter(([, trouble]) => trouble > 0)),
  });
  if (holder === ward.holder || holder === "") return;
  const faction = world.catalog.factions.get(holder);
  recordIn(world, ward.town, "ward.taken", {
    text: isKnownFaction(world, faction) ? "ward.taken" : "ward.taken.unknown",
    subject: ward.id,
    cast: { faction: `factions/${holder}` },
    causes: [blow, (faction.thrives_on && ward.strained[faction.thrives_on]) ?? NONE],
  });
}

export function contestWards(world: World, town: SettlementId): void {
  for (const ward of world.wards.in(town)) contest(world, ward);
}
