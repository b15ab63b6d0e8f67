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
  "household.moved": { isNotable: true, description: "A household moved into another home." },
  "household.left": { isNotable: true, description: "A household gave up, and set out for good." },
  "settlement.changed": { isNotable: true, description: "A settlement rose or fell in rank." },
  "settlement.rationing": { isNotable: true, description: "Food is so short that meals are made smaller." },
  "settlement.recovered": { isNotable: true, description: "Rationing has ended." },
  "settlement.abandoned": { isNotable: true, description: "Nobody is left." },
  "season.began": { isNotable: true, description: "The season turned." },
  "goods.short": { isNotable: true, description: "A settlement's stores are low on something essential." },
  "goods.ran_out": { isNotable: true, description: "They have none of it left." },
  "goods.restocked": { isNotable: false, description: "A shortage is over." },
  "goods.first_made": { isNotable: true, description: "A settlement made a good for the first time." },
  "harvest.gathered": { isNotable: false, description: "A crop was brought in." },
  "harvest.lost": { isNotable: true, description: "The frost took a crop." },
  "source.spent": { isNotable: true, description: "A source that does not grow back has been used up." },
  "animal.born": { isNotable: true, description: "An animal was born." },
  "animal.died": { isNotable: true, description: "An animal starved." },
  "fire.started": { isNotable: true, description: "A building caught fire." },
  "fire.noticed": { isNotable: true, description: "Someone raised the alarm." },
  "fire.out": { isNotable: true, description: "A fire was put out, or went out." },
  "building.burnt": { isNotable: true, description: "A building burnt down." },
  "building.abandoned": { isNotable: true, description: "A building went out of use." },
  "building.demolished": { isNotable: true, description: "A building was pulled down." },
  "road.started": { isNotable: false, description: "A road was marked out." },
  "road.finished": { isNotable: false, description: "A stretch of road was finished." },
  "person.hurt": { isNotable: true, description: "Someone was hurt at work." },
  "person.skilled": { isNotable: false, description: "Someone's skill reached another rank." },
  "project.dropped": { isNotable: true, description: "A building site was given up." },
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
  /** The id of a good or a group. */
  readonly good?: string;
  /** A definition that it names, as its kind and id: "trades/fishing". */
  readonly term?: string;
  readonly amount?: number;
}

export interface HistoryEvent extends Happening {
  readonly id: EventId;
  readonly tick: number;
}
