// The kinds of event that this system records.
import { milestone, plainEvent } from "../../kernel/history/event.ts";

export const EVENTS = {
  "person.chafed": plainEvent(
    "ambient",
    "Someone was kept another day at work that they dislike.",
    "quarrel",
    "warning",
  ),
  "person.retrained": milestone("surfaced", "Someone was given another profession.", "tools"),
};
