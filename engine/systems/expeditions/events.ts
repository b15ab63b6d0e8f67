// The kinds of event that this system records.
import { milestone, plainEvent } from "../../kernel/history/event.ts";

export const EVENTS = {
  "control.released": plainEvent(
    "ambient",
    "Someone whom the player was leading went back to their own life.",
    "control",
    "muted",
  ),
  "order.given": plainEvent(
    "ambient",
    "The player gave an order that could cost a life. Its amount is the chance in a hundred.",
    "flag",
    "muted",
  ),
  "party.formed": plainEvent(
    "surfaced",
    "People have been called together for an expedition, or taken under control.",
    "flag",
  ),
  "party.returned": plainEvent("surfaced", "A party has come home and broken up.", "flag"),
  "party.turned_back": plainEvent("surfaced", "A party has given up what it set out for.", "flag"),
  "person.found": plainEvent("surfaced", "Someone who was missing has been found. The finder comes second.", "person"),
  "person.rescued": milestone("surfaced", "Someone was carried home. The bearer comes second.", "person"),
  "site.cleared": milestone("surfaced", "A den has been emptied and stopped up.", "shield", "good"),
};
