// The kinds of event that this system records.
import { milestone, plainEvent } from "../../kernel/history/event.ts";

export const EVENTS = {
  "deed.done": plainEvent("surfaced", "A villager did something that towns will hear of.", "scales"),
  "deed.heard": plainEvent(
    "ambient",
    "A traveller brought word of a deed to a town, which is its subject.",
    "talk",
    "muted",
  ),
  "office.filled": milestone("surfaced", "Someone succeeded to a role in their town.", "crown"),
  "watch.challenged": plainEvent(
    "foreground",
    "A town's watch stopped a villager, for what it has heard of the settlement.",
    "shield",
    "warning",
  ),
};
