// Where higher systems say what they know of the days ahead.
import { Hook } from "../../core/extensions.ts";
import type { EventId, SettlementId } from "../../core/ids.ts";
import type { Season, Weather } from "../../kernel/content/kinds.ts";
import type { Ware } from "../../kernel/content/wares.ts";
import type { Modifier } from "../../kernel/modifiers/figure.ts";

/** Something that people have been told will come. It holds from one tick until another. */
export interface Expectation {
  readonly from: number;
  readonly until: number;
  /** As a player reads it, such as the name of a trouble. */
  readonly name: string;
  /** The event that told of it. */
  readonly event: EventId;
  /** Modifiers that will be on the whole settlement, with the id of each one's figure. */
  readonly modifiers?: readonly (Modifier & { readonly figure: string })[];
  /** The modifiers that go back to this event come off when it is over. */
  readonly lifts?: EventId;
  readonly weather?: Weather;
  /** In place of the calendar's. */
  readonly season?: Season;
}

export const expectations = new Hook<[settlement: SettlementId], Expectation[]>();

/** How much of a ware will go on boiling water, on the day of that tick. */
export const usedToBoil = new Hook<[settlement: SettlementId, ware: Ware, tick: number], number>();

/** How much of a ware people use up in a day, where that is not just what their homes count out. */
export const usedByPeople = new Hook<[settlement: SettlementId, ware: Ware, atHome: number], number | undefined>();
