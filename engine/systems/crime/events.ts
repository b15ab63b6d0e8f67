// The kinds of event that this system records.
import { milestone, plainEvent } from "../../kernel/history/event.ts";

export const EVENTS = {
  "business.robbed": plainEvent("surfaced", "A stranger robbed one of a town's businesses.", "mask", "bad"),
  "theft.caught": milestone("foreground", "The watch took a thief in the act.", "shield", "bad"),
  "theft.done": milestone("foreground", "A thief got away.", "mask", "warning"),
  "theft.stage": plainEvent("ambient", "A stage of a robbery is over.", "mask", "warning"),
};
