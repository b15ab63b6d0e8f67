// What the forecast is told of the phases that are still to come, so that reading an omen shows in its figures.
import type { SettlementId } from "../../core/ids.ts";
import { TICKS_PER_DAY } from "../../core/time.ts";
import { dateAt } from "../../kernel/content/calendar.ts";
import { partsOfName } from "../../kernel/modifiers/figure.ts";
import type { Expectation } from "../forecast/hooks.ts";
import { fits } from "../stories/conditions.ts";
import { lengthOf } from "./course.ts";
import { type PhaseKind, PHASES } from "./kinds.ts";
import { settingOf } from "./likelihood.ts";
import { atSeverity } from "./pressure.ts";
import { eventOf, type Trouble } from "./troubles.ts";
import type { World } from "./world.ts";

/** Of what may end a phase early, only a season can be foreseen. */
function expectedEnd({ catalog }: World, { until }: PhaseKind, from: number, latest: number): number {
  const step = TICKS_PER_DAY / 4;
  for (let tick = from; until?.seasons && tick < latest; tick += step)
    if (until.seasons.includes(dateAt(catalog, tick).season.id)) return tick;
  return latest;
}

function expectationsOf(world: World, trouble: Trouble): Expectation[] {
  const { catalog } = world;
  const kind = catalog.troubles.get(trouble.kind);
  const setting = settingOf(world, trouble.settlement);
  if (!setting) return [];
  let until = world.agenda.tick;
  return PHASES.slice(PHASES.indexOf(trouble.phase)).map((id) => {
    const [phase, from, isPresent] = [kind[id], until, id === trouble.phase];
    until = expectedEnd(
      world,
      phase,
      from,
      isPresent ? trouble.phaseEndsAt : from + lengthOf(kind, id, trouble.severity),
    );
    // Those of the present phase are on already.
    const modifiers = (isPresent ? [] : phase.modifiers)
      .filter((modifier) => fits(world, setting, modifier))
      .flatMap(({ figures }) => Object.entries(figures))
      .map(([name, factor]) => {
        const [figure, subject] = partsOfName(name);
        return { id: "trouble", figure, subject, factor: atSeverity(factor, trouble.severity / 100) };
      });
    return {
      from,
      until,
      name: kind.name,
      event: trouble.id,
      lifts: isPresent && trouble.modifiers.length > 0 ? eventOf(trouble) : undefined,
      modifiers,
      season: catalog.seasons.find(phase.season ?? ""),
    };
  });
}

export function expectedOfTroubles(world: World, settlement: SettlementId): Expectation[] {
  return world.troubles
    .runningIn(settlement)
    .flatMap((trouble) => expectationsOf(world, trouble))
    .filter(({ modifiers = [], lifts, season }) => modifiers.length > 0 || lifts !== undefined || season);
}
