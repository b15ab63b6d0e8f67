// The kinds of event that this system records.
import { milestone, plainEvent } from "../../kernel/history/event.ts";

export const EVENTS = {
  "household.founded": milestone("surfaced", "People moved into a home of their own.", "family"),
  "household.moved": plainEvent("surfaced", "A household moved into another home.", "family"),
};
