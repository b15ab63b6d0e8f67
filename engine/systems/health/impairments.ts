// What wounds and marks do to the figures of whoever has them.
import type { PersonId } from "../../core/ids.ts";
import type { Modifier } from "../../kernel/modifiers/figure.ts";
import type { Wound } from "./injuries.ts";
import type { ImpairedFigure } from "./schema.ts";
import type { World } from "./world.ts";

export function factorOfWound({ catalog }: World, wound: Wound, figure: ImpairedFigure): number {
  const fresh = catalog.body_parts.get(wound.part).figures[figure] ?? 1;
  return 1 + (fresh - 1) * catalog.wounds.get(wound.kind).severity * (1 - wound.healed / wound.needs);
}

/** A handler for that figure's `byOwnState`. */
export function byInjuries(figure: ImpairedFigure) {
  return (world: World, person: PersonId, found: Modifier[]): void => {
    for (const wound of world.injuries.woundsOf(person)) {
      const factor = factorOfWound(world, wound, figure);
      const about = world.catalog.body_parts.get(wound.part);
      if (factor !== 1) found.push({ id: "wounded_part", factor, about, event: wound.event });
    }
    for (const { kind, event } of world.injuries.marksOf(person)) {
      const about = world.catalog.marks.get(kind);
      const factor = about.figures[figure];
      if (factor !== undefined) found.push({ id: "mark", factor, about, event });
    }
  };
}
