// The kinds of event that this system records.
import { milestone } from "../../kernel/history/event.ts";

export const EVENTS = {
  "heirloom.made": milestone("surfaced", "A master made something that deserves a name.", "star", "good"),
  "heirloom.given": milestone("surfaced", "Someone was given an heirloom. The giver comes second.", "heart", "good"),
};
