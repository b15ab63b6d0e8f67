// The kinds of event that this system records.
import { linkingEvent, milestone, plainEvent } from "../../kernel/history/event.ts";

export const EVENTS = {
  "household.left": milestone("foreground", "A household gave up, and set out for good.", "leave", "bad"),
  "person.failing": linkingEvent("A need that can kill is full, and health has begun to drain.", "alert", "bad"),
  "settlement.abandoned": plainEvent("foreground", "Nobody is left.", "leave", "bad"),
  "warning.cold_house": linkingEvent(
    "A home is cold enough to make its people ill. Its amount is the temperature.",
    "snow",
    "warning",
  ),
};
