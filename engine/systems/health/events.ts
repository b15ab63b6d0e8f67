// The kinds of event that this system records.
import { linkingEvent, milestone, plainEvent } from "../../kernel/history/event.ts";

export const EVENTS = {
  "person.hurt": milestone("surfaced", "Someone was hurt, at work or by a beast.", "medicine", "bad"),
  "person.ill": plainEvent("surfaced", "Someone has taken to their bed.", "medicine", "warning"),
  "person.marked": milestone("surfaced", "A wound has healed, and left a mark for life.", "wound", "warning"),
  "person.pulled_through": milestone(
    "surfaced",
    "Someone has lived through a crisis. Whoever nursed them comes second.",
    "medicine",
    "good",
  ),
  "person.recovered": plainEvent(
    "ambient",
    "Someone is well again. Whoever nursed them comes second.",
    "medicine",
    "good",
  ),
  "person.unwell": plainEvent("ambient", "Someone caught something slight.", "medicine", "muted"),
  "warning.grave": linkingEvent(
    "An illness or a wound may kill someone. Its amount is the chance in a hundred.",
    "medicine",
    "bad",
  ),
  "wound.healed": plainEvent("ambient", "A wound has healed, and left no mark.", "medicine", "good"),
  "work.short_handed": plainEvent("surfaced", "A building site has lost a worker to a wound.", "tools", "warning"),
};
