// The kinds of event that this system records.
import { plainEvent } from "../../kernel/history/event.ts";

export const EVENTS = {
  "building.burnt": plainEvent("foreground", "A building burnt down.", "fire", "bad"),
  "fire.noticed": plainEvent("foreground", "Someone raised the alarm.", "fire", "bad"),
  "fire.out": plainEvent("surfaced", "A fire was put out, or went out.", "water", "cool"),
  "fire.started": plainEvent("surfaced", "A building caught fire.", "fire", "bad"),
};
