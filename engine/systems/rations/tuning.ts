// The figures of this system that content can turn.
import { share } from "../../catalog/tuning-units.ts";

export const TUNING = {
  rations: {
    regained_per_day: share(0.15, "How much of the health that thin rations took comes back in a day on better ones.", {
      least: 0.01,
    }),
  },
};
