// The kinds of event that this system records.
import { linkingEvent, milestone, plainEvent } from "../../kernel/history/event.ts";

export const EVENTS = {
  "charter.signed": linkingEvent("The settlement took up a charter.", "chronicle"),
  "charter.goal_met": linkingEvent("A goal of the charter was met.", "check", "good"),
  "charter.hope_met": milestone("surfaced", "What a founder hoped for has come about.", "star", "good"),
  "charter.amended": plainEvent("surfaced", "A goal that could no longer be met was struck out or replaced.", "quill"),
  "charter.stage_done": plainEvent(
    "foreground",
    "A stage of the charter was done, and its reward given.",
    "flag",
    "good",
  ),
  "charter.fulfilled": plainEvent("foreground", "The charter was fulfilled.", "crown", "good"),
};
