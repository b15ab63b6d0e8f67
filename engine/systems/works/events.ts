// The kinds of event that this system records.
import { linkingEvent, milestone, plainEvent } from "../../kernel/history/event.ts";

export const EVENTS = {
  "works.backed": milestone("surfaced", "Someone's proposal was taken up.", "idea", "good"),
  "works.passed_over": milestone("surfaced", "Someone's proposal was turned down.", "idea", "warning"),
  "works.stage": plainEvent("foreground", "A great work has risen by a stage.", "hammer", "good"),
  "works.opened": milestone(
    "foreground",
    "A large or a great work was finished, and has begun to serve.",
    "flag",
    "good",
  ),
  "works.unkept": linkingEvent("The stores could not meet a work's upkeep.", "alert", "warning"),
  "works.reopened": plainEvent("surfaced", "A work that was shut for want of upkeep serves again.", "key", "good"),
};
