// The kinds of event that this system records.
import { milestone, plainEvent } from "../../kernel/history/event.ts";

export const EVENTS = {
  "household.left": milestone("foreground", "A household gave up, and set out for good.", "leave", "bad"),
  "person.failing": plainEvent(
    "surfaced",
    "A need that can kill is full, and health has begun to drain.",
    "alert",
    "bad",
  ),
  "settlement.abandoned": plainEvent("foreground", "Nobody is left.", "leave", "bad"),
};
