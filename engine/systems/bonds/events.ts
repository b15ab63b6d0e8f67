// The kinds of event that this system records.
import { milestone, plainEvent } from "../../kernel/history/event.ts";

export const EVENTS = {
  "bond.changed": plainEvent("ambient", "A bond between two people reached another stage.", "people"),
  "bond.feud": milestone("surfaced", "Two people are feuding.", "quarrel", "bad"),
  "bond.reconciled": milestone("surfaced", "A feud has ended.", "people", "good"),
};
