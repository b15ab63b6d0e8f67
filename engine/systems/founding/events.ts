// The kinds of event that this system records.
import { plainEvent } from "../../kernel/history/event.ts";

export const EVENTS = {
  "settlement.founded": plainEvent("foreground", "A settlement began.", "village"),
};
