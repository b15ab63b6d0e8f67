// What quality does for whoever wears, eats or drinks a thing.
import type { PersonId } from "../../core/ids.ts";
import { TICKS_PER_DAY } from "../../core/time.ts";
import type { SignalOf } from "../../kernel/base/world.ts";
import { ORDINARY } from "../../kernel/content/goods-schema.ts";
import { serviceByQuality } from "../../kernel/goods/quality.ts";
import { stir } from "../../kernel/mind/feelings.ts";
import type { Modifier } from "../../kernel/modifiers/figure.ts";
import { gradeOf } from "./kinds.ts";
import type { World } from "./world.ts";

/** A listener, for what is better or worse than ordinary. Gear has been put on by then. */
export function feelQuality(world: World, { person, good, quality }: SignalOf<"quality_used">): void {
  const { catalog, workers, agenda } = world;
  if (!world.people.isAlive(person)) return;
  if (!good.equips) {
    for (const [feeling, amount] of Object.entries(gradeOf(catalog, quality)?.stirs ?? {}))
      stir(world, person, catalog.feelings.get(feeling), amount);
  } else if (workers.wearing(person, good.equips.slot, agenda.tick) === good) {
    const lasts = Math.round(good.equips.days * TICKS_PER_DAY * serviceByQuality(catalog, quality));
    workers.equip(person, good.equips.slot, good, agenda.tick + lasts, quality);
  }
}

export function paceByQuality({ workers, catalog, agenda }: World, person: PersonId, found: Modifier[]): void {
  const quality = workers.gearQuality(person, "tool");
  const pace = quality === ORDINARY ? 1 : (workers.wearing(person, "tool", agenda.tick)?.equips?.pace ?? 1);
  if (pace === 1) return;
  // The tool's usual pace is a modifier already.
  const factor = (1 + (pace - 1) * serviceByQuality(catalog, quality)) / pace;
  found.push({ id: factor > 1 ? "well_made_tools" : "ill_made_tools", factor });
}

export function aimByQuality({ workers, catalog, agenda }: World, person: PersonId, found: Modifier[]): void {
  const quality = workers.gearQuality(person, "weapon");
  if (quality === ORDINARY || !workers.wearing(person, "weapon", agenda.tick)) return;
  const factor = serviceByQuality(catalog, quality);
  found.push({ id: factor > 1 ? "well_made_weapon" : "ill_made_weapon", factor });
}
