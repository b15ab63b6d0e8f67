// Watches a world that is being hurried for the first thing that needs the player. It only reads.
import { minutes } from "../../core/time.ts";
import { type HistoryEvent, markOfEvent } from "../../kernel/history/event.ts";
import { matchesKind } from "../../kernel/queries/history.ts";
import type { Alert } from "../../systems/planning/alert.ts";
import { alertsOf } from "../../systems/planning/alerts.ts";
import type { World } from "../world.ts";

/** Besides these, it stops for any event that interrupts and bodes ill. */
export const USUAL_STOPS = [
  "choice.asked",
  "incident.began",
  "incident.grave",
  "trouble.*",
  "warning.*",
  "charter.*",
  "settlement.abandoned",
];

/** An alert of a lower level can wait. */
const LEAST_ALERT = 2;
const BETWEEN_ALERTS = minutes(15);

/** Patterns of kinds of event, as `events.on` takes them. */
export interface Stops {
  readonly also: readonly string[];
  readonly except: readonly string[];
}

export type Stop = { readonly event: HistoryEvent } | { readonly alert: Alert };

export class Lookout {
  private seen: number;
  /** By key, the highest level that each alert has had since the hurry began. One that comes and goes stops it once. */
  private readonly levels = new Map<string, number>();

  constructor(
    readonly world: World,
    private readonly stops: Stops,
  ) {
    this.seen = world.history.latest;
    this.newAlert();
  }

  /** Call it after every tick. */
  look(): Stop | undefined {
    const { history, agenda } = this.world;
    const stopping: HistoryEvent[] = [];
    while (this.seen < history.latest) {
      const event = history.find(++this.seen);
      if (event && this.needsPlayer(event)) stopping.push(event);
    }
    if (stopping.length > 0) return { event: stopping[0] };
    const alert = agenda.tick % BETWEEN_ALERTS === 0 && this.newAlert();
    return alert ? { alert } : undefined;
  }

  private needsPlayer({ kind, tier, settlement }: HistoryEvent): boolean {
    const { world, stops } = this;
    const isAmong = (patterns: readonly string[]) => patterns.some((pattern) => matchesKind(pattern, kind));
    if (settlement !== world.settlements.players().id || isAmong(stops.except)) return false;
    if (isAmong(stops.also) || (tier !== "ambient" && isAmong(USUAL_STOPS))) return true;
    return tier === "foreground" && markOfEvent(world, kind).color === "bad";
  }

  private newAlert(): Alert | undefined {
    const alerts = alertsOf(this.world, this.world.settlements.players().id);
    const risen = alerts.filter(({ key, level }) => level >= LEAST_ALERT && level > (this.levels.get(key) ?? 0));
    for (const { key, level } of risen) this.levels.set(key, level);
    return risen.at(0);
  }
}
