// The kinds of event that this system records.
import { plainEvent } from "../../kernel/history/event.ts";

export const EVENTS = {
  "away.began": plainEvent(
    "ambient",
    "The world has begun to catch up with the time that the player was away.",
    "moon",
    "cool",
  ),
  "away.ended": plainEvent("ambient", "It has caught up.", "moon", "cool"),
  "away.taken_in": plainEvent(
    "foreground",
    "The village would have failed while the player was away, and a town took it in.",
    "home",
    "warning",
  ),
};
