// The kinds of event that this system records.
import { linkingEvent, milestone, plainEvent } from "../../kernel/history/event.ts";

export const EVENTS = {
  "bond.betrothed": plainEvent("surfaced", "Two people are to be married.", "heart"),
  "bond.courting": milestone("surfaced", "Two people have begun courting.", "heart"),
  "bond.parted": milestone("surfaced", "Sweethearts or partners parted.", "leave", "warning"),
  "gathering.feast": plainEvent("surfaced", "The harvest feast was held.", "ale", "good"),
  "gathering.funeral": plainEvent("surfaced", "Someone was laid to rest.", "candle", "cool"),
  "gathering.wedding": milestone("foreground", "Two people were married.", "heart", "good"),
  "person.adopted": milestone("surfaced", "An orphan was taken in.", "family", "good"),
  "person.apprenticed": milestone("surfaced", "A child was given a teacher and a profession.", "tools"),
  "person.arrived": milestone("foreground", "A stranger came to stay.", "compass", "good"),
  "person.born": milestone(
    "foreground",
    "A child was born. The child comes first, then the parents.",
    "spring",
    "good",
  ),
  "person.came_of_age": milestone("surfaced", "Someone has grown up.", "person"),
  "person.died": milestone("foreground", "Someone died.", "grave", "bad"),
  "person.expecting": plainEvent("surfaced", "A couple are expecting a child.", "family", "good"),
  "person.grew": plainEvent("ambient", "Someone reached another stage of life.", "person"),
  "person.mourned": plainEvent(
    "foreground",
    "A settlement has learnt of a death far from home. Whoever told it comes second.",
    "grave",
    "bad",
  ),
  "person.inherited": plainEvent("surfaced", "Someone was left coin, a home or an heirloom.", "coin"),
  "person.left": milestone("foreground", "Someone set out alone, for good.", "leave", "bad"),
  "warning.pregnancy": linkingEvent(
    "A pregnancy is going hard. Its amount is the chance in a hundred that she dies.",
    "family",
    "bad",
  ),
};
