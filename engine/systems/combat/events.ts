// The kinds of event that this system records.
import { linkingEvent, milestone, plainEvent } from "../../kernel/history/event.ts";

export const EVENTS = {
  "beast.slain": plainEvent("ambient", "Someone killed a wild animal.", "spear", "good"),
  "fight.began": plainEvent("foreground", "Beasts or people set on someone.", "spear", "bad"),
  "fight.broke": milestone("surfaced", "Someone's nerve broke, and they ran.", "retreat", "warning"),
  "fight.ended": plainEvent("surfaced", "A fight is over. Its people are those who stood their ground.", "shield"),
  "fight.fell": plainEvent("foreground", "Someone is too badly hurt to walk.", "wound", "bad"),
  "fight.yielded": plainEvent("ambient", "Someone gave in, in a fight between people.", "flag", "warning"),
  "warning.beast": linkingEvent(
    "Someone out in the country has seen a dangerous beast. Its amount is the chance in a hundred of a death, if it attacks.",
    "wolf",
    "warning",
  ),
};
