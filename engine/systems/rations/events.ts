// The kinds of event that this system records.
import { plainEvent } from "../../kernel/history/event.ts";

export const EVENTS = {
  "rations.served": plainEvent("ambient", "People have lived another day on the rations that were ordered.", "food"),
  "rations.set": plainEvent("surfaced", "Rations were ordered, or left to the settlement again.", "food"),
};
