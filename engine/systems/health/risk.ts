// The chance of being wounded and of dying, as it is told before the player commits to something.
import type { PersonId } from "../../core/ids.ts";

import { type Care, careInProspect } from "./care.ts";
import { chanceAtCrisis, chanceOfDying, chanceOfTurning } from "./crises.ts";
import { chanceOfFestering } from "./mending.ts";
import type { HarmSource } from "./schema.ts";
import type { World } from "./world.ts";
import { possibleWounds } from "./wounds.ts";

/** The chances that anyone is wounded, and that anyone dies, then or of their wounds. */
export interface Odds {
  readonly wound: number;
  readonly death: number;
}

export const SAFE: Odds = { wound: 0, death: 0 };

/** Of dangers that do not depend on each other. */
export function anyOf(dangers: readonly Odds[]): Odds {
  const any = (field: keyof Odds) => 1 - dangers.reduce((none, odds) => none * (1 - odds[field]), 1);
  return { wound: any("wound"), death: any("death") };
}

/** Of outcomes of which just one comes, each with a weight. */
export function oneOf(outcomes: readonly (readonly [weight: number, odds: Odds])[]): Odds {
  const total = outcomes.reduce((sum, [weight]) => sum + weight, 0);
  const mean = (field: keyof Odds) => outcomes.reduce((sum, [weight, odds]) => sum + weight * odds[field], 0) / total;
  return total > 0 ? { wound: mean("wound"), death: mean("death") } : SAFE;
}

export function withChance(chance: number, odds: Odds): Odds {
  return { wound: chance * odds.wound, death: chance * odds.death };
}

/** That an ailment would kill them, if they had it. `harm` counts only for being laid up with a wound. */
export function deadlinessOf(world: World, person: PersonId, id: string | undefined, care: Care, harm = 0): number {
  const ailment = world.catalog.ailments.find(id ?? "");
  if (!ailment?.turns_grave) return 0;
  return chanceOfTurning(world, person, ailment, harm, care) * chanceAtCrisis(world, person, ailment, care);
}

/** Of what they have now: their ailment, and the wounds that may yet fester. */
export function chanceOfNotRecovering(world: World, person: PersonId): number {
  const open = world.injuries.woundsOf(person).filter(({ state }) => state === "open");
  if (open.length === 0) return chanceOfDying(world, person);
  const care = careInProspect(world, person);
  const festering = open.map((wound) => {
    const kind = world.catalog.wounds.get(wound.kind);
    const dressing = { isDressed: wound.isDressed || care.isNursed, isDosed: wound.isDosed || care.isDosed };
    return chanceOfFestering(world, person, kind, dressing) * deadlinessOf(world, person, kind.festers?.into, care);
  });
  return anyOf([chanceOfDying(world, person, care), ...festering].map((death) => ({ wound: 0, death }))).death;
}

/** Gives the chance that someone dies of a wound that takes so much of their health, with the care that is to be had. */
export function deadlinessOfWounds(world: World, person: PersonId, source: HarmSource): (harm: number) => number {
  const { ailments } = world.catalog;
  const care = careInProspect(world, person);
  const dressing = { isDressed: care.isNursed, isDosed: care.isDosed };
  const known = new Map<number, number>();
  const laidUp = ailments.all.find(({ is_wound }) => is_wound)?.id;
  function deadliness(harm: number): number {
    const ofTheWound = deadlinessOf(world, person, laidUp, care, harm);
    const kinds = possibleWounds(world, person, source, harm);
    const festering = [...new Set(kinds.map(({ kind }) => kind))].map((kind) => {
      const weight = kinds.reduce((sum, each) => sum + (each.kind === kind ? each.weight : 0), 0);
      const death =
        chanceOfFestering(world, person, kind, dressing) * deadlinessOf(world, person, kind.festers?.into, care);
      return [weight, { wound: 1, death }] as const;
    });
    return ofTheWound + (1 - ofTheWound) * oneOf(festering).death;
  }
  return (harm) => {
    const chance = known.get(harm) ?? deadliness(harm);
    known.set(harm, chance);
    return chance;
  };
}

export function oddsOfWound(world: World, person: PersonId, source: HarmSource, harm: number): Odds {
  return { wound: 1, death: deadlinessOfWounds(world, person, source)(harm) };
}
