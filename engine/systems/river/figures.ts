// The figures of floods that can be scaled.
import { Figure } from "../../kernel/modifiers/figure.ts";

export const floodReach = new Figure({
  id: "flood_reach",
  of: "settlement",
  description: "How far a flood comes up its banks.",
  better: "lower",
});

export const floodLosses = new Figure({
  id: "flood_losses",
  of: "building",
  description: "How much of its goods a flood spoils or carries off.",
  better: "lower",
});
