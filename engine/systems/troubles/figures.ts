// The figures of troubles that can be scaled, as a difficulty does.
import { Figure } from "../../kernel/modifiers/figure.ts";

export const troubleSeverity = new Figure({
  id: "trouble_severity",
  of: "settlement",
  description: "The severity with which a trouble begins.",
  better: "lower",
});

export const troubleFrequency = new Figure({
  id: "trouble_frequency",
  of: "settlement",
  description: "How often the storyteller begins a trouble.",
  better: "lower",
});
