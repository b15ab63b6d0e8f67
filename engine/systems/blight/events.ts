// The kinds of event that this system records.
import { linkingEvent, plainEvent } from "../../kernel/history/event.ts";

export const EVENTS = {
  "blight.struck": linkingEvent("Blight has come to a field or a store.", "bug", "warning"),
  "blight.burnt": plainEvent("surfaced", "What was blighted at a field or a store was burnt.", "fire", "muted"),
};
