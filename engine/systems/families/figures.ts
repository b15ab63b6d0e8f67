// The figures of birth, arrival and death that can be scaled.
import { Figure } from "../../kernel/modifiers/figure.ts";

export const birthChance = new Figure({
  id: "birth_chance",
  of: "person",
  description: "The chance that a woman conceives.",
});

export const arrivalChance = new Figure({
  id: "arrival_chance",
  of: "settlement",
  description: "The chance that strangers come to stay.",
  better: "higher",
});

export const deathChance = new Figure({
  id: "death_chance",
  of: "person",
  description: "The chance that they die of age.",
  better: "lower",
});

export const hardPregnancyChance = new Figure({
  id: "hard_pregnancy_chance",
  of: "person",
  description: "The chance that a pregnancy is a hard one.",
  better: "lower",
  concerns: ({ kin }, person) => kin.pregnancy(person) !== undefined,
});

export const childbedChance = new Figure({
  id: "childbed_chance",
  of: "person",
  description: "The chance that a hard birth leaves the mother gravely ill.",
  better: "lower",
  concerns: ({ kin }, person) => kin.pregnancy(person) !== undefined,
});
