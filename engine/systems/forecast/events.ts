// The kinds of event that this system records.
import { linkingEvent } from "../../kernel/history/event.ts";

export const EVENTS = {
  "warning.shortfall": linkingEvent("The forecast says that food, fuel or water will run out.", "clock", "warning"),
};
