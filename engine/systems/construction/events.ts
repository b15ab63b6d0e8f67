// The kinds of event that this system records.
import { plainEvent } from "../../kernel/history/event.ts";

export const EVENTS = {
  "building.abandoned": plainEvent("surfaced", "A building went out of use.", "home", "muted"),
  "building.demolished": plainEvent("surfaced", "A building was pulled down.", "home", "muted"),
  "project.dropped": plainEvent("surfaced", "A building site was given up.", "ban", "muted"),
  "project.finished": plainEvent("surfaced", "A building was finished.", "hammer"),
  "project.started": plainEvent("surfaced", "A building site was laid out.", "hammer"),
  "road.finished": plainEvent("ambient", "A stretch of road was finished.", "road"),
  "road.started": plainEvent("ambient", "A road was marked out.", "road"),
};
