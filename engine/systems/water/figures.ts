// The figures of water that can be scaled.
import { Figure } from "../../kernel/modifiers/figure.ts";

export const waterFoulness = new Figure({
  id: "water_foulness",
  of: "building",
  description: "The chance of illness from a well's water. A settlement's also scales that of its river.",
  better: "lower",
  concerns: ({ buildings }, building) => buildings.kind(building).clean_water > 0,
  most: 100,
});
