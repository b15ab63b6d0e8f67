// The kinds of event that this system records.
import { plainEvent } from "../../kernel/history/event.ts";

export const EVENTS = {
  "service.came_home": plainEvent(
    "surfaced",
    "A shortcut that one of the player's people took has had its consequence.",
    "mask",
    "warning",
  ),
  "service.failed": plainEvent("ambient", "A townsman was turned away, or cheated.", "shop"),
  "service.given": plainEvent("ambient", "A townsman was served, by either channel.", "shop"),
  "service.reckoned": plainEvent("ambient", "A townsman's shortcut has had its consequence.", "shop"),
  "service.sought": plainEvent("surfaced", "The turn of one of the player's people came, for good or ill.", "shop"),
};
