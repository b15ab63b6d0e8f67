// How this system's content is read and checked.
import type { Catalog } from "../../catalog/catalog.ts";
import { type Checking, type Report, referAll } from "../../catalog/checking.ts";
import type { ContentRules } from "../../catalog/content-schema.ts";
import type { Extended } from "../../core/extensions.ts";
import { suggestion } from "../../core/refusal.ts";
import { eventKinds } from "../../kernel/history/event.ts";
import { faultsOfFigures, unlessRemoved } from "../works/content.ts";
import { type Goal, OWN_MEASURES } from "./kinds.ts";
import { SCRIPTS } from "./texts.ts";

const FIELD_NEEDED: Partial<Record<Goal["measure"], "buildings" | "good" | "events">> = {
  buildings: "buildings",
  own_home: "buildings",
  stock: "good",
  made: "good",
  events: "events",
  days_without: "events",
};

function checkSense(extended: Extended, goal: Goal, report: Report): void {
  const field = FIELD_NEEDED[goal.measure];
  if (field && !goal[field]?.length) report(goal, ["measure"], `needs \`${field}\` to say what it counts.`);
  if (goal.events.length > 0 && field !== "events")
    report(goal, ["events"], "are counted only by `events` and `days_without`.");
  if (goal.drawn !== "hope" && goal.stage === undefined) report(goal, ["drawn"], "needs a `stage` to be drawn into.");
  if (OWN_MEASURES.some((own) => own === goal.measure) && (goal.drawn !== "hope" || goal.stage !== undefined))
    report(goal, ["measure"], "is of one person, who may die, so it can only be a hope with no `stage`.");
  const known = [...eventKinds.in(extended).keys()];
  goal.events.forEach((kind, at) => {
    // A package's own kinds are declared by its rules, which are not loaded yet.
    if (!kind.includes("/") && !known.includes(kind))
      report(goal, ["events", at], `names "${kind}", which is not a kind of event.${suggestion(kind, known)}`);
  });
}

export function charterContent(extended: Extended): ContentRules {
  function checkCharter(catalog: Catalog, { added, report, ...checking }: Checking): void {
    const refer = unlessRemoved(catalog, checking.refer);
    for (const goal of added.goals.all) {
      referAll(refer, goal, [], goal, {
        buildings: "buildings",
        good: "wares",
        stage: "charter_stages",
        traits: "traits",
        professions: "professions",
      });
      referAll(refer, goal, ["lands"], goal.lands, { rich: "endowments", lacking: "endowments" });
      checkSense(extended, goal, report);
    }
    for (const stage of added.charter_stages.all) {
      referAll(refer, stage, ["reward"], stage.reward, { goods: "wares" });
      for (const [name, fault] of faultsOfFigures(extended, catalog, stage.reward.figures))
        report(stage, ["reward", "figures", name], fault);
    }
  }
  return { optional: ["charter_stages", "goals"], scripts: SCRIPTS, checks: [checkCharter] };
}
