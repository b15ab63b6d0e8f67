// The kinds of event that this system records.
import { plainEvent } from "../../kernel/history/event.ts";

export const EVENTS = {
  "storytelling.changed": plainEvent("ambient", "The player chose another storyteller or difficulty.", "book"),
};
