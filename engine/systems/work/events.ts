// The kinds of event that this system records.
import { plainEvent } from "../../kernel/history/event.ts";

export const EVENTS = {
  "person.skilled": plainEvent("ambient", "Someone's skill reached another rank.", "star", "good"),
  "source.spent": plainEvent("surfaced", "A source that does not grow back has been used up.", "pick", "muted"),
};
