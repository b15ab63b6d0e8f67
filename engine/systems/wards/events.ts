// The kinds of event that this system records.
import { linkingEvent, plainEvent } from "../../kernel/history/event.ts";

export const EVENTS = {
  "civic.announced": plainEvent("surfaced", "Notice is given of a civic event.", "bell"),
  "civic.began": plainEvent("foreground", "A civic event is in force. Its text is its bulletin.", "bell"),
  "civic.closed": plainEvent("ambient", "A civic event is over, but for its residue.", "bell"),
  "civic.cooled": plainEvent("surfaced", "A civic event has begun to lose its force.", "bell"),
  "ward.eased": plainEvent("surfaced", "One of a ward's strains has come down.", "village", "good"),
  "ward.sabotaged": plainEvent("surfaced", "A ward that has been bled struck back at whoever holds it.", "fire", "bad"),
  "ward.strained": linkingEvent("One of a ward's strains is high.", "village", "warning"),
  "ward.taken": plainEvent("surfaced", "Another faction holds a ward.", "crown"),
};
