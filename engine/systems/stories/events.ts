// The kinds of event that this system records.
import { plainEvent } from "../../kernel/history/event.ts";

export const EVENTS = {
  "dialogue.began": plainEvent("ambient", "A villager whom the player sent has begun to talk with someone.", "talk"),
  "faction.revealed": plainEvent("foreground", "The settlement has learnt of a hidden faction.", "mask"),
  "incident.began": plainEvent("surfaced", "Something has come up that can be ignored, left or stepped into.", "dice"),
  "incident.ended": plainEvent("surfaced", "An incident has had its outcome.", "dice"),
  "incident.grave": plainEvent(
    "foreground",
    "An incident has begun that is grave, or that befalls people under control.",
    "alert",
    "bad",
  ),
  "incident.lapsed": plainEvent("ambient", "An incident came to nothing, with nobody there to see to it.", "dice"),
  "incident.slight": plainEvent("ambient", "An incident of little weight has begun or ended.", "dice"),
  "item.passed": plainEvent("ambient", "A story's item was come by, handed on, given up or lost.", "key"),
  "item.used": plainEvent("surfaced", "A story's item was used.", "key"),
  "quest.advanced": plainEvent("surfaced", "A quest came to another step.", "letter"),
  "quest.began": plainEvent("foreground", "A quest began.", "letter"),
  "quest.changed": plainEvent(
    "surfaced",
    "Someone or something that a quest waited on is gone, or it has been let go.",
    "letter",
  ),
  "quest.done": plainEvent("foreground", "A quest was seen through.", "check", "good"),
  "quest.failed": plainEvent("foreground", "A quest failed.", "ban", "bad"),
  "story.remembered": plainEvent("ambient", "A story gave someone a second memory of one scene."),
  "story.thwarted": plainEvent("surfaced", "Something that a story called for could not be done."),
};
