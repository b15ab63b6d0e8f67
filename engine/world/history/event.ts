// What history keeps of something that happened: facts, to be put into words when someone asks.
import type { EventId, PersonId, PlaceId, SettlementId } from "../../core/ids.ts";

/** Notable events outlast ambient ones. */
export const EVENT_KINDS = {
  "settlement.founded": { isNotable: true, description: "A settlement began." },
  "social.conversation": { isNotable: false, description: "Two people talked." },
  "social.support": { isNotable: false, description: "One person helped or comforted another." },
  "social.disagreement": { isNotable: false, description: "Two people fell out." },
  "bond.changed": { isNotable: true, description: "A bond between two people reached another stage." },
  "household.founded": { isNotable: true, description: "People moved into a home of their own." },
  "goods.short": { isNotable: false, description: "A store ran low, and a job opened to fill it." },
  "goods.ran_out": { isNotable: true, description: "A store is empty." },
  "goods.restocked": { isNotable: false, description: "A store that had run out is full again." },
  "project.started": { isNotable: true, description: "A building site was laid out." },
  "project.finished": { isNotable: true, description: "A building was finished." },
  "person.failing": { isNotable: true, description: "A need that can kill is full, and health has begun to drain." },
  "person.died": { isNotable: true, description: "Someone died." },
} as const;

export type EventKind = keyof typeof EVENT_KINDS;
export const EVENT_KIND_NAMES = Object.keys(EVENT_KINDS) as [EventKind, ...EventKind[]];

export const MOST_CAUSES = 4;

export interface Happening {
  readonly kind: EventKind;
  readonly settlement: SettlementId;
  /** The id of the text that tells it, which also says why it went as it did. */
  readonly text: string;
  readonly people: readonly PersonId[];
  readonly place: PlaceId;
  readonly causes: readonly EventId[];
  /** Someone or something else that it concerns. */
  readonly subject?: number;
  readonly good?: string;
  readonly amount?: number;
}

export interface HistoryEvent extends Happening {
  readonly id: EventId;
  readonly tick: number;
}
