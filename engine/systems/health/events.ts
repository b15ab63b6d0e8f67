// The kinds of event that this system records.
import { milestone, plainEvent } from "../../kernel/history/event.ts";

export const EVENTS = {
  "person.hurt": milestone("surfaced", "Someone was hurt, at work or by a beast.", "medicine", "bad"),
  "person.ill": plainEvent("surfaced", "Someone has taken to their bed.", "medicine", "warning"),
  "person.recovered": plainEvent(
    "ambient",
    "Someone is well again. Whoever nursed them comes second.",
    "medicine",
    "good",
  ),
  "person.unwell": plainEvent("ambient", "Someone caught something slight.", "medicine", "muted"),
  "work.short_handed": plainEvent("surfaced", "A building site has lost a worker to a wound.", "tools", "warning"),
};
