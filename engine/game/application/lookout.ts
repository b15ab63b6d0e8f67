// Watches a world that is being hurried for the first thing that needs the player. It only reads.
import { hours, minutes } from "../../core/time.ts";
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
  "trouble.omen",
  "trouble.rise",
  "trouble.worst",
  "trouble.aftermath",
  "person.died",
  "settlement.abandoned",
];

/** These stop it if they interrupt, whatever they bode. */
const MILESTONES = "charter.*";
/** These stop it if they bode ill, even if they do not interrupt. */
const WARNINGS = "warning.*";

/** An alert of a lower level can wait. */
const LEAST_ALERT = 2;
const BETWEEN_ALERTS = minutes(15);
/** A fire that spreads, or an alert that comes and goes, is one piece of news for so long. */
const STILL_NEWS = hours(12);

/** Patterns of kinds of event, as `events.on` takes them. */
export interface Stops {
  readonly also: readonly string[];
  readonly except: readonly string[];
}

export type Stop = { readonly event: HistoryEvent } | { readonly alert: Alert };

export class Lookout {
  private seen = 0;
  /** By kind of event, or by an alert's key and level, the tick at which it was last seen. */
  private readonly lastSeen = new Map<string, number>();

  constructor(readonly world: World) {}

  /** The player has seen how things stand. */
  begin(): void {
    this.seen = this.world.history.latest;
    this.newAlert();
  }

  /** Call it after every tick. */
  look(stops: Stops): Stop | undefined {
    const { history, agenda } = this.world;
    let stop: Stop | undefined;
    while (this.seen < history.latest) {
      const event = history.find(++this.seen);
      if (event && this.needsPlayer(event, stops)) stop ??= { event };
    }
    const alert = !stop && agenda.tick % BETWEEN_ALERTS === 0 && this.newAlert();
    return alert ? { alert } : stop;
  }

  private needsPlayer({ kind, tier, settlement }: HistoryEvent, { also, except }: Stops): boolean {
    const { world } = this;
    const isAmong = (patterns: readonly string[]) => patterns.some((pattern) => matchesKind(pattern, kind));
    if (settlement !== world.settlements.players().id || isAmong(except)) return false;
    const interrupts = tier === "foreground";
    if (isAmong(also) || (tier !== "ambient" && isAmong(USUAL_STOPS)) || (interrupts && isAmong([MILESTONES])))
      return true;
    const isGrave = (interrupts || isAmong([WARNINGS])) && markOfEvent(world, kind).color === "bad";
    return isGrave && this.isNews(kind);
  }

  /** It also notes that it has been seen. */
  private isNews(key: string): boolean {
    const { tick } = this.world.agenda;
    const last = this.lastSeen.get(key) ?? -Infinity;
    this.lastSeen.set(key, tick);
    return tick - last >= STILL_NEWS;
  }

  private newAlert(): Alert | undefined {
    const alerts = alertsOf(this.world, this.world.settlements.players().id);
    return alerts.filter(({ key, level }) => level >= LEAST_ALERT && this.isNews(`${key} ${level}`)).at(0);
  }
}
