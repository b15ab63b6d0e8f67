// The kinds of event that the kernel records.
import { plainEvent } from "./history/event.ts";

export const EVENTS = {
  "settlement.renamed": plainEvent("surfaced", "The player gave the settlement another name.", "village"),
};
