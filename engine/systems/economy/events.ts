// The kinds of event that this system records.
import { plainEvent } from "../../kernel/history/event.ts";

export const EVENTS = {
  "animal.born": plainEvent("surfaced", "An animal was born.", "sheep", "good"),
  "animal.died": plainEvent("surfaced", "An animal starved, or was taken.", "grave", "bad"),
  "goods.first_made": plainEvent("surfaced", "A settlement made a good for the first time.", "star", "good"),
  "goods.ran_out": plainEvent("surfaced", "They have none of it left.", "alert", "bad"),
  "goods.restocked": plainEvent("ambient", "A shortage is over.", "crate", "muted"),
  "goods.short": plainEvent("surfaced", "A settlement's stores are low on something essential.", "alert", "warning"),
  "harvest.gathered": plainEvent("ambient", "A crop was brought in.", "grain", "good"),
  "harvest.lost": plainEvent("surfaced", "The frost took a crop.", "snow", "bad"),
  "season.began": plainEvent("surfaced", "The season turned.", "sun"),
  "settlement.rationing": plainEvent("surfaced", "Food is so short that meals are made smaller.", "alert", "warning"),
  "settlement.recovered": plainEvent("surfaced", "Rationing has ended.", "food", "good"),
};
