// Which troubles the state of the world makes likely, and why. It only reasons.
import { nearestTile } from "../../core/geometry.ts";
import { NONE, type SettlementId } from "../../core/ids.ts";
import { TICKS_PER_DAY } from "../../core/time.ts";
import { speakerFor } from "../choices/options.ts";
import { fits } from "../stories/conditions.ts";
import { isCatchingUp } from "../stories/hooks.ts";
import type { Setting } from "../stories/setting.ts";
import type { Cause, TroubleKind } from "./kinds.ts";
import type { World } from "./world.ts";

/** On its green, with an elder for the first person. Undefined if nobody lives there. */
export function settingOf(world: World, settlement: SettlementId): Setting | undefined {
  const elder = speakerFor(world, settlement);
  const { x, y } = nearestTile(world.settlements.green(settlement));
  return elder === NONE ? undefined : { settlement, people: [elder], place: NONE, x, y };
}

export function causesOf(world: World, setting: Setting, { causes }: TroubleKind): Cause[] {
  return causes.filter((cause) => fits(world, setting, cause));
}

function isRuledOut(world: World, settlement: SettlementId, kind: TroubleKind): boolean {
  return world.troubles.all.some((other) => {
    if (other.settlement !== settlement) return false;
    const isSame = other.kind === kind.id;
    if (other.endedAt !== undefined)
      return isSame && world.agenda.tick < other.endedAt + kind.rests_days * TICKS_PER_DAY;
    return (
      isSame ||
      kind.never_with.includes(other.kind) ||
      world.catalog.troubles.get(other.kind).never_with.includes(kind.id)
    );
  });
}

export interface Likelihood {
  readonly kind: TroubleKind;
  readonly causes: readonly Cause[];
  readonly weight: number;
}

/** The likeliest first. Nothing is likely while the player is away, since they could not read the omen. */
export function likelyIn(world: World, settlement: SettlementId): Likelihood[] {
  const setting = settingOf(world, settlement);
  if (!setting || isCatchingUp.some(world)) return [];
  return world.catalog.troubles.all
    .filter((kind) => !isRuledOut(world, settlement, kind) && fits(world, setting, kind))
    .map((kind) => {
      const causes = causesOf(world, setting, kind);
      return { kind, causes, weight: causes.reduce((sum, { weight }) => sum + weight, 0) };
    })
    .filter(({ causes }) => causes.length > 0)
    .sort((first, second) => second.weight - first.weight);
}
