// The kinds of event that this system records.
import { linkingEvent, milestone, plainEvent } from "../../kernel/history/event.ts";

export const EVENTS = {
  "caravan.late": linkingEvent("A caravan is overdue.", "cart", "warning"),
  "caravan.lost": plainEvent(
    "surfaced",
    "A caravan has lost its master, and its load stays where it last stopped.",
    "cart",
    "bad",
  ),
  "caravan.returned": plainEvent("surfaced", "One of the player's caravans is home.", "cart"),
  "caravan.robbed": plainEvent("foreground", "A caravan was robbed on the road.", "cart", "bad"),
  "caravan.set_out": plainEvent("ambient", "A caravan is being loaded.", "cart"),
  "caravan.stabled": plainEvent("ambient", "A town's caravan is home.", "cart"),
  "caravan.traded": plainEvent("ambient", "A caravan has done its business at the end of its road.", "cart"),
  "contract.agreed": plainEvent("ambient", "A settlement has promised to bring another what it ordered.", "handshake"),
  "contract.broken": plainEvent("surfaced", "It did not, in time.", "handshake", "bad"),
  "contract.kept": plainEvent("surfaced", "It did.", "handshake", "good"),
  "contract.lapsed": plainEvent("ambient", "Nobody took an order up.", "handshake"),
  "contract.offered": plainEvent("ambient", "A town has put out an order.", "handshake"),
  "household.migrated": milestone("surfaced", "A household set out for a town where life is better.", "family"),
  "market.dear": linkingEvent("An essential has grown dear in a town.", "chart", "warning"),
  "market.eased": plainEvent("ambient", "Its price has come down.", "chart", "good"),
  "outpost.founded": milestone("foreground", "Settlers have made camp where they were sent.", "hut", "good"),
};
