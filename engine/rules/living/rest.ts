// Sleeping and resting. Tiredness fills quiet moments, until it is critical and a person drops where they stand.
import { hours } from "../../core/time.ts";
import { doing, goTo, type Step } from "../../world/minds/plan.ts";
import { nearness, type Action } from "../mind/action.ts";
import { Band } from "../mind/pressure.ts";
import { pastime } from "./pastime.ts";

/** Low among the body's wants, so that anyone really hungry eats before bed. */
const BEDTIME_APPEAL = 0.15;
const NAP = hours(2);
/** Short, so that someone asleep in the open feels the night turn cold. */
const DOZE = hours(1);

export const rest: Action = {
  id: "rest",

  offer(situation, offer) {
    const { world, person, home, part, ticksLeftInPart } = situation;
    const pressure = situation.pressures.sleep;
    const { authority, score, band } = pressure;
    const goToBed = (ticks: number): Step[] => [
      goTo(home),
      doing("sleep", ticks, undefined, { indoors: true, motive: "rest.asleep" }),
    ];

    if (part === "sleep") {
      const appeal = BEDTIME_APPEAL * (1 + score);
      offer({
        motive: "rest.bed",
        authority: "body",
        appeal,
        place: home,
        pressure,
        plan: () => goToBed(ticksLeftInPart),
      });
    } else if (band >= Band.urgent) {
      const appeal = score * nearness(situation, home);
      offer({ motive: "rest.nap", authority, appeal, place: home, pressure, plan: () => goToBed(NAP) });
    }
    if (band === Band.critical && !world.whereabouts.isIndoors(person)) {
      const plan = (): Step[] => [doing("sleep", DOZE)];
      offer({ motive: "rest.drop", authority, appeal: score, pressure, plan });
    }

    // This can always be done, so there is never a decision with nothing to choose.
    const indoors = world.whereabouts.isIndoors(person);
    const plan = () => [pastime(situation, "sit", { indoors })];
    offer({ motive: "rest.sit", authority: band > Band.nominal ? "want" : "whim", appeal: score / 2, pressure, plan });
  },
};
