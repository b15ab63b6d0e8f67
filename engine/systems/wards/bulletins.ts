// A civic event in words: its bulletin, and the changes that it really has in force.
import { asSentence, inSentence, say, sentence, textOf } from "../../api/phrases.ts";
import { NONE } from "../../core/ids.ts";
import { castValues } from "../../kernel/vocabulary/casts.ts";
import { titleOf, wareName } from "../../kernel/vocabulary/names.ts";
import { whenOf } from "../../kernel/vocabulary/times.ts";
import { STRAINS } from "../towns/strains.ts";
import { castOfEvent } from "./civic-events.ts";
import type { CivicEvent } from "./civics.ts";
import type { CivicKind } from "./kinds.ts";
import { forceOf, forceOn } from "./levers.ts";
import { LEVERS } from "./schema.ts";
import type { World } from "./world.ts";

export function whereOf(world: World, event: CivicEvent): string {
  const { reach } = world.catalog.civic_events.get(event.kind);
  return reach === "region"
    ? sentence(world.catalog, "civic.region")
    : titleOf(world, reach === "ward" ? event.ward : event.town);
}

export function bulletinOf(world: World, event: CivicEvent): string {
  const isLifted = event.status === "cooling" || event.status === "closed";
  const values = castValues(world, castOfEvent(event));
  if (event.status === "scheduled")
    return sentence(world.catalog, "civic.coming", { ...values, when: whenOf(world.catalog, event.startsAt) });
  return textOf(
    asSentence(say(world.catalog, `civic_event.${event.kind}.${isLifted ? "lifted" : "bulletin"}`, values)),
  );
}

function pointsInWords({ catalog }: World, text: string, points: CivicKind["measures"], force: number): string[] {
  return STRAINS.flatMap((strain) => {
    const now = Math.round((points[strain] ?? 0) * force);
    const measure = inSentence(catalog, sentence(catalog, `measure.${strain}`));
    return now === 0 ? [] : sentence(catalog, text, { measure, points: Math.abs(now), way: now > 0 ? "up" : "down" });
  });
}

/** They are read off its definition at its present force, so they cannot differ from what the rules do. */
export function effectsOf(world: World, event: CivicEvent): string[] {
  const { catalog } = world;
  const { levers, measures, residue, brings, spoils, seizes } = catalog.civic_events.get(event.kind);
  if (event.status === "closed") return pointsInWords(world, "civic.effect.residue", residue, 1);
  const force = event.status === "scheduled" ? 1 : forceOf(world, event);
  const pulled = LEVERS.flatMap((lever) => {
    const pull = event.status === "scheduled" ? 1 : forceOn(world, event, lever);
    if (levers[lever] === undefined || pull === 0) return [];
    const factor = 1 + (levers[lever] - 1) * pull;
    return sentence(catalog, `lever.${lever}`, {
      percent: Math.round(100 * factor),
      times: Math.round(factor),
      shut: String(factor < 0.5),
    });
  });
  const atOnce = [
    ...Object.keys(brings).map((good) => sentence(catalog, "civic.effect.brings", { good: wareName(world, good) })),
    ...Object.entries(spoils).map(([good, share]) =>
      sentence(catalog, "civic.effect.spoils", { good: wareName(world, good), percent: Math.round(100 * share) }),
    ),
    ...(seizes > 0 ? [sentence(catalog, "civic.effect.seizes", { percent: Math.round(100 * seizes) })] : []),
  ];
  const isBarring = event.way !== NONE && event.status !== "cooling";
  const effects = [
    ...(isBarring ? [sentence(catalog, "civic.effect.road", castValues(world, castOfEvent(event)))] : []),
    ...pulled,
    ...(event.status === "active" ? atOnce : []),
    ...pointsInWords(world, "civic.effect.measure", measures, force),
  ];
  // Bare, they would gainsay a bulletin which says that it is still to come, or that it is over.
  return event.status === "active"
    ? effects
    : effects.map((effect) => sentence(catalog, `civic.effect.${event.status}`, { effect }));
}

/** Those of which notice has been given, with the latest word first. */
export function postedEvents(world: World): CivicEvent[] {
  return world.civics.all.filter(({ told }) => told !== NONE).sort((first, second) => second.told - first.told);
}
