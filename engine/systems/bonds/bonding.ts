// How a meeting changes a bond, and when the bond reaches another stage.
import type { Catalog } from "../../catalog/catalog.ts";
import { type EventId, NONE, type PersonId } from "../../core/ids.ts";
import { mix } from "../../core/random.ts";
import { recordAbout } from "../../kernel/history/record.ts";
import { isOldEnoughToWork } from "../../kernel/people/ages.ts";
import type { Bond } from "./bonds.ts";
import type { BondStage } from "./kinds.ts";
import type { World } from "./world.ts";

export function stageFor(catalog: Catalog, affinity: number, meetings: number): BondStage {
  let best: BondStage | undefined;
  for (const stage of catalog.bond_stages.all) {
    if (affinity >= stage.from && meetings >= stage.meetings && stage.from > (best?.from ?? -Infinity)) best = stage;
  }
  return best ?? catalog.bond_stages.all[0];
}

/** Both keep the bond, but one who knows many people may have let it slip. */
export function bondBetween(world: World, first: PersonId, second: PersonId): Omit<Bond, "other"> {
  const known = world.bonds.between(first, second) ?? world.bonds.between(second, first);
  return known ?? { affinity: 0, meetings: 0, stage: stageFor(world.catalog, 0, 0), lastEvent: NONE };
}

export function setBond(world: World, first: PersonId, second: PersonId, bond: Omit<Bond, "other">): void {
  const { affinity, meetings, stage, lastEvent } = bond;
  world.bonds.set(first, { other: second, affinity, meetings, stage, lastEvent });
  world.bonds.set(second, { other: first, affinity, meetings, stage, lastEvent });
}

/** `change` is a share of the way to the end of the scale, so the last of it is hardest won. */
export function deepenBond(world: World, first: PersonId, second: PersonId, change: number, event: EventId): void {
  const before = bondBetween(world, first, second);
  const affinity = before.affinity + change * (1 - Math.sign(change) * before.affinity);
  const meetings = before.meetings + 1;
  const { stage_margin } = world.catalog.tuning.bonds;
  const hasLeftStage = [-stage_margin, stage_margin].every(
    (slack) => stageFor(world.catalog, affinity + slack, meetings) !== before.stage,
  );
  const stage = hasLeftStage ? stageFor(world.catalog, affinity, meetings) : before.stage;
  setBond(world, first, second, { affinity, meetings, stage, lastEvent: event });
  const areGrownUps = isOldEnoughToWork(world, first) && isOldEnoughToWork(world, second);
  const isAtHome = stage.from > 0 && world.kin.areFamily(first, second);
  // That a family is fond of each other is no news, and nor are the friendships of small children.
  if (stage === before.stage || !areGrownUps || isAtHome) return;
  recordAbout(
    world,
    "bond.changed",
    `bond.${stage.id}.${stage.from > before.stage.from ? "rose" : "fell"}`,
    [first, second],
    { causes: [event, before.lastEvent] },
  );
}

/** From 0 to 1, and the same from both sides: some people simply get on. */
export function rapport(world: World, first: PersonId, second: PersonId): number {
  return (mix(world.people.birthSeed(first) ^ world.people.birthSeed(second), 1) >>> 24) / 255;
}

/** A bond whose stage the content no longer has is graded again. */
export function regradeBonds({ people, bonds, catalog }: World): void {
  if (catalog.bond_stages.former.length === 0) return;
  for (const person of people.ids)
    for (const bond of bonds.of(person).filter(({ stage }) => catalog.bond_stages.isFormer(stage.id)))
      bonds.set(person, { ...bond, stage: stageFor(catalog, bond.affinity, bond.meetings) });
}
