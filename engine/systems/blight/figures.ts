// The figures of blight that can be scaled.
import { Figure } from "../../kernel/modifiers/figure.ts";

export const blightInFields = new Figure({
  id: "blight_in_fields",
  of: "settlement",
  description: "How fast blight takes hold in fields, and how readily it comes to them.",
  better: "lower",
});

export const blightInStores = new Figure({
  id: "blight_in_stores",
  of: "settlement",
  description: "How fast blight takes hold in stores, and how readily it comes to them.",
  better: "lower",
});
