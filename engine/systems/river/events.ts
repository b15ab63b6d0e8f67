// The kinds of event that this system records.
import { linkingEvent, plainEvent } from "../../kernel/history/event.ts";

export const EVENTS = {
  "building.flooded": linkingEvent("The water has reached a building.", "water", "warning"),
  "building.washed_away": plainEvent("foreground", "A flood has destroyed a building.", "water", "bad"),
  "river.moved": plainEvent("surfaced", "A flood has gone down, and has left the banks elsewhere.", "water", "cool"),
};
