// Going where people gather. The talk itself starts when they get there.
import { NONE } from "../../core/ids.ts";
import { hourOfDay } from "../../core/time.ts";
import { goTo, type Step } from "../../world/minds/plan.ts";
import { nearness, type Action } from "../mind/action.ts";
import { pastime } from "./pastime.ts";

const EVENING = { from: 17, until: 5 };
/** Even the contented like to pass the time with others. */
const HABIT = 0.3;
const APPEAL_OUT_OF_HOURS = 0.5;
/** A few people draw more, and a throng draws fewer. */
const GOOD_COMPANY = 6;
const THRONG = 16;

function drawOf(others: number): number {
  return others > THRONG ? 0.5 : 0.7 + (0.3 * Math.min(others, GOOD_COMPANY)) / GOOD_COMPANY;
}

export const seekCompany: Action = {
  id: "seek_company",

  offer(situation, offer) {
    const { world, part } = situation;
    const hour = hourOfDay(world.agenda.tick);
    const time = hour >= EVENING.from || hour < EVENING.until ? "evening" : "day";
    let place = NONE;
    let best = 0;
    for (const candidate of situation.neighbourhood.gatherings) {
      const fit = world.buildings.kind(candidate).gathering === time ? 1 : APPEAL_OUT_OF_HOURS;
      const worth = fit * drawOf(world.whereabouts.boundFor(candidate).length) * nearness(situation, candidate);
      if (worth > best) {
        place = candidate;
        best = worth;
      }
    }
    if (place === NONE) return;

    const pressure = situation.pressures.company;
    const isCustom = time === "evening" && part === "leisure";
    offer({
      motive: isCustom ? "company.evening" : "company.gather",
      authority: isCustom ? "want" : pressure.authority,
      appeal: (HABIT + (1 - HABIT) * pressure.score) * best,
      place,
      pressure,
      plan: (): Step[] => [goTo(place), pastime(situation, time === "evening" ? "sit" : "stand")],
    });
  },
};
