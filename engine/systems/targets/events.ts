// The kinds of event that this system records.
import { plainEvent } from "../../kernel/history/event.ts";

export const EVENTS = {
  "goods.target_met": plainEvent("surfaced", "A stock has reached its target for the first time.", "crate", "good"),
};
