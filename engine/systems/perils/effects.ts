// What scripted content can do about illness and danger.
import { z } from "zod";
import { contentId, fraction } from "../../catalog/fields.ts";
import { type EventId, NONE, type PersonId } from "../../core/ids.ts";
import { purpose } from "../../core/random.ts";
import type { Ailment } from "../../kernel/content/kinds.ts";
import { recordAbout } from "../../kernel/history/record.ts";
import { rollsOf } from "../../kernel/people/luck.ts";
import { turnBack } from "../expeditions/parties.ts";
import { bestHealerFor, setNurse } from "../health/care.ts";
import { illnessChance } from "../health/figures.ts";
import { afflict } from "../health/illness.ts";
import type { EffectRules } from "../stories/additions.ts";
import type { World } from "./world.ts";

const EXPOSING = purpose("exposing");

export function exposeTo(world: World, person: PersonId, ailment: Ailment, chance: number, cause: EventId): void {
  if (world.ailments.of(person) || world.ailments.isImmune(person, ailment.id, world.agenda.tick)) return;
  if (!rollsOf(world, person, EXPOSING).chance(chance * illnessChance.factorOn(world, person))) return;
  const details = { causes: [cause], term: `ailments/${ailment.id}` };
  const event = recordAbout(
    world,
    ailment.needs_bed ? "person.ill" : "person.unwell",
    `ill.${ailment.id}`,
    [person],
    details,
  );
  afflict(world, person, ailment, event);
}

export const exposeEffect = z.strictObject({ ailment: contentId, chance: fraction.default(1) });

const expose: EffectRules<World, z.output<typeof exposeEffect>> = {
  schema: exposeEffect.describe(
    "They may catch it. Unlike `sicken`, it passes over the immune and those who ail already.",
  ),
  apply(world, { event }, { ailment, chance }, chosen) {
    for (const person of chosen) exposeTo(world, person, world.catalog.ailments.get(ailment), chance, event);
  },
};

const send_for_healer: EffectRules<World, true> = {
  schema: z.literal(true).describe("The most skilled healer who is free becomes their nurse."),
  apply(world, _, __, chosen) {
    for (const person of chosen) {
      const healer = bestHealerFor(world, person);
      if (healer !== NONE) setNurse(world, person, healer);
    }
  },
};

const turn_back: EffectRules<World, true> = {
  schema: z.literal(true).describe("Their party gives up and comes home, unless the player is leading it."),
  apply(world, { event }, _, chosen) {
    for (const party of new Set(chosen.flatMap((person) => world.parties.of(person) ?? [])))
      if (!party.isGuided && party.phase !== "homeward") turnBack(world, party, "recalled", event);
  },
};

export const EFFECTS = { expose, send_for_healer, turn_back };
