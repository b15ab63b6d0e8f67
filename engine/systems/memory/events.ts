// The kinds of event that this system records.
import { milestone } from "../../kernel/history/event.ts";

export const EVENTS = {
  "person.changed": milestone("surfaced", "What someone has lived through has taught them a tendency.", "idea"),
};
