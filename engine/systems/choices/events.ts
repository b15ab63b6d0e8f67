// The kinds of event that this system records.
import { linkingEvent, plainEvent } from "../../kernel/history/event.ts";

export const EVENTS = {
  "choice.asked": linkingEvent("A choice has been put to a settlement. Its id is this event's.", "letter", "warning"),
  "choice.made": linkingEvent("A choice has been made. Its first cause is the choice's id.", "check"),
  "choice.turned": linkingEvent("Something more came of a choice, by luck or by someone's nature.", "dice"),
  "choice.closed": plainEvent("surfaced", "A choice was overtaken before it was made.", "letter", "muted"),
};
