// The end of a tick, when each package's handlers run for whatever has come due.
import { NONE, type SettlementId } from "../../core/ids.ts";
import type { HistoryEvent } from "../../kernel/history/event.ts";
import { matchesKind } from "../../kernel/queries/history.ts";
import { eventFacts } from "../../kernel/vocabulary/event-records.ts";
import { countFault, isChosenStoryteller, isRunning, runHandler } from "./calling.ts";
import { type Call, KeptValue, type RulesSource, type Trigger } from "./port.ts";
import type { Due } from "./rule-states.ts";
import type { World } from "./world.ts";

/** For all of one package's handlers together. */
export const MOST_STEPS_A_TICK = 50e6;
/** The player's settlement is founded before anything else happens, and that is never forgotten. */
const FOUNDING = 1;

/** `home` is the player's settlement. */
function hears(
  trigger: Trigger,
  { kind, settlement }: Pick<HistoryEvent, "kind" | "settlement">,
  home: SettlementId,
): boolean {
  return trigger.on === "event" && (trigger.isEverywhere || settlement === home) && matchesKind(trigger.pattern, kind);
}

export function noteForHandlers(world: World, { event }: { event: HistoryEvent }): void {
  for (const source of world.catalog.rules) {
    if (!isRunning(world, source)) continue;
    const home = world.settlements.players().id;
    if (!source.declarations.handlers.some((handler) => hears(handler, event, home))) continue;
    world.ruleStates.addUnheard(source.id, event.id);
    world.rulebook.dueAt = 0;
  }
}

/** How long ago the period last came round. */
function intoPeriod({ agenda, history }: World, { ticks, offset }: Extract<Trigger, { on: "period" }>): number {
  const age = agenda.tick - (history.find(FOUNDING)?.tick ?? 0);
  return (age + ticks - (offset % ticks)) % ticks;
}

function isInUse(world: World, { storyteller }: Extract<Trigger, { on: "period" }>): boolean {
  return storyteller === undefined || isChosenStoryteller(world, storyteller);
}

/** What is due, with the facts of its events, of which each handler gets its own copy in Lua. */
interface Turn extends Due {
  readonly events: readonly ReturnType<typeof eventFacts>[];
}

function turnOf(world: World, { id }: RulesSource): Turn {
  const due = world.ruleStates.takeDue(id, world.agenda.tick);
  const events = due.unheard.flatMap((event) => world.history.find(event) ?? []);
  return { ...due, events: events.map((event) => eventFacts(world, event)) };
}

/** What to call a handler with, once for each time that it is due. */
function occasionsFor(world: World, trigger: Trigger, due: Turn): [what: string, given: Call["given"]][] {
  switch (trigger.on) {
    case "start":
      return due.isNew ? [["on_start", undefined]] : [];
    case "upgrade":
      return due.formerVersion === null ? [] : [["on_upgrade", due.formerVersion]];
    case "period":
      return isInUse(world, trigger) && intoPeriod(world, trigger) === 0
        ? [[trigger.storyteller === undefined ? "every" : `storyteller ${trigger.storyteller}`, undefined]]
        : [];
    case "timer":
      return due.timers
        .filter(({ name }) => name === trigger.name)
        .map(({ name, data }) => [`timer ${name}`, new KeptValue(data)]);
    case "effect":
      return due.effects
        .filter(({ name }) => name === trigger.name)
        .map(({ name, first, second, place, event }) => [
          `effect ${name}`,
          {
            first: first || undefined,
            second: second || undefined,
            place: place || undefined,
            event: event === NONE ? undefined : event,
          },
        ]);
    case "event":
      return due.events
        .filter((event) => hears(trigger, event, world.settlements.players().id))
        .map((event) => [`on ${event.kind}`, event]);
  }
}

function takeTurn(world: World, source: RulesSource, due: Turn): void {
  const { handlers } = source.declarations;
  const lost = due.timers.find(({ name }) => !handlers.some((each) => each.on === "timer" && each.name === name));
  if (lost)
    countFault(world, {
      package: source.id,
      message: `the timer "${lost.name}" has come due, and the rules no longer declare it.`,
    });
  let steps = 0;
  for (const handler of handlers) {
    for (const [what, given] of occasionsFor(world, handler, due)) {
      if (!isRunning(world, source)) return;
      const { callee } = handler;
      if (steps > MOST_STEPS_A_TICK) {
        const message = `its handlers took more than ${MOST_STEPS_A_TICK / 1e6} million steps in one tick, and the rest were dropped.`;
        return countFault(world, { package: source.id, file: callee.file, line: callee.line, message });
      }
      steps += runHandler(world, source, what, { callee, given }).steps;
    }
  }
}

export function nextDue(world: World, { id, declarations }: RulesSource): number {
  const { isNew, formerVersion, timers, unheard, effects } = world.ruleStates.of(id);
  const { tick } = world.agenda;
  if (isNew || formerVersion !== null || unheard.length + effects.length > 0) return tick;
  let soonest = timers.at(0)?.dueAt ?? Infinity;
  for (const handler of declarations.handlers)
    if (handler.on === "period" && isInUse(world, handler))
      soonest = Math.min(soonest, tick + handler.ticks - intoPeriod(world, handler));
  return soonest;
}

export function runRules(world: World): void {
  const { rulebook, agenda, catalog } = world;
  if (agenda.tick < rulebook.dueAt) return;
  const running = () => catalog.rules.filter((source) => isRunning(world, source));
  // All is taken first, so that what one package causes is heard in the next tick by every package alike.
  const turns = running().map((source) => [source, turnOf(world, source)] as const);
  for (const [source, due] of turns) takeTurn(world, source, due);
  rulebook.dueAt = Math.min(...running().map((source) => nextDue(world, source)));
}
