// What a phase lays on the world for as long as it lasts: its modifiers, its weather and its season.
import { purpose, streamFor } from "../../core/random.ts";
import { hours } from "../../core/time.ts";
import { MOST_FACTOR } from "../../kernel/modifiers/figure.ts";
import { PARTS } from "../../kernel/modifiers/modifiers.ts";
import { modify, unmodify } from "../../kernel/modifiers/modifying.ts";
import { fits } from "../stories/conditions.ts";
import type { Setting } from "../stories/setting.ts";
import { reviewSettlement } from "../work/review.ts";
import type { PhaseKind } from "./kinds.ts";
import { textOfTrouble } from "./texts.ts";
import { eventOf, type Trouble } from "./troubles.ts";
import type { World } from "./world.ts";

const WEATHER = purpose("a trouble's weather");

export function phaseOf({ catalog }: World, { kind, phase }: Trouble): PhaseKind {
  return catalog.troubles.get(kind)[phase];
}

/** At severity 2 a factor of 1.5 is 2, and one of a half is a third, so that none goes below 0. */
export function atSeverity(factor: number, severity: number): number {
  if (factor >= 1) return Math.min(MOST_FACTOR, 1 + (factor - 1) * severity);
  return factor / (factor + (1 - factor) * severity);
}

function prefixOf({ id }: Trouble): string {
  return `trouble.${id}.`;
}

export function liftModifiers(world: World, trouble: Trouble): void {
  for (const modifier of world.modifiers.on(trouble.settlement))
    if (modifier.package === undefined && modifier.id.startsWith(prefixOf(trouble)))
      unmodify(world, trouble.settlement, modifier);
  world.troubles.amend(trouble.id, { modifiers: [] });
}

/** Lays those that hold and lifts the others, if that has changed. */
export function reviewModifiers(world: World, trouble: Trouble, setting: Setting): void {
  const wanted = phaseOf(world, trouble).modifiers.filter((modifier) => fits(world, setting, modifier));
  const ids = wanted.map(({ id }) => id);
  if (ids.join() === trouble.modifiers.join()) return;
  liftModifiers(world, trouble);
  world.troubles.amend(trouble.id, { modifiers: ids });
  for (const { id, figures } of wanted)
    for (const [figure, factor] of Object.entries(figures))
      modify(world, trouble.settlement, {
        id: `${prefixOf(trouble)}${id}.${figure}`,
        figure,
        factor: Math.round(PARTS * atSeverity(factor, trouble.severity / 100)),
        because: textOfTrouble(trouble.kind, "because"),
        event: eventOf(trouble),
      });
}

/** For the hour to come. Each spell has one roll, so the weather turns no oftener than it usually does. */
export function pressWeather(world: World, trouble: Trouble): void {
  const { weather: weights } = phaseOf(world, trouble);
  const kinds = Object.keys(weights ?? {});
  if (!weights || kinds.length === 0) return;
  const { tick } = world.agenda;
  const spell = Math.floor((tick - trouble.phaseBeganAt) / hours(world.catalog.tuning.climate.spell_hours));
  const weather = streamFor(world.seed, WEATHER, eventOf(trouble), spell).pickWeighted(kinds, (id) => weights[id]);
  // A tick more, so that the sky is not its own again before the next wake-up has run.
  world.forcedWeather.force({ weather, from: tick, until: tick + hours(1) + 1 });
}

export function seasonWanted(world: World): string | undefined {
  const running = world.troubles.runningIn(world.settlements.players().id);
  return running.flatMap((trouble) => phaseOf(world, trouble).season ?? []).at(0);
}

/** Call whenever a phase begins or a trouble ends. */
export function reviewSeason(world: World): void {
  const season = seasonWanted(world);
  if (season === world.forcedWeather.season) return;
  world.forcedWeather.holdSeason(season);
  for (const { id: settlement } of world.settlements.all()) {
    world.signals.emit({ type: "modified", holder: settlement });
    reviewSettlement(world, { settlement });
  }
}
