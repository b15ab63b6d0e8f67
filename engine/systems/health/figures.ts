// The figures of health that can be scaled.
import { Figure } from "../../kernel/modifiers/figure.ts";

export const illnessChance = new Figure({
  id: "illness_chance",
  of: "person",
  description: "The chance that they fall ill.",
  better: "lower",
});

export const accidentChance = new Figure({
  id: "accident_chance",
  of: "person",
  description: "The chance that they are hurt while gathering.",
  better: "lower",
});

export const contagionAtHome = new Figure({
  id: "contagion_at_home",
  of: "person",
  description: "The chance that they pass an illness to those under their roof, or to their nurse.",
  better: "lower",
});

export const contagionAbroad = new Figure({
  id: "contagion_abroad",
  of: "person",
  description: "The chance that they pass an illness to someone with whom they talk.",
  better: "lower",
});

export const graveChance = new Figure({
  id: "grave_chance",
  of: "person",
  description: "The chance that an illness or a wound of theirs turns grave.",
  better: "lower",
});

export const crisisRisk = new Figure({
  id: "crisis_risk",
  of: "person",
  description: "The chance that they die at the crisis of a grave illness or wound.",
  better: "lower",
});

export const festerChance = new Figure({
  id: "fester_chance",
  of: "person",
  description: "The chance that a wound of theirs festers.",
  better: "lower",
});

export const markChance = new Figure({
  id: "mark_chance",
  of: "person",
  description: "The chance that a wound of theirs leaves a mark.",
  better: "lower",
});

export const healingPace = new Figure({
  id: "healing_pace",
  of: "person",
  description: "How fast their wounds heal.",
  better: "higher",
  least: 0.1,
});

export const exposureChance = new Figure({
  id: "exposure_chance",
  of: "person",
  description: "The chance that bitter cold or a blaze does them harm.",
  better: "lower",
});
