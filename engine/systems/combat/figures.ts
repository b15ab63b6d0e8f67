// The figures of a fight that can be scaled.
import { Figure } from "../../kernel/modifiers/figure.ts";

export const aim = new Figure({
  id: "aim",
  of: "person",
  description: "The chance that their blow lands. It stays between 10% and 95%.",
  better: "higher",
});

export const nerve = new Figure({
  id: "nerve",
  of: "person",
  description: "What they can stand in a fight before they run. It stays between 5% and 100%.",
  better: "higher",
});

export const killingBlowChance = new Figure({
  id: "killing_blow_chance",
  of: "person",
  description: "The chance that a beast's blow kills them outright.",
  better: "lower",
});
