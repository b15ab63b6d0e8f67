// The kinds of event that this system records.
import { plainEvent } from "../../kernel/history/event.ts";

export const EVENTS = {
  "settlement.changed": plainEvent("foreground", "A settlement rose or fell in rank.", "village"),
};
