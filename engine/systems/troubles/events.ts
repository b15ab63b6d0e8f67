// The kinds of event that this system records.
import { linkingEvent, plainEvent } from "../../kernel/history/event.ts";

export const EVENTS = {
  "trouble.omen": plainEvent("foreground", "The first sign of a trouble.", "eye", "warning"),
  "trouble.rise": linkingEvent("A trouble has set in.", "alert", "warning"),
  "trouble.worst": plainEvent("foreground", "A trouble is at its worst.", "alert", "bad"),
  "trouble.aftermath": linkingEvent("The worst of a trouble is over.", "sun", "cool"),
  "trouble.struck": linkingEvent("Something happened in the course of a trouble.", "alert", "bad"),
  "trouble.ended": linkingEvent("A trouble is past.", "check", "good"),
};
