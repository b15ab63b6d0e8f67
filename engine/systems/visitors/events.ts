// The kinds of event that visitors cause.
import { milestone, plainEvent } from "../../kernel/history/event.ts";

export const EVENTS = {
  "visitor.arrived": milestone("surfaced", "A visitor came in by the road. Its place is where they lodge.", "person"),
  "visitor.left": milestone(
    "surfaced",
    "A visitor has gone, with all that they held. Its place is where they lodged.",
    "person",
  ),
  "visitor.stayed": plainEvent("ambient", "A visitor became a resident. A `person.arrived` follows from it.", "person"),
};
