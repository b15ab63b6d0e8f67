// A trouble's life: it begins with an omen, goes from phase to phase, takes its answers, and ends.
import { clamp } from "../../core/geometry.ts";
import type { EventId, SettlementId } from "../../core/ids.ts";
import { hours, TICKS_PER_HOUR } from "../../core/time.ts";
import type { Clearing } from "../../kernel/base/clearing.ts";
import type { SignalOf } from "../../kernel/base/world.ts";
import { recordIn } from "../../kernel/history/record.ts";
import { closeChoice } from "../choices/asking.ts";
import { textOfChoice } from "../choices/texts.ts";
import { holds } from "../stories/conditions.ts";
import type { Setting } from "../stories/setting.ts";
import { troubleSeverity } from "./figures.ts";
import { ask, runHappenings } from "./happenings.ts";
import { type PhaseId, PHASES, type TroubleKind } from "./kinds.ts";
import { causesOf, settingOf } from "./likelihood.ts";
import { liftModifiers, phaseOf, pressWeather, reviewModifiers, reviewSeason } from "./pressure.ts";
import { textOfTrouble } from "./texts.ts";
import { eventOf, type Trouble } from "./troubles.ts";
import type { World } from "./world.ts";

/** In hundredths. */
function boundedSeverity({ catalog }: World, severity: number): number {
  const { least_severity, most_severity } = catalog.tuning.troubles;
  return Math.round(100 * clamp(severity, least_severity, most_severity));
}

/** In hundredths, for what a storyteller asks. */
export function severityAtStart(world: World, settlement: SettlementId, asked: number): number {
  return boundedSeverity(world, asked * troubleSeverity.factorIn(world, settlement));
}

/** Whole hours, since a trouble wakes hourly. */
export function lengthOf(kind: TroubleKind, phase: PhaseId, severity: number): number {
  const { days, days_per_severity } = kind[phase];
  return hours(Math.max(1, Math.round(24 * (days + (days_per_severity * severity) / 100))));
}

function tell(world: World, kind: string, phase: PhaseId, { settlement, people }: Setting, causes: EventId[]): EventId {
  return recordIn(world, settlement, `trouble.${phase}`, { text: textOfTrouble(kind, phase), people, causes });
}

function announce(
  world: World,
  { kind, settlement, severity }: Trouble,
  phase: PhaseId | "ended",
  event: EventId,
): void {
  world.signals.emit({ type: "trouble_phase", kind, settlement, phase, severity: severity / 100, event });
}

function runHour(world: World, id: EventId, setting: Setting): void {
  world.agenda.wakeAt("trouble", id, world.agenda.tick + TICKS_PER_HOUR);
  pressWeather(world, world.troubles.get(id));
  reviewModifiers(world, world.troubles.get(id), setting);
  runHappenings(world, world.troubles.get(id), setting);
}

function isOverEarly(world: World, trouble: Trouble, setting: Setting): boolean {
  const { until } = phaseOf(world, trouble);
  return until !== undefined && holds(world, setting, until);
}

function closeChoices(world: World, { choices }: Trouble, cause: EventId): void {
  for (const choice of choices) closeChoice(world, choice, "overtaken", cause);
}

function openPhase(world: World, trouble: Trouble, setting: Setting): void {
  reviewSeason(world);
  announce(world, trouble, trouble.phase, eventOf(trouble));
  runHour(world, trouble.id, setting);
  const { choice } = phaseOf(world, trouble);
  if (choice !== undefined && !isOverEarly(world, trouble, setting))
    ask(world, world.troubles.get(trouble.id), choice, eventOf(trouble));
}

/** `severity` is in hundredths. */
export function beginTrouble(world: World, kind: TroubleKind, setting: Setting, severity: number): void {
  const { tick } = world.agenda;
  const causes = causesOf(world, setting, kind).map(({ id }) => id);
  const id = tell(world, kind.id, "omen", setting, []);
  world.troubles.add({
    id,
    kind: kind.id,
    settlement: setting.settlement,
    severity,
    causes,
    phase: "omen",
    events: [id],
    beganAt: tick,
    phaseBeganAt: tick,
    phaseEndsAt: tick + lengthOf(kind, "omen", severity),
    modifiers: [],
    choices: [],
    answers: [],
    toll: { dead: [], animals: 0, buildings: 0 },
    strangers: [],
  });
  openPhase(world, world.troubles.get(id), setting);
}

function enterPhase(world: World, trouble: Trouble, phase: PhaseId, setting: Setting): void {
  const { tick } = world.agenda;
  const answers = trouble.answers.slice(-2).map(({ event }) => event);
  liftModifiers(world, trouble);
  const entered = world.troubles.amend(trouble.id, {
    phase,
    events: [...trouble.events, tell(world, trouble.kind, phase, setting, [eventOf(trouble), ...answers])],
    phaseBeganAt: tick,
    phaseEndsAt: tick + lengthOf(world.catalog.troubles.get(trouble.kind), phase, trouble.severity),
  });
  // The worst may end early, and nobody should pay to meet a danger that is past.
  if (phase === "aftermath") closeChoices(world, entered, eventOf(entered));
  openPhase(world, entered, setting);
}

export function endTrouble(world: World, trouble: Trouble): void {
  const { id, kind, settlement, toll } = trouble;
  const event = recordIn(world, settlement, "trouble.ended", {
    cast: { trouble: `texts/${textOfTrouble(kind, "because")}` },
    amount: toll.dead.length,
    causes: [eventOf(trouble)],
  });
  liftModifiers(world, trouble);
  world.agenda.cancel("trouble", id);
  world.troubles.end(id, world.agenda.tick);
  reviewSeason(world);
  closeChoices(world, trouble, event);
  announce(world, trouble, "ended", event);
}

/** Its hourly wake-up. */
export function wakeTrouble(world: World, id: number): void {
  const trouble = world.troubles.get(id);
  const setting = settingOf(world, trouble.settlement);
  if (!setting) return endTrouble(world, trouble);
  const isOver = world.agenda.tick >= trouble.phaseEndsAt || isOverEarly(world, trouble, setting);
  if (!isOver) return runHour(world, trouble.id, setting);
  const next = PHASES.at(PHASES.indexOf(trouble.phase) + 1);
  if (next) enterPhase(world, trouble, next, setting);
  else endTrouble(world, trouble);
}

function reconsider(world: World, trouble: Trouble): void {
  const setting = settingOf(world, trouble.settlement);
  if (setting) reviewModifiers(world, trouble, setting);
}

/** `factor` is on its severity, and `days` are added to its present phase. */
export function easeTrouble(world: World, trouble: Trouble, factor: number, days: number): void {
  liftModifiers(world, trouble);
  const eased = world.troubles.amend(trouble.id, {
    severity: boundedSeverity(world, (factor * trouble.severity) / 100),
    phaseEndsAt: Math.max(world.agenda.tick, trouble.phaseEndsAt + hours(Math.round(24 * days))),
  });
  reconsider(world, eased);
}

export function noteAnswer(world: World, { choice, option, event }: SignalOf<"choice_made">): void {
  const trouble = world.troubles.runningIn(choice.settlement).find(({ choices }) => choices.includes(choice.id));
  if (!trouble) return;
  const answer = {
    topic: choice.topic,
    option: option.id,
    label: textOfChoice(choice.topic, option.id, "label"),
    by: choice.ending?.by ?? "village",
    event,
  };
  reconsider(world, world.troubles.amend(trouble.id, { answers: [...trouble.answers, answer] }));
}

/** Those that remain take up whatever has changed in their content. */
export function clearTroubles(world: World, clearing: Clearing): void {
  for (const trouble of world.troubles.all) {
    const isRunning = trouble.endedAt === undefined;
    if (world.catalog.troubles.find(trouble.kind)) {
      if (isRunning) easeTrouble(world, trouble, 1, 0);
      continue;
    }
    if (isRunning) {
      clearing.lose("troubles", trouble.kind);
      endTrouble(world, trouble);
    }
    world.troubles.forget(trouble.id);
  }
  reviewSeason(world);
}
