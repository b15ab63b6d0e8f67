// The kinds of event that this system records.
import { plainEvent } from "../../kernel/history/event.ts";

export const EVENTS = {
  "feast.called": plainEvent("surfaced", "A feast was called. A `gathering.feast` follows from it.", "ale", "good"),
  "feast.failed": plainEvent("surfaced", "A feast came to nothing, for want of guests or food.", "ale", "warning"),
};
