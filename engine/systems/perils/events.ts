// The kinds of event that this system records.
import { linkingEvent } from "../../kernel/history/event.ts";

export const EVENTS = {
  "warning.venture": linkingEvent(
    "A party that the player did not send has set out into danger. Its amount is the chance in a hundred of a death.",
    "flag",
    "warning",
  ),
};
