// What history keeps of something that happened: facts, to be put into words when someone asks.
import type { Added } from "../../core/additions.ts";
import { type Cast, CAST_MENTIONS, type Tale, TALE_MENTIONS } from "../../core/cast.ts";
import { type Extended, Hook, Registry } from "../../core/extensions.ts";

import type { EventId, LocationId, PersonId, SettlementId } from "../../core/ids.ts";
import { asTerm, type Mentions } from "../../core/mentions.ts";

/** From what is only logged, through what is shown, to what interrupts. The last two are notable, and are kept longer. */
export const TIERS = ["ambient", "surfaced", "foreground"] as const;
export type Tier = (typeof TIERS)[number];

/** How an event bodes, as the name of one of the interface's colours. */
export const EVENT_COLORS = ["accent", "good", "warning", "bad", "cool", "muted"] as const;
type EventColor = (typeof EVENT_COLORS)[number];

export type EventKind = Added<"event">;

export interface EventRules {
  readonly tier: Tier;
  readonly description: string;
  readonly isMilestone: boolean;
  readonly isLink: boolean;
  readonly icon?: string;
  readonly color?: EventColor;
}

export const eventKinds = new Registry<EventRules>("kinds of event");

/** For a kind that no system has, such as a package's `hex/caught`. */
export const otherEventKind = new Hook<[kind: string], EventRules | undefined>();

export function rulesOfEvent(world: Extended, kind: string): EventRules {
  return eventKinds.in(world).get(kind) ?? otherEventKind.first(world, kind) ?? eventKinds.get(world, kind);
}

/** For a kind whose package has gone, as for one that chose none, it is a quill. */
export function markOfEvent(world: Extended, kind: string): { icon: string; color: EventColor } {
  const rules = eventKinds.in(world).get(kind) ?? otherEventKind.first(world, kind);
  return { icon: rules?.icon ?? "quill", color: rules?.color ?? "accent" };
}

export function plainEvent(tier: Tier, description: string, icon?: string, color?: EventColor): EventRules {
  return { tier, description, icon, color, isMilestone: false, isLink: false };
}

/** It becomes a line in the life of each of its people. */
export function milestone(tier: Tier, description: string, icon?: string, color?: EventColor): EventRules {
  return { ...plainEvent(tier, description, icon, color), isMilestone: true };
}

/** Later events will name it as their cause, so it stays notable however often it comes. */
export function linkingEvent(description: string, icon?: string, color?: EventColor): EventRules {
  return { ...plainEvent("surfaced", description, icon, color), isLink: true };
}

export const MOST_CAUSES = 4;

export interface Happening {
  readonly kind: EventKind;
  readonly settlement: SettlementId;
  /** The id of the text that tells it, which also says why it went as it did. */
  readonly text: string;
  readonly people: readonly PersonId[];
  readonly place: LocationId;
  readonly causes: readonly EventId[];
  /** Someone or something else that it concerns. */
  readonly subject?: number;
  /** The id of a good or a group. */
  readonly good?: string;
  /** A definition that it names, as its kind and id: "trades/fishing". */
  readonly term?: string;
  readonly amount?: number;
  /** What was told, in a talk. */
  readonly tale?: Tale;
  /** What else its words name. */
  readonly cast?: Cast;
}

export interface HistoryEvent extends Happening {
  readonly id: EventId;
  readonly tick: number;
  /** Its kind's, unless it has been happening too often to be news. */
  readonly tier: Tier;
  /** It is never forgotten. */
  readonly isLandmark?: boolean;
  /** How many times its text had been used there before, so that the ways of saying it take turns. */
  readonly turn: number;
  /** A notable event's own copy of its first cause, which may outlast the original. */
  readonly reason: HistoryEvent | undefined;
  /** The one whose rules brought it about. */
  readonly package?: string;
}

export const EVENT_MENTIONS: Mentions<HistoryEvent> = {
  text: "texts",
  good: "wares",
  term: asTerm,
  tale: TALE_MENTIONS,
  cast: CAST_MENTIONS,
  get reason() {
    return EVENT_MENTIONS;
  },
};
