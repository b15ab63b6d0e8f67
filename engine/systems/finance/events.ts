// The kinds of event that this system records.
import { plainEvent } from "../../kernel/history/event.ts";

export const EVENTS = {
  "bank.calmed": plainEvent("surfaced", "A run on a counting house is over.", "coin"),
  "bank.failed": plainEvent("foreground", "A counting house could not pay its depositors.", "coin", "bad"),
  "bank.reopened": plainEvent("surfaced", "A counting house that had failed has new capital.", "coin"),
  "bank.run": plainEvent("foreground", "Depositors are crowding a counting house.", "coin", "warning"),
  "business.banked": plainEvent("ambient", "A strongbox was carried to the counting house.", "shop", "muted"),
  "debt.defaulted": plainEvent("surfaced", "A debt was a season overdue, and is written off.", "scales", "bad"),
  "debt.incurred": plainEvent("surfaced", "A settlement took a loan.", "scales", "warning"),
  "debt.settled": plainEvent("surfaced", "A loan, or a debt for shelter, is paid or worked off.", "scales", "good"),
};
