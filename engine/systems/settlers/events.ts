// The kinds of event that this system records.
import { plainEvent } from "../../kernel/history/event.ts";

export const EVENTS = {
  "settlers.asked": plainEvent("surfaced", "Settlers were sent for. A `person.arrived` may follow from it.", "letter"),
  "settlers.declined": plainEvent("surfaced", "Nobody came of those who were sent for.", "letter", "warning"),
  "settlers.policy": plainEvent("surfaced", "A settlement changed how it receives strangers.", "signpost"),
  "settlers.turned_away": plainEvent("surfaced", "Strangers who would have stayed were turned away.", "leave", "muted"),
};
