// The kinds of event that this system records.
import { plainEvent } from "../../kernel/history/event.ts";

export const EVENTS = {
  "social.conversation": plainEvent("ambient", "Two people talked.", "talk", "muted"),
  "social.disagreement": plainEvent("ambient", "Two people fell out.", "quarrel", "bad"),
  "social.support": plainEvent("ambient", "One person helped or comforted another.", "heart", "good"),
};
