// The words that are written inside goals and stages, as texts that events can name.
import type { ScriptWriters } from "../../catalog/scripts.ts";
import type { CharterStage, Goal } from "./kinds.ts";

export function textOfGoal({ id }: Goal, ending: "name" | "says"): string {
  return `charter_goal.${id}.${ending}`;
}

export function textOfStage({ id }: CharterStage, ending: "name" | "reward"): string {
  return `charter_stage.${id}.${ending}`;
}

export const SCRIPTS: ScriptWriters = {
  goals({ name, says }, writer) {
    const write = writer("charter_goal", ["amount"]);
    write(".name", name, "name");
    write(".says", says, "says");
  },
  charter_stages({ name, reward }, writer) {
    const write = writer("charter_stage", []);
    write(".name", name, "name");
    write(".reward", reward.says, "reward", "says");
  },
};
