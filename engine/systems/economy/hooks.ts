// Where higher systems have a say in the daily round of coin.
import { Hook } from "../../core/extensions.ts";
import type { EventId, SettlementId, SourceId } from "../../core/ids.ts";
import type { Good } from "../../kernel/content/kinds.ts";
import type { Ware } from "../../kernel/content/wares.ts";

/** A treasury has paid the day's wages, which came to so many coins. */
export const wagesPaid = new Hook<[settlement: SettlementId, coins: number]>();

/** Whether a settlement's own is better stuff than most, so that what is made of it is too. */
export const isFineHere = new Hook<[settlement: SettlementId, good: Good], boolean>();

/** A factor on how fast a source grows, apart from the season. What will soon pass does not count in the long run. */
export const plentyAt = new Hook<[source: SourceId, inTheLongRun: boolean], number>();

/** The event that warned that a ware would run out, or NONE. A shortage names it as a cause. */
export const shortageWarning = new Hook<[settlement: SettlementId, ware: Ware], EventId>();

/** Whether a settlement cuts its meals before its stores are low, to make them last. */
export const rationsAhead = new Hook<[settlement: SettlementId], boolean>();
