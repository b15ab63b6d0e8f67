// The kinds of event that this system records.
import { plainEvent } from "../../kernel/history/event.ts";

export const EVENTS = {
  "route.safer": plainEvent("surfaced", "A new tower looks over a route.", "road", "good"),
  "site.found": plainEvent("surfaced", "Someone came upon a place that nobody at home knew of.", "spyglass"),
};
