// The kinds of event that this system records.
import { milestone, plainEvent } from "../../kernel/history/event.ts";

export const EVENTS = {
  "pedlar.came": plainEvent("surfaced", "A pedlar has come to trade.", "cart"),
  "pedlar.dealt": plainEvent("ambient", "Goods were bought from a pedlar, or sold to one.", "coin"),
  "heirloom.sold": milestone("surfaced", "Someone's masterwork was sold. The buyer comes second.", "coin", "muted"),
};
